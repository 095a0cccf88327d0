# Errors of the runtime, and the current device.
languages: [cpp]
api:
  - names: ["{cuda,hip}Error_t", CUresult, "{cublas,cusparse,cusolver,curand,cudnn}Status_t", cufftResult, ncclResult_t,
      rocblas_status]
    is: [status]
  - names: ["{cuda,hip}Malloc{,Managed,Host,Async,Pitch,3D,Array}", "{cuda,hip}Host{Alloc,Register}", hipHostMalloc,
      "{cuda,hip}Mem{cpy,set}{,2D,3D}{,Async}", "{cuda,hip}Memcpy{Peer,ToSymbol,FromSymbol}{,Async}",
      "{cuda,hip}{Device,Stream,Event}Synchronize", "{cuda,hip}SetDevice", "{cuda,hip}FuncSetAttribute",
      "{cuda,hip}Launch{,Cooperative}Kernel", "cudaLaunchKernelEx{,C}", "{cuda,hip}GraphLaunch",
      "{cuda,hip}StreamCreate{,WithFlags,WithPriority}", "cuMemAlloc{,Host}", "cuLaunchKernel{,Ex}",
      "cuModuleLoad{,Data,DataEx}", "cublas[SDCZH]gemm*", "cublasGemm*", "cufftExec[CRDZ]2[CRDZ]",
      "cufftPlan{1d,2d,3d,Many}", "rocblas_[sdczh]gemm*", "{cu,hip}{blas,sparse,solverDn,dnn,fft}{Create,SetStream}",
      "{cuda,hip}GetDevice{Count,Properties}", "{cuda,hip,cu}DeviceGetAttribute", cuInit, "cuCtxCreate*",
      "cuMemcpy{HtoD,DtoH,DtoD}{,Async}", "cuModuleGet{Function,Global}", "cu{Ctx,Stream}Synchronize",
      "cusparseSp{MM,MV}", "cusolverDn[SDCZX]*", "cudnn*{Forward,Backward}*",
      "nccl{AllReduce,AllGather,Broadcast,Reduce,ReduceScatter,Send,Recv,GroupEnd,CommInitRank}"]
    is: [status]
  - {names: ["{cuda,hip}{Get,PeekAt}LastError"], is: [last-error, status]}
  - names: ["C10_{CUDA,HIP}_KERNEL_LAUNCH_CHECK", getLastCudaError, AMREX_GPU_ERROR_CHECK, "{RAFT,CUDF}_CHECK_CUDA"]
    is: [last-error]

  - {names: ["{cuda,hip}SetDevice", "{cu,hip}Ctx{Set,Push}Current", "{c10,at}::cuda::set_device"], is: [selects-device]}
  - names: ["{,Optional}{CUDA,HIP}{,Stream}Guard", "{,Optional}HIP{,Stream}GuardMasqueradingAsCUDA",
      "{,Optional}DeviceGuard", cuda_set_device_raii, raft::device_setter]
    is: [selects-device, scoped]
  - names: ["{cuda,hip}Malloc{,Pitch,3D,Array}", "{cuda,hip}Memset{,2D,3D}", "{cuda,hip}MemcpyToSymbol{,Async}",
      "{cuda,hip}StreamCreate{,WithFlags,WithPriority}", "{cuda,hip}EventCreate{,WithFlags}",
      "{cuda,hip}FuncSetAttribute",
      "{cuda,hip}Launch{,Cooperative}Kernel", "cudaLaunchKernelEx{,C}", hipLaunchKernelGGL, "{cuda,hip}MemGetInfo",
      "{cublas,cusparse,cusolverDn,cudnn}Create", getCurrentCUDAStream, "getCurrentHIPStream*",
      THCState_getCurrentStream, "getCurrentCUDA{Blas,Sparse}Handle", getCurrentDeviceProperties, kCUDA]
    is: [on-current-device]
  - {names: ["{cuda,hip}GetDeviceProperties"], params: [properties, device], is: [asks-device]}
  - {names: ["{cuda,hip}DeviceGetAttribute"], params: [value, attribute, device], is: [asks-device]}
  - {names: ["{cuda,hip}GetDeviceCount", cuDeviceGetCount, "{c10,at,torch}::cuda::device_count"], is: [counts-devices]}
  - {names: ["{cuda,hip}GetDevice"], is: [tells-device]}
  - {names: ["{at,torch}::Tensor{,List,Base}"], is: [tensor]}
  - {names: [Tensor, TensorList], with: pytorch, is: [tensor]}
  - {names: [.is_cuda, checkAllSameGPU], is: [tests-gpu]}
conventions:
  - names: ["*{LAUNCH,KERNEL}_CHECK*", "*CHECK_{LAUNCH,LAST,KERNEL}*", "*LAST_ERROR*",
      "*[cC]heck*{Last,Launch,_last,_launch}*"]
    is: [last-error]
  - {names: ["*CHECK_ERROR*", "*ERROR_CHECK*", "*[cC]heck*[eE]rr*", "*CHECK_{CUDA,HIP}*"], args: [0], is: [last-error]}
  - names: ["*DeviceGuard", "*[dD]evice_guard", "*{DEVICE,CUDA}_GUARD*", DeviceScope, "*[sS]coped*[dD]evice*",
      "{,.}{set,Set}{,Current}Device", "{,.,*_}set_device", "*[a-z]SetDevice"]
    is: [selects-device]
  - {names: [CHECK_INPUT, "CHECK_*CUDA*", CHECK_DEVICE, "*_ON_{CUDA*,GPU}"], is: [tests-gpu]}
hints:
  launcher: ["{,*_}LAUNCH{,_*}", "{,*_}KERNEL_{RUN,CALL}", "{RUN,CALL}_*KERNEL*", KERNELCALL]
  success: [~success, ~ok, ~okay]
  ignored: [~discard, ~discarded, ~ignore, ~ignored, ~unused, ~dummy]
  device-number: ["device_{id,idx,index,ordinal}", "device{Id,ID,Idx,Index}", dev_id, devId, devid, "gpu_{id,idx}",
      gpuId, gpu, device]
