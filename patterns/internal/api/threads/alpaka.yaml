# The calls of alpaka's kernels, which take the accelerator first.
languages: [cpp]
api:
  - {names: [alpaka::syncBlockThreads], does: [{do: barrier, scope: block}], is: [device-only]}
  - {names: [alpaka::syncBlockThreadsPredicate], does: [{do: barrier, scope: block}], returns: {uniform: block}}
  - {names: ["alpaka::{declareSharedVar,getDynSharedMem}"], space: shared, is: [device-only]}
  - {names: [alpaka::mem_fence], does: [{do: fence, scope: grid}]}
  - {names: [alpaka::memory_scope::Block], scope: block}
  - names: [alpaka::atomicAdd]
    params: &update [acc, address, value]
    does: [{do: atomic, to: address, value: value, how: "+"}]
  - {names: [alpaka::atomicSub], params: *update, does: [{do: atomic, to: address, value: value, how: "-"}]}
  - {names: [alpaka::atomicInc], params: *update, does: [{do: atomic, to: address, value: value, how: inc}]}
  - {names: [alpaka::atomicDec], params: *update, does: [{do: atomic, to: address, value: value, how: dec}]}
  - {names: [alpaka::atomicMin], params: *update, does: [{do: atomic, to: address, value: value, how: min}]}
  - {names: [alpaka::atomicMax], params: *update, does: [{do: atomic, to: address, value: value, how: max}]}
  - {names: [alpaka::atomicExch], params: *update, does: [{do: atomic, to: address, value: value, how: exchange}]}
  - {names: [alpaka::atomicAnd], params: *update, does: [{do: atomic, to: address, value: value, how: "&"}]}
  - {names: [alpaka::atomicOr], params: *update, does: [{do: atomic, to: address, value: value, how: "|"}]}
  - {names: [alpaka::atomicXor], params: *update, does: [{do: atomic, to: address, value: value, how: "^"}]}
  - {names: [alpaka::atomicOp], params: *update, does: [{do: atomic, to: address, value: value}], order: relaxed}
  - names: [alpaka::atomicCas]
    params: [acc, address, expected, value]
    does: [{do: atomic, to: address, value: value, how: cas}]
    order: relaxed
  - names: [alpaka::warp::shfl]
    params: [acc, value, lane, width]
    does: &warp [{do: collective, scope: warp, value: value}]
    returns: {uniform: warp}
  - {names: ["alpaka::warp::{all,any}"], params: [acc, value], does: *warp, returns: {uniform: warp}}
  - {names: [alpaka::warp::ballot], params: [acc, value], does: *warp, returns: {uniform: warp}, is: [lane-mask]}
  - {names: ["alpaka::warp::shfl_{up,down}"], params: [acc, value, lane, width], does: *warp}
  - names: [alpaka::warp::shfl_xor]
    params: [acc, value, lane, width]
    does: [{do: collective, scope: warp, value: value, how: butterfly}]
  - {names: [alpaka::warp::getSize], returns: {extent: lane}, is: [warp-width]}
