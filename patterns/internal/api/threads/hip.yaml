# What HIP adds to the built-ins of CUDA.
model: hip
languages: [cpp]
api:
  - {names: [__lane_id], returns: {index: lane}, is: [device-only]}
  - names: [__builtin_amdgcn_wavefrontsize, "__AMDGCN_WAVEFRONT_SIZE*", rocprim::device_warp_size, rocprim::warp_size,
      rocprim::arch::wavefront::size]
    returns: {extent: lane}
    is: [warp-width]
  - {names: [__builtin_amdgcn_s_barrier, rocprim::syncthreads], does: [{do: barrier, scope: block}], is: [device-only]}
  - {names: [ptx::s_barrier], does: [{do: barrier, scope: block}]}
  - {names: [__builtin_amdgcn_wave_barrier, rocprim::wave_barrier], does: [{do: barrier, scope: warp, how: partial}]}
  - {names: [__builtin_amdgcn_fence], does: [{do: fence, scope: grid}]}
  - {names: [__builtin_amdgcn_readfirstlane], returns: {uniform: warp}}
  - {names: ["__lanemask_{lt,gt,eq}"], returns: {varies: true}, is: [lane-mask]}
  - {names: [__match_any, __match_all, __ballot64], is: [lane-mask]}
  - names: [unsafeAtomicAdd, safeAtomicAdd, atomicAddNoRet]
    params: [address, value]
    does: [{do: atomic, to: address, value: value, how: "+"}]
