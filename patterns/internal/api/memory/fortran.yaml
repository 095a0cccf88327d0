# Fortran and CUDA Fortran. An array is allocated in the space that its attributes give.
languages: [fortran]
api:
  - {names: [allocate], does: [{do: alloc, to: all, how: allocate, unset: true}]}
  - {names: [deallocate], does: [{do: free, to: all, how: allocate}]}
  - {names: [nullify, acc_is_present, omp_target_is_present, c_associated, rank], is: [describes]}
  - names: [any, all, sum, product, maxval, minval, maxloc, minloc, count, dot_product, norm2, matmul]
    does: [{do: copy, from: all, how: some-elements}]
  - {names: [device, constant, texture], space: device}
  - {names: [managed, unified], space: managed}
  - {names: [pinned], space: pinned}
  - {names: [shared], space: shared}
  - names: ["{cuda,hip}malloc"]
    params: [pointer, count]
    does: [{do: alloc, to: pointer, space: device, how: cuda, unset: true}]
  - {names: ["{cuda,hip}free"], params: [pointer], does: [{do: free, to: pointer, timing: blocking, how: cuda}]}
  - {names: ["{cuda,hip}streamcreate*"], params: [stream, flags], does: [{do: alloc, to: stream, how: stream}]}
  - {names: ["{cuda,hip}streamdestroy"], params: [stream], does: [{do: free, to: stream, how: stream}]}
  - {names: ["{cuda,hip}eventcreate*"], params: [event, flags], does: [{do: alloc, to: event, how: event}]}
  - {names: ["{cuda,hip}eventdestroy"], params: [event], does: [{do: free, to: event, how: event}]}
  - names: ["{cuda,hip}mallochost", cudahostalloc, hiphostmalloc]
    params: [pointer, size]
    does: [{do: alloc, to: pointer, space: pinned, how: cuda-host, unset: true}]
  - names: [cudafreehost, hiphostfree]
    params: [pointer]
    does: [{do: free, to: pointer, timing: blocking, how: cuda-host}]
  - names: ["{cu,hip}{blas,sparse,solverdn,fft}create", "{cu,hip}fftplan{1d,2d,3d,many}"]
    params: [handle]
    does: [{do: alloc, to: handle, how: handle}]
  - names: ["{cu,hip}{blas,sparse,solverdn,fft}destroy"]
    params: [handle]
    does: [{do: free, to: handle, how: handle}]
hints:
  failure: [~error, ~err, ~ierr, ~ierror, ~fatal, ~fail, ~failed, ~stat, ~istat]
  device-routine: ["{cu,hip}blas[sdcz]*", "{cu,hip}fftexec*", "cusolverdn[sdcz]*", "{cu,hip}sparse[sdcz]*", "rocblas_[sdcz]*"]
