# RAJA and MFEM.
model: raja
languages: [cpp]
api:
  - {names: [RangeSegment, TypedRangeSegment], params: [from, to], returns: {range: global}}
  - {names: [RAJA::launch, "forall_[23]D*"], returns: {range: block}}
  - {names: [LaunchContext], group: block}
  - {names: [RAJA::loop, RAJA::loop_icount], does: [{do: launch}], is: [device-only]}
  # The policies of RAJA::loop.
  - {names: ["{cuda,hip}_thread_*{direct,loop}*", "sycl_local_[0-9]*"], returns: {range: thread}}
  - {names: ["{cuda,hip}_block_*{direct,loop}*", "sycl_group_[0-9]*"], returns: {range: block}}
  - {names: ["{cuda,hip}_global_*"], with: raja, returns: {range: global}}
  - {names: [.teamSync], does: [{do: barrier, scope: block}], is: [device-only]}
  - {names: [RAJA_TEAM_SHARED, MFEM_SHARED], space: shared, is: [qualifier]}
  - {names: [.getSharedMemory], space: shared}
  - names: ["RAJA::{,Multi}Reduce{Sum,Min,Max,MinLoc,MaxLoc,BitOr,BitAnd}", make_atomic_view, AtomicViewWrapper]
    is: [atomic-type]

  - {names: ["{seq,omp}_{reduce,multi_reduce}{,_ordered}", seq_atomic], with: raja, is: [host-combiner]}
  - {names: [MFEM_FORALL], params: [index, to], returns: {range: global}}
  - {names: ["MFEM_FORALL_[23]D*"], params: [index, to], returns: {range: block}}
  - names: ["MFEM_FOREACH_THREAD{,_DIRECT}"]
    params: [index, dim, to]
    returns: {range: thread, dim: dim}
    is: [loop-macro, device-only]
  - {names: [MFEM_THREAD_ID], params: [dim], returns: {index: thread, dim: dim}, is: [device-only]}
  - {names: [MFEM_BLOCK_ID], params: [dim], returns: {index: block, dim: dim}, is: [device-only]}
  - {names: [MFEM_THREAD_SIZE], params: [dim], returns: {extent: thread, dim: dim}, is: [device-only]}
  - {names: [MFEM_SYNC_THREAD], does: [{do: barrier, scope: block}], is: [device-only]}
