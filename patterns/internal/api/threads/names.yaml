# What projects usually call their own wrappers, indices and groups.
languages: [cpp, opencl, metal, glsl, hlsl, wgsl]
conventions:
  - names: ["*SYNC_THREAD{,S}", "*SYNCTHREADS", "*_syncthreads", syncthreads, syncThreads, sync_threads, block_sync,
      "block_sync_*", blockSync, sync_block, syncBlock, "*BLOCK_SYNC", "*SYNC_BLOCK", "*{BLOCK,LOCAL}_BARRIER",
      "{block,local}_barrier", CTA_SYNC]
    does: [{do: barrier, scope: block}]
    is: [device-only]
  - {names: [".{block,group,team}{Barrier,Sync}", ".sync{Threads,threads,_threads}"], args: [0], does: [{do: barrier, scope: block}]}
  - {names: [barrier], args: [0, 1], does: [{do: barrier, scope: block}]}
  - names: ["*SYNC_WARP", "*SYNCWARP", "*WARP_SYNC", syncwarp, syncWarp, sync_warp, warp_sync, warpSync, warpFence,
      wave_barrier]
    params: [mask]
    does: [{do: barrier, scope: warp, mask: mask}]
  - {names: [.sync, .barrier], args: [0], does: [{do: barrier, group: self, scope: block}]}
  - names: [.arrive_and_wait, .consumer_wait, "*named_barrier*", "*bar_sync*", "mbar*_wait*", cluster_sync]
    does: [{do: barrier, scope: block, how: partial}]
  - names: ["*[gG]rid{Sync,Barrier}", "*grid_{sync,barrier}", "{global,device}_barrier"]
    does: [{do: barrier, scope: grid}]

  - names: ["*block{,All}[rR]educe*", "*BlockReduce{Sum,Max,Min}*", "*BlockAllReduce*", "*block_{,all_}reduce*",
      "block_{sum,max,min}", "block{Sum,Max,Min}", "block_broadcast*"]
    args: &some [1, 2, 3, 4, 5, 6]
    params: [value]
    does: &block [{do: collective, scope: block, value: value}]
    returns: {uniform: block}
  - {names: ["block*Scan*", "block_*scan*"], args: *some, params: [value], does: *block, returns: {varies: true}}
  - names: ["*warp{,All}[rR]educe*", "*WarpReduce{Sum,Max,Min}*", "*WarpAllReduce*", "*warp_{,all_}reduce*",
      "warp_{sum,max,min}", "warp{Sum,Max,Min}"]
    args: *some
    params: [value]
    does: &warp [{do: collective, scope: warp, value: value}]
    returns: {uniform: warp}
  - {names: ["warp*Scan*", "warp_*scan*"], args: *some, params: [value], does: *warp, returns: {varies: true}}
  - {names: [shfl, WARP_SHFL, SHFL], params: [value, lane], does: *warp, returns: {uniform: warp}}
  - {names: ["shfl_{up,down}", "{WARP_,}SHFL_{UP,DOWN}"], params: [value, lane], does: *warp}
  - names: [shfl_xor, shuffle_xor, "{WARP_,}SHFL_XOR"]
    params: [value, lane]
    does: [{do: collective, scope: warp, value: value, how: butterfly}]
  - {names: ["shfl_{up,down}_sync"], args: [2], params: [value, lane], does: *warp}
  - {names: [shfl_xor_sync], args: [2], params: [value, lane], does: [{do: collective, scope: warp, value: value, how: butterfly}]}
  - {names: [ballot, "*BALLOT{,_MASK,_SYNC}"], returns: {uniform: warp}, is: [lane-mask]}
  - {names: ["*ACTIVE_MASK", activemask], returns: {uniform: warp}, is: [lane-mask, active-lanes]}
  - {names: [elect_one_sync, elect_sync], returns: {varies: true}, is: [leader]}

  - {names: ["THREAD_ID_[XYZ]", "threadIdx_[xyz]", LOCAL_ID], returns: {index: thread}}
  - {names: ["BLOCK_ID_[XYZ]", "blockIdx_[xyz]", GROUP_ID], returns: {index: block}}
  - names: [GLOBAL_ID, "{get_,}global_thread_{id,idx,index}", "{get_,}global_tid", "getGlobal{ThreadId,Idx}*",
      globalThreadId, get_thread_id_flat]
    args: [0]
    returns: {index: global}
  - {names: ["get_lane_{id,idx}", getLaneId, LaneId], args: [0], returns: {index: lane}}
  - {names: ["get_warp_{id,idx}", getWarpId, "canonical_warp_idx*"], args: [0], returns: {index: warp}}
  - names: ["{,*_}WARP_SIZE", WARPSIZE, "{,k}WarpSize", warp_size, "{,*_}WAVEFRONT_SIZE", WAVE_SIZE, wave_size,
      kWaveSize, "*[wW]avefront{S,_s}ize", THREADS_PER_WARP, kThreadsPerWarp]
    is: [warp-width]

  # Loops whose passes go to all threads of the grid.
  - names: ["*_KERNEL_LOOP{,_TYPE,_T}", "{,*_}GRID_STRIDE_LOOP*", "{CUDA,HIP,GPU}_{,1D_,GRID_}LOOP*"]
    params: [index, to]
    returns: {range: global}
    is: [loop-macro, device-only]
  - {names: [GridStrideRange, grid_stride_range, "{Gpu,Cuda}GridRangeX"], args: [1], params: [to], returns: {range: global}}
  - {names: [GridStrideRange, grid_stride_range], params: [from, to], returns: {range: global}}
  - {names: [BlockStrideRange, block_stride_range], params: [from, to], returns: {range: thread}}
  - {names: ["*_SHARED"], space: shared, is: [qualifier]}
hints:
  thread-index: [tid, tidx, tid_x, thid, tx, thread_id, threadId, thread_idx, thread_rank, local_id, lid,
    "{linear,local,block,flat,warp*}_tid"]
  lane-index: [lane, lane_id, laneId, laneid, lane_idx, laneIdx]
  warp-index: [warp_id, warpId, warpid, warp_idx, warpIdx, wid]
  shared: ["smem*", "shmem*", "sdata*", shared, "shared_*", "sharedMem*", "*_smem", "*_shmem", "*_shared", "slm*",
    "local_mem*"]
  warp-group: [~warp, ~tile, ~subwarp, sg, sub_group, subgroup, sub_grp]
  grid-group: [grid]
  block-policy: [~team, ~teams, ~block, ~blocks, ~outer]
  full-mask: [~full, ~all, ~final, ~warp]
  constant: ["[A-Z]*", "k[A-Z]*"]
  platform: [~hip, ~rocm, ~cuda, ~cudacc, ~hipcc, ~amd, ~amdgcn, ~nvcc, ~nvidia, ~sycl, ~arch, ~gfx, ~wave, ~wavefront,
    ~warp, ~rdna, ~cdna, ~gcn, ~musa]
  wide-warps: [~hip, ~rocm, ~amdgcn, ~wavefront]
weak-hints:
  thread-index: [t, thread, thr, rank]
  shared: ["s_[a-z]*", "sh_*", "lds*"]
