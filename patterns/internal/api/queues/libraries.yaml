# Vendors' libraries, which queue their work on the stream that is bound to a handle.
model: cuda
languages: [cpp]
api:
  - names: ["{cublas,cusparse,cusolverDn,cusolverSp,cudnn,cufft,curand}SetStream{,_v2}",
      "hip{blas,sparse,solver,fft,rand}SetStream", "{rocblas,rocsparse,rocrand}_set_stream"]
    params: [handle, stream]
    is: [binds-queue]
  - names: ["{cu,hip}blas[SDCZH]{gemm,gemv,trs,trm,geam,ger,syr,her,symm,symv,getr,dgmm}*",
      "{cu,hip}blasGemm*", "{cu,hip}fftExec*", "{cu,hip}sparseSp{MM,MV,SV_solve,SM_solve}",
      "{cu,hip}sparse[SDCZX]*2c[os][ocr]", "{cu,hip}randGenerate*", "rocblas_[sdcz]{gemm,gemv,axpy,scal,copy,trs}*"]
    params: [handle]
    does: [{do: launch, on: handle, timing: queued, how: library}]
  - names: ["{cu,hip}solverDn[SDCZX]{potrf,potrs,potri,getrf,getrs,geqrf,ormqr,unmqr,orgqr,ungqr,sytrf,gesvd,gesvdj}",
      "{cu,hip}solverDn[SDCZX]{syevd,syevj,syevdx,heevd,heevj,sygvd,hegvd}",
      "rocsolver_[sdcz]{potrf,potrs,getrf,getrs,getri,geqrf,gesv,gesvd,syevd,heevd}"]
    params: [handle]
    does: [{do: launch, on: handle, timing: queued, how: library}]
    is: [device-operands]
  - {names: ["cudnn*{Forward,Backward,BackwardData,BackwardFilter,BackwardBias}", "cudnn{Add,Op,Reduce,Transform}Tensor"],
      params: [handle], does: [{do: launch, on: handle, timing: queued, how: library}]}
  - names: ["{cu,hip}blas[SDCZH]{axpy,scal,copy,swap}*"]
    params: [handle, count]
    does: [{do: launch, on: handle, timing: queued, how: library}]
  - names: [cublasLtMatmul]
    does: [{do: launch, timing: queued, how: library}]
  - names: ["nccl{Send,Recv,Bcast}"]
    params: [buffer, count, type, peer, comm, stream]
    does: [{do: launch, on: stream, timing: queued, how: library}]
  - names: [ncclAllGather]
    params: [sent, received, count, type, comm, stream]
    does: [{do: launch, on: stream, timing: queued, how: library}]
  - names: ["nccl{AllReduce,ReduceScatter,Broadcast}"]
    params: [sent, received, count, type, opOrRoot, comm, stream]
    does: [{do: launch, on: stream, timing: queued, how: library}]
  - names: [ncclReduce]
    params: [sent, received, count, type, op, root, comm, stream]
    does: [{do: launch, on: stream, timing: queued, how: library}]
  - {names: ["nccl{Int,Int32,Uint32,Int64,Uint64,Half,Float16,Bfloat16,Float,Float32,Double,Float64}"], is: [wide-element]}
  - names: ["{cu,hip}blasSetVector"]
    params: [count, size, src, srcStep, dst]
    does: [{do: copy, to: dst, from: src, direction: to-device, timing: blocking}]
  - names: ["{cu,hip}blasGetVector"]
    params: [count, size, src, srcStep, dst]
    does: [{do: copy, to: dst, from: src, direction: to-host, timing: blocking}]
  - names: ["{cu,hip}blasSetMatrix"]
    params: [rows, columns, size, src, srcStep, dst]
    does: [{do: copy, to: dst, from: src, direction: to-device, timing: blocking}]
  - names: ["{cu,hip}blasGetMatrix"]
    params: [rows, columns, size, src, srcStep, dst]
    does: [{do: copy, to: dst, from: src, direction: to-host, timing: blocking}]
