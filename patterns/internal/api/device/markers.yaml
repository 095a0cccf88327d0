# Qualifiers and lambda macros that say where code runs, and calls after which it does not go on.
languages: [cpp]
api:
  - {names: [__global__, __kernel, AMREX_GPU_GLOBAL, RAFT_KERNEL, CUDF_KERNEL], runs: kernel}
  - {names: [__device__, AMREX_GPU_DEVICE], runs: device, space: device}
  - names: [RAJA_DEVICE, MFEM_DEVICE, AXOM_DEVICE, _RAFT_DEVICE, C10_DEVICE, CUTLASS_DEVICE, CUTE_DEVICE, _CCCL_DEVICE,
      KOKKOS_IMPL_DEVICE_FUNCTION, ALPAKA_FN_ACC, SYCL_EXTERNAL]
    runs: device
  - names: [AMREX_GPU_HOST_DEVICE, RAJA_HOST_DEVICE, MFEM_HOST_DEVICE, AXOM_HOST_DEVICE, _RAFT_HOST_DEVICE,
      RAFT_INLINE_FUNCTION, CUDF_HOST_DEVICE, C10_HOST_DEVICE, CUTLASS_HOST_DEVICE, CUTE_HOST_DEVICE, _CCCL_HOST_DEVICE,
      "KOKKOS_{,IMPL_}{,INLINE_,FORCEINLINE_,RELOCATABLE_}FUNCTION", KOKKOS_DEFAULTED_FUNCTION, ALPAKA_FN_HOST_ACC,
      EIGEN_DEVICE_FUNC, YAKL_INLINE, MFEM_LAMBDA]
    runs: both
  - names: [__host__, AMREX_GPU_HOST, RAJA_HOST, MFEM_HOST, AXOM_HOST, _RAFT_HOST, C10_HOST, CUTLASS_HOST, CUTE_HOST,
      _CCCL_HOST, KOKKOS_IMPL_HOST_FUNCTION, ALPAKA_FN_HOST]
    runs: host
  - {names: [KOKKOS_LAMBDA, AXOM_LAMBDA, YAKL_LAMBDA], runs: both, is: [lambda-macro]}
  - {names: [KOKKOS_CLASS_LAMBDA, YAKL_CLASS_LAMBDA], runs: both, is: [lambda-macro, copies-object]}

  # These run their lambda on the CPU, however it is marked.
  - names: ["std::{for_each,for_each_n,transform}", "tbb::parallel_{for,reduce}", "Loop{,Concurrent}OnCpu"]
    space: host
  - {names: [SEQ_EXEC, OMP_EXEC], space: host}
  - {names: [AMREX_IF_ON_HOST, KOKKOS_IF_ON_HOST], is: [host-block]}
  - {names: [__HIP__, __CUDACC_RTC__, SYCL_LANGUAGE_VERSION], is: [gpu-build-macro]}
  - {names: [AMREX_DEVICE_COMPILE, RAJA_GPU_DEVICE_COMPILE_PASS_ACTIVE, AXOM_DEVICE_CODE], is: [device-pass-macro]}
  - {names: [inLaunchRegion], returns: {constant: 1, type: bool}}
  - {names: [notInLaunchRegion], returns: {constant: 0, type: bool}}

  - names: [_Exit, _exit, quick_exit, std::unreachable, std::rethrow_exception, __assert_fail, MPI_Abort,
      Kokkos::abort, throw_runtime_exception, RAJA_ABORT_OR_THROW, MFEM_ABORT, MFEM_ABORT_KERNEL,
      mfem_error, RAFT_FAIL, RMM_FAIL, CUDF_FAIL, CUDF_UNREACHABLE, AT_ERROR, C10_THROW_ERROR]
    is: [no-return]
  - {names: [amrex::Abort, amrex::Error], is: [no-return, returns-on-device]}
  - {names: [Abort], with: amrex, is: [no-return, returns-on-device]}
  - names: [assert, "AMREX_{,ALWAYS_}ASSERT{,_WITH_MESSAGE}", "AMREX_{GPU,DEVICE}_ASSERT", BL_ASSERT, KOKKOS_ASSERT,
      KOKKOS_EXPECTS, KOKKOS_ENSURES, "MFEM_{ASSERT,VERIFY}{,_KERNEL}", "{RAFT,RMM,CUDF}_EXPECTS", cudf_assert,
      "TORCH_CHECK{,_VALUE,_INDEX,_TYPE}", "TORCH_INTERNAL_ASSERT{,_DEBUG_ONLY}", "AT_ASSERT{,M}",
      "{CUDA,SYCL}_KERNEL_ASSERT{,_MSG,_PRINTF}"]
    is: [asserts]
  - names: ["{ASSERT,EXPECT}_{THROW,ANY_THROW,DEATH,DEBUG_DEATH,DEATH_IF_SUPPORTED,EXIT}",
      "{REQUIRE,CHECK}_THROWS{,_AS,_WITH,_MATCHES}", "BOOST_{CHECK,REQUIRE}_THROW"]
    is: [expects-failure]
  - names: [checkCudaErrors, "AMREX_{GPU,CUDA,HIP,CURAND,CUFFT}_SAFE_CALL", "KOKKOS_IMPL_{CUDA,HIP}_SAFE_CALL",
      "{cuda,hip}Errchk", MFEM_GPU_CHECK, "RAFT_{CUDA,CUBLAS,CUSOLVER,CUSPARSE,NCCL}_TRY{,_NO_THROW}",
      "RMM_CUDA_TRY{,_ALLOC}", RMM_ASSERT_CUDA_SUCCESS, CUDF_CUDA_TRY, "{C10,AT}_{CUDA,HIP}_CHECK", CubDebugExit]
    is: [checks]
conventions:
  - {names: ["*_CLASS_LAMBDA", "*_THIS_LAMBDA"], runs: both, is: [lambda-macro, copies-object]}
  - {names: ["*HOST_DEVICE_LAMBDA"], runs: both, is: [lambda-macro]}
  - {names: ["*_HOST_LAMBDA"], runs: host, is: [lambda-macro]}
  - {names: ["{,*_}{DEVICE,GPU}_LAMBDA"], runs: device, is: [lambda-macro]}
  - {names: ["*_LAMBDA"], runs: both, is: [lambda-macro]}
  - names: ["{,*_}HOST{,_}DEV{,ICE}{,_INLINE,_FORCEINLINE,_FUNC,_FUNCTION}", "{,*_}HD", HDI, __hostdev__,
      "{,*_}CUDA_CALLABLE{,_*}", "{,*_}GPU_FUNCTION", "*_{,FORCE}INLINE_FUNCTION", "*_FORCE_INLINE_FUNCTION",
      "*_FN_HOST_ACC", "{accelerator,device,gpu}_inline"]
    runs: both
  - {names: ["{,*_}DEVICE{,_INLINE,_FORCEINLINE,_FUNC,_FUNCTION}", DI, "*_FN_ACC"], runs: device}
  - {names: ["{,*_}KERNEL", "*_GLOBAL{,_FUNCTION}"], runs: kernel}
  - {names: ["*_GPU_HOST", "*_FN_HOST"], runs: host}
  - {names: ["*_IF_ON_HOST"], is: [host-block]}
  - {names: ["{,*_}UNREACHABLE", "{,*_}NOT_IMPLEMENTED"], is: [no-return]}
  - {names: ["{,*_}ABORT", "{,*_}FATAL_ERROR"], args: [0, 1], is: [no-return]}
  - names: ["{,*_}ASSERT{,_MSG,_WITH_MESSAGE}", "*_EXPECTS", "*_REQUIRE{,_MSG}", "*_VERIFY", "*_ENFORCE"]
    is: [asserts]
  - names: ["*{CUDA,HIP,GPU,CU}*{CHECK,CALL,TRY,SAFE}*", "*{CHECK,SAFE}*{CUDA,HIP,GPU}*", "*_SAFE_CALL", HANDLE_ERROR,
      "*[a-zA-Z]{Cuda,Hip,Gpu}Check",
      "{cuda,hip,gpu}{Check,SafeCall,Errchk,ErrChk,Errcheck,ErrCheck,Assert}", "check{Cuda,Hip,Gpu}",
      "{cuda,hip,gpu}_{check,safe_call}", "check_{cuda,hip,gpu}{,_error}"]
    args: [1]
    is: [checks]
