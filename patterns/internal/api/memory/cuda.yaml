# CUDA and HIP.
model: cuda
languages: [cpp]
api:
  - names: ["{cuda,hip}Malloc", cuMemAlloc, cuMemAlloc_v2, hipExtMallocWithFlags]
    params: [pointer, bytes]
    does: [{do: alloc, to: pointer, bytes: bytes, space: device, how: cuda, unset: true}]
  - names: ["{cuda,hip}MallocManaged", cuMemAllocManaged]
    params: [pointer, bytes]
    does: [{do: alloc, to: pointer, bytes: bytes, space: managed, how: cuda, unset: true}]
  - names: ["{cuda,hip}MallocPitch", "{cu,hip}MemAllocPitch"]
    params: [pointer, pitch, width, height]
    does: [{do: alloc, to: pointer, space: device, how: cuda, unset: true}]
  - names: ["{cuda,hip}MallocAsync", cuMemAllocAsync]
    args: [3]
    params: [pointer, bytes, stream]
    does: [{do: alloc, to: pointer, bytes: bytes, on: stream, timing: queued, space: device, how: cuda, unset: true}]
  - names: ["{cuda,hip}MallocAsync", "{cuda,hip}MallocFromPoolAsync"]
    args: [4]
    params: [pointer, bytes, pool, stream]
    does: [{do: alloc, to: pointer, bytes: bytes, on: stream, timing: queued, space: device, how: cuda, unset: true}]
  - names: ["{cuda,hip}MallocHost", "{cuda,hip}HostAlloc", hipHostMalloc, cuMemAllocHost, cuMemHostAlloc]
    params: [pointer, bytes]
    does: [{do: alloc, to: pointer, bytes: bytes, space: pinned, how: cuda-host, unset: true}]
  - {names: ["make_{cuda,hip}PitchedPtr"], params: [pointer], returns: {view: pointer}}
  # These do not wait where the memory came from an allocator that is queued.
  - names: ["{cuda,hip}Free", cuMemFree, cuMemFree_v2]
    params: [pointer]
    does: [{do: free, to: pointer, timing: blocking, how: cuda}]
  - names: ["{cuda,hip}FreeAsync", cuMemFreeAsync]
    params: [pointer, stream]
    does: [{do: free, to: pointer, on: stream, timing: queued, how: cuda}]
  - names: ["{cuda,hip}FreeHost", hipHostFree, cuMemFreeHost]
    params: [pointer]
    does: [{do: free, to: pointer, timing: blocking, how: cuda-host}]
  - names: ["{cuda,hip}HostRegister", cuMemHostRegister]
    params: [pointer, bytes]
    does: [{do: map, to: pointer, bytes: bytes, space: pinned, how: pin}]

  - names: ["{cuda,hip}HostUnregister", cuMemHostUnregister]
    params: [pointer]
    does: [{do: map, to: pointer, how: unpin}]
  - names: [nvshmem_malloc]
    params: [bytes]
    does: [{do: alloc, bytes: bytes, space: device, how: nvshmem, unset: true}]
  - {names: [nvshmem_free], params: [pointer], does: [{do: free, to: pointer, how: nvshmem}]}

  # Resources that are no memory have no space.
  - names: ["{cuda,hip}MallocArray", "{cuda,hip}Malloc3DArray"]
    params: [array]
    does: [{do: alloc, to: array, how: cuda-array}]
  - {names: ["{cuda,hip}FreeArray"], params: [array], does: [{do: free, to: array, how: cuda-array}]}
  - {names: ["{cuda,hip,cu}StreamCreate*"], params: [stream, flags], does: [{do: alloc, to: stream, how: stream}]}
  - {names: ["{cuda,hip,cu}StreamDestroy"], params: [stream], does: [{do: free, to: stream, how: stream}]}
  - {names: ["{cuda,hip,cu}EventCreate*"], params: [event, flags], does: [{do: alloc, to: event, how: event}]}
  - {names: ["{cuda,hip,cu}EventDestroy"], params: [event], does: [{do: free, to: event, how: event}]}
  - names: ["{cu,hip}{blas,blasLt,sparse,solverDn,solverSp,dnn,fft,tensor}Create", "{cu,hip}randCreateGenerator",
      "{cu,hip}fftPlan{1d,2d,3d,Many}", "roc{blas,sparse}_create_handle", "{cuda,hip}CreateTextureObject",
      "{cuda,hip}GraphCreate", "{cuda,hip}GraphInstantiate", "cudnnCreate*Descriptor", "{cuda,hip,cu}MemPoolCreate",
      "{cu,hip}ModuleLoad{,Data,DataEx}", "{cuda,hip}CreateSurfaceObject", ncclCommInitRank,
      "cublasLt{MatmulDesc,MatrixLayout,MatmulPreference}Create", "cusolverDnCreate{Params,SyevjInfo,GesvdjInfo}",
      "{cu,hip}sparseCreate{MatDescr,Csr,Coo,Csc,DnVec,DnMat}"]
    params: [handle]
    does: [{do: alloc, to: handle, how: handle}]
  - names: ["{cu,hip}{blas,blasLt,sparse,solverDn,solverSp,dnn,fft,tensor}Destroy", "{cu,hip}randDestroyGenerator",
      "roc{blas,sparse}_destroy_handle", "{cuda,hip}DestroyTextureObject", "{cuda,hip}GraphDestroy",
      "{cuda,hip,cu}MemPoolDestroy", "{cu,hip}ModuleUnload", "{cuda,hip}DestroySurfaceObject", "ncclComm{Destroy,Abort}",
      "cublasLt{MatmulDesc,MatrixLayout,MatmulPreference}Destroy",
      "cusolverDnDestroy{Params,SyevjInfo,GesvdjInfo}",
      "{cuda,hip}GraphExecDestroy", "cudnnDestroy*Descriptor", "{cu,hip}sparseDestroy{MatDescr,SpMat,DnVec,DnMat}"]
    params: [handle]
    does: [{do: free, to: handle, how: handle}]

  - names: ["{cu,hip}sparse*_createDescr", "{cu,hip}sparseCreate*Info", "{cu,hip}sparseCreateConst{Csr,Coo,DnVec,DnMat}",
      "rocsparse_create_*_{descr,info,mat}", rocrand_create_generator, "rocfft_{plan,execution_info,plan_description}_create", "miopenCreate*",
      "hipblasLt*Create", "{cu,hip}solver{Sp,Rf,Mg}Create*", cudssCreate]
    params: [handle]
    does: [{do: alloc, to: handle, how: handle}]
  - names: ["{cu,hip}sparse*_destroyDescr", "{cu,hip}sparseDestroy*Info", "rocsparse_destroy_*", rocrand_destroy_generator,
      "rocfft_{plan,execution_info,plan_description}_destroy", "miopenDestroy*", "hipblasLt*Destroy",
      "{cu,hip}solver{Sp,Rf,Mg}Destroy*", cudssDestroy]
    params: [handle]
    does: [{do: free, to: handle, how: handle}]
  - names: ["{cuda,hip}{TextureObject,SurfaceObject,Stream,Event,Graph,GraphExec,Array,MemPool}_t",
      "{cu,hip}{blas,sparse,solverDn,dnn}Handle_t", "{cu,hip}fftHandle"]
    is: [resource]
  - {names: [__constant__], space: device, is: [qualifier]}
  - {names: [__managed__], space: managed, is: [qualifier]}
  - {names: [texture, surface], with: cuda, space: device}
  - {names: [__shared__], space: shared}
  - {names: [CUdeviceptr, hipDeviceptr_t], space: device}
  - {names: ["{cuda,hip,cu}Graph*NodeGetParams"], is: [describes]}
conventions:
  - names: ["{gpu,device}Malloc"]
    args: [2]
    params: [pointer, bytes]
    does: [{do: alloc, to: pointer, bytes: bytes, space: device, unset: true}]
  - {names: ["{gpu,device}Free"], args: [1], params: [pointer], does: [{do: free, to: pointer, timing: blocking}]}
  - names: ["gpuMalloc{Host,Pinned}", gpuHostAlloc, gpuHostMalloc]
    params: [pointer, bytes]
    does: [{do: alloc, to: pointer, bytes: bytes, space: pinned, unset: true}]
  - {names: [gpuFreeHost, gpuHostFree], params: [pointer], does: [{do: free, to: pointer, timing: blocking}]}
  - {names: ["gpu{Stream,Event}Create*"], params: [handle], does: [{do: alloc, to: handle}]}
  - {names: ["gpu{Stream,Event}Destroy"], params: [handle], does: [{do: free, to: handle}]}
