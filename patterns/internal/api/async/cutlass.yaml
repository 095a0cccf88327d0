# The wrappers of CuTe and CUTLASS. A count of pending groups is the template argument.
languages: [cpp]
api:
  - {names: [cast_smem_ptr_to_uint, cutlass_get_smem_pointer], params: [pointer], returns: {same: pointer}}
  - names: ["arch::cp_async{,_zfill,_nan}"]
    params: &copy [dst, src]
    does: &start [{do: copy, to: dst, from: src, timing: queued, how: thread-copy}]
  - {names: [cute::cp_async_fence, arch::cp_async_fence], does: &commit [{do: record, how: thread-copy}]}
  - names: [cute::cp_async_wait, arch::cp_async_wait]
    params: [pending]
    does: &wait [{do: wait, count: pending, how: thread-copy}]
  - {names: [tma_store_arrive], does: [{do: record, how: bulk-store}], is: [device-only]}
  - {names: [tma_store_wait], params: [pending], does: [{do: wait, count: pending, how: bulk-store}], is: [device-only]}
  - {names: [warpgroup_commit_batch], does: [{do: record, how: matrix}], is: [device-only]}
  - {names: [warpgroup_wait], params: [pending], does: [{do: wait, count: pending, how: matrix}], is: [device-only]}
  - {names: [tma_store_fence, fence_view_async_shared], does: &proxy [{do: fence, scope: block, how: proxy}], is: [device-only]}
  - {names: [fence_barrier_init], does: [{do: fence, scope: block, how: barrier-init}], is: [device-only]}
  - {names: [fence_view_async_tmem_store], does: [{do: fence, scope: block, how: tensor-store}], is: [device-only]}
  - {names: [.consumer_release, .producer_commit], does: [{do: record, how: arrival}]}
  - {names: [wait_on_dependent_grids], does: &prerequisite [{do: wait, how: prerequisite}], is: [device-only]}
  # Tensors that own their elements, in registers.
  - {names: [make_tensor], args: [1], space: private}
  - {names: ["make_{tensor,fragment}_like", "{,.}partition_fragment_[ABC]"], space: private}
conventions:
  - {names: ["{,*_}smem_{u32,addr,ptr_to_uint,to_uint}", "cvta_to_shared*"], args: [1], params: [pointer], returns: {same: pointer}}
  - {names: ["{,*_}cp_async_{commit,fence}{,_group}", cp_async::commit_group, "CP_ASYNC_COMMIT*"], does: *commit, is: [device-only]}
  - {names: ["{,*_}cp_async_wait_all", "CP_ASYNC_WAIT_ALL"], does: [{do: record, how: thread-copy}, {do: wait, how: thread-copy}]}
  - {names: ["{,*_}cp_async_wait{,_group}", cp_async::wait_group, "CP_ASYNC_WAIT*"], params: [pending], does: *wait}
  - names: ["cp_async{,_,_c[ag],_c[ag]_}{,4,8,16}{,_pred,_zfill}", "CP_ASYNC_C[AG]*"]
    args: [2, 3, 4]
    params: *copy
    does: *start
  - {names: ["*fence_{proxy_async,async_proxy,async_shared}*", "*{proxy_async,async_proxy}_fence"], does: *proxy}
  - names: ["{,*_}{pdl,gdc,griddep,griddepcontrol,grid_dependency}_{wait,sync,synchronize}", "PDLWait*",
      "{,*_}PDL_{WAIT,SYNC}", "{,*_}GRID_DEPENDENCY_SYNC", acqBulk, ACQBULK]  # the last is the machine instruction
    does: *prerequisite
hints:
  ordering: [~wait, ~sync, ~synchronize, ~syncthreads, ~barrier, ~fence, ~threadfence, ~membar, ~drain, ~flush, ~tail,
    ~acquire, ~release]
  tile-copy: [copy, copy_if]
  early-start: [~pdl, ~gdc, ~griddep, ~programmatic, ~dependent, ~dependency]
  flag: [~flag, ~flags, ~lock, ~locks, ~mutex, ~semaphore, ~sem, ~signal, ~signals, ~ready, ~done, ~barrier]
  lock: [~lock, ~locks, ~mutex, ~mutexes]
  failure: [~error, ~err, ~abort, ~fail, ~failed, ~failure, ~timeout, ~overflow, ~invalid, ~nan, ~inf]
  weight: [~weight, ~weights, w, ~bias, ~gamma, ~beta, ~cos, ~sin, ~lut, ~table]
