# The calls of alpaka's kernels, which take the accelerator first.
languages: [cpp]
api:
  - {names: [alpaka::syncBlockThreads], does: [{do: barrier, scope: block}], is: [device-only]}
  - {names: [alpaka::syncBlockThreadsPredicate], does: [{do: barrier, scope: block}], returns: {uniform: block}}
  - {names: ["alpaka::{declareSharedVar,getDynSharedMem}"], space: shared, is: [device-only]}
  - {names: [alpaka::mem_fence], does: [{do: fence, scope: grid}]}
  - {names: [alpaka::memory_scope::Block], scope: block}
  - {names: ["alpaka::atomic{Add,Inc}"], params: &update [acc, address, value], does: [{do: atomic, to: address, value: value, how: "+"}]}
  - {names: ["alpaka::atomic{Sub,Dec}"], params: *update, does: [{do: atomic, to: address, value: value, how: "-"}]}
  - {names: [alpaka::atomicMin], params: *update, does: [{do: atomic, to: address, value: value, how: min}]}
  - {names: [alpaka::atomicMax], params: *update, does: [{do: atomic, to: address, value: value, how: max}]}
  - {names: [alpaka::atomicExch], params: *update, does: [{do: atomic, to: address, value: value, how: exchange}]}
  - {names: ["alpaka::atomic{And,Or,Xor,Op}"], params: *update, does: [{do: atomic, to: address, value: value}]}
  - names: [alpaka::atomicCas]
    params: [acc, address, expected, value]
    does: [{do: atomic, to: address, value: value, how: cas}]
  - names: ["alpaka::warp::{shfl,all,any,ballot}"]
    params: [acc, value, lane, width]
    does: &warp [{do: collective, scope: warp, value: value}]
    returns: {uniform: warp}
  - {names: ["alpaka::warp::shfl_{up,down}"], params: [acc, value, lane, width], does: *warp}
  - names: [alpaka::warp::shfl_xor]
    params: [acc, value, lane, width]
    does: [{do: collective, scope: warp, value: value, how: butterfly}]
  - {names: [alpaka::warp::getSize], returns: {extent: lane}, is: [warp-width]}
