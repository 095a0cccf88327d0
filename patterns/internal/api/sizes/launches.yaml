# What limits the shape of a launch.
languages: [cpp, fortran]
api:
  - {names: [__launch_bounds__], is: [launch-bounds]}
  - names: ["{cuda,hip,cu}Occupancy*", "{cuda,hip}DevAttrMax*", "hipDeviceAttributeMax*", .maxGridSize, .maxThreadsPerBlock,
      .sharedMemPerBlock]
    is: [launch-limit]
  - {names: ["{cuda,hip,cu}FuncSetAttribute", cuKernelSetAttribute, cudaFuncAttributeMaxDynamicSharedMemorySize],
      is: [launch-limit, raises-shared]}
  - {names: [cudaDevAttrMaxSharedMemoryPerBlockOptin, .sharedMemPerBlockOptin], is: [launch-limit, most-shared]}
  - names: ["{cub,hipcub}::Block{Reduce,Scan,Load,Store,RadixSort,MergeSort,Exchange,Discontinuity,AdjacentDifference}",
      "{cub,hipcub}::Block{Histogram,Shuffle}"]
    is: [block-primitive]
conventions:
  - {names: ["*FuncSetAttribute", "*SET_SHARED_MEMORY*", "*[mM]axDynamicSharedMemory*"], is: [launch-limit, raises-shared]}
  - {names: ["{CUDA,HIP,GPU}_LAUNCH"], params: [kernel, grid, block], does: [{do: launch, timing: queued}]}
