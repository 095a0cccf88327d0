title: Work on the wrong stream
group: lifetime
models: [cuda, hip, sycl, kokkos, thrust, pytorch, openacc, cuda-fortran, numba]
summary: Two pieces of work use one buffer from different streams or queues with nothing to order them, often because a stream argument was left out.
advice: Give every launch, copy and library call the function's stream, and join different streams with an event.
what: |
  Work on one stream runs in order; work on two runs in any order. The stream is nearly always a trailing argument with a
  default, so leaving it out compiles, and puts that one call on the default stream while its producers and consumers
  are on another.

  - **CUDA, HIP, CUB and Thrust.** The legacy default stream waits for ordinary streams, which masks the mistake. It does
    not wait for those made with `cudaStreamNonBlocking`, as the streams of most pools and frameworks are, and nothing
    waits when the code is built with per-thread default streams. A CUTLASS operator does not remember the stream of
    `initialize`. A side stream starts with no dependence on the work queued so far.
  - **PyTorch extensions.** PyTorch queues its own operations on the current stream. A launch without
    `getCurrentCUDAStream()` works until a caller uses a side stream or captures a CUDA graph. In Python, a
    `torch.cuda.stream` block needs `wait_stream` on its way in and on its way out.
  - **Kokkos.** A policy that is not given the execution space instance uses the default one.
  - **SYCL.** A queue is out of order unless it is made with `property::queue::in_order`. Accessors order their commands;
    commands on USM pointers are ordered only by the events that they are given.
  - **OpenACC.** Each `async` number is a queue of its own, and a region without `async` waits for none of them.
  - **Libraries with handles.** cuBLAS, cuFFT and their kin run on the stream that was last bound to the handle, at first
    the default one.
  - **Events.** A wait for an event that nothing has recorded returns at once.
why_hidden: |
  A CPU build has no streams. Tests mostly run on the default stream, where both calls land in the same place, and short
  kernels tend to finish in the order in which they were queued.
symptoms:
  - Wrong or nondeterministic results only on a non-default stream, with several streams, or with per-thread default streams.
  - A kernel reads its input before a memset, copy, scan or sort has finished, and sees zeros or stale data.
  - An operator gives wrong output under CUDA graph capture or replay, or when computation and communication overlap.
  - A race between async queues that goes away when all use one queue, or with CUDA_LAUNCH_BLOCKING=1.
errors:
  - operation would make the legacy stream depend on a capturing blocking stream
  - cudaErrorStreamCaptureImplicit
  - dependency created on uncaptured work in another stream
  - capturing stream has unjoined work
  - CSAN detected a possible data race on tensor
  - Use-before-alloc on allocation of size
confirm: |
  A timeline from Nsight Systems or rocprof shows the call on another row than its neighbours. To make the fault
  repeatable, run the function on a non-blocking stream with a long kernel queued ahead of it.
remedies:
  - title: Pass the stream
    when: The argument was left out. Removing the default from your own signatures lets the compiler find the others.
  - title: Record an event and wait for it on the other stream
    when: The second stream is there for overlap. In OpenACC write `wait(1) async(2)`.
  - title: Pass the SYCL event, or use an in-order queue
    when: Commands share USM memory.
  - title: Give each queue its own scratch arrays
    when: The queues are independent but for a shared temporary.
references:
  - title: PyTorch C++ API, getCurrentCUDAStream
    url: https://docs.pytorch.org/cppdocs/api/function_namespacec10_1_1cuda_1afdfc15ae8c611b7880f7933555b77daa.html
  - title: GNU libgomp, acc_wait_async
    url: https://gcc.gnu.org/onlinedocs/gcc-12.4.0/libgomp/acc_005fwait_005fasync.html
