title: Host uses data before the device is done
group: lifetime
models: [cuda, hip, sycl, kokkos, raja, amrex, thrust, pytorch, openacc, openmp, cuda-fortran, numba]
summary: The host reads, sends or writes out a buffer that a kernel or an asynchronous copy may still be filling.
advice: Wait for the stream, queue or execution space between the asynchronous work and the host's first use of its result.
what: |
  Launches and asynchronous copies return before they have run. Later work on the same stream queues behind them; the CPU
  does not, and neither do MPI, file I/O and host libraries, which know nothing of streams. They see the old contents, or
  a half-written buffer.

  - **CUDA, HIP and CUDA Fortran.** The destination of `cudaMemcpyAsync` is valid only after a wait. Into pageable memory
    the copy nearly always blocks, which the runtime does not promise, and which ends when the buffer becomes pinned.
    Managed memory needs a wait after every kernel that writes it. GPU-aware MPI needs one after the kernel that packs the buffer.
    `cudaMemcpy` does not wait for non-blocking streams, and within the device it does not wait at all.
  - **Kokkos.** `deep_copy(dst, src)` fences and `deep_copy(exec, dst, src)` does not. `parallel_for` does not either,
    while a reduction into a scalar does.
  - **AMReX.** `Gpu::copy` waits; `Gpu::copyAsync` and `dtoh_memcpy_async` do not. An `MFIter` loop waits at its end, a
    bare `ParallelFor` never, and neither does the loop under `DisableDeviceSync` or a `NoSyncRegion`.
  - **PyTorch.** A copy to the CPU with `non_blocking=True` is valid only after the stream has been synchronised.
  - **SYCL.** Every USM operation of a queue is asynchronous, on an in-order queue too. The data that a `buffer` was
    made from gets the results only when the buffer is destroyed, whatever the host has waited for.
  - **OpenACC.** A directive without `async` does not wait for the numbered queues, so `update self`, the end of a data
    region and an MPI call under `host_data` can all overtake an `async` kernel.
  - **OpenMP.** `target nowait` and `omp_target_memcpy_async` make tasks, which need a `taskwait`, a dependence,
    or the end of a `taskgroup` or parallel region.
  - **MPI.** A kernel or copy must not use the buffer of a non-blocking message before its request has been waited for.
  - **Timers.** A clock that is read after a launch, with no wait, gives the time of queueing the kernel, not of running it.
why_hidden: |
  On a CPU the work is complete when the call returns. On a GPU a short kernel usually wins the race, and debug builds,
  timers and error checks often add the missing wait.
symptoms:
  - The host reads stale, zero or partly updated values after a kernel or a device-to-host copy.
  - Wrong halo or ghost cells with GPU-aware MPI, on more than one rank, and different in each run.
  - A count, size or sum is occasionally wrong, or output and checkpoint files hold the previous step's data.
  - A flaky test that passes with CUDA_LAUNCH_BLOCKING=1, in a debug build, or after adding a fence or a print.
  - A bus error or segfault when the host touches managed memory while a kernel runs.
errors:
  - Bus error
confirm: |
  Run with `CUDA_LAUNCH_BLOCKING=1`, or put a device-wide wait just before the host's use. If that cures it, keep a wait
  for the one stream. To provoke the fault, queue a long kernel ahead of the producer.
remedies:
  - title: Wait for the stream before the use
    when: The host needs the data now. One wait serves several copies.
  - title: Use the blocking form of the copy
    when: Nothing could overlap with it anyway, as with a single count.
  - title: Wait for an event
    when: The stream holds later work that the host need not wait for.
  - title: Put the consumer on the same queue
    when: It can be queued, like `update self` with `async` or an NCCL call. The host still waits before it reads.
references:
  - title: CUDA runtime, API synchronization behavior
    url: https://docs.nvidia.com/cuda/archive/12.2.0/cuda-runtime-api/api-sync-behavior.html
  - title: Overview of AMReX GPU support
    url: https://amrex-codes.github.io/amrex/docs_html/GPU.html
  - title: SYCLomatic, waiting for an asynchronous memcpy
    url: https://oneapi-src.github.io/SYCLomatic/dev_guide/reference/diagnostic_ref/dpct1124.html
  - title: GNU libgomp, acc_wait
    url: https://gcc.gnu.org/onlinedocs/gcc-16.2.0/libgomp/acc_005fwait.html
