title: Buffer freed while the device still uses it
group: lifetime
models: [cuda, hip, sycl, kokkos, raja, amrex, thrust, pytorch, openacc, openmp]
summary: A temporary is destroyed, resized or freed while a kernel or an asynchronous copy that holds its pointer is still queued.
advice: Keep the buffer alive until the work is done, by a wider scope, a stream-ordered allocation or a wait before it is released.
what: |
  A launch or an asynchronous copy only queues work. It takes the buffer's address and returns, and nothing ties the
  buffer's life to the queue. When the owner then goes out of scope, is resized or is freed, the memory goes to its next
  user while the device still reads or writes it.

  - **AMReX.** `FArrayBox`, `Gpu::DeviceVector` and the other containers hand their block back to an arena without
    waiting. An `MFIter` loop spreads its boxes over several streams and waits for them only when the iterator is
    destroyed, so a temporary inside the loop is reused by the next box while the last one's kernel runs. An `Elixir`
    defers the release, but from the point where the `Elixir` itself is destroyed: in a narrower scope than the kernels,
    or on one branch only, it protects nothing.
  - **CUDA and HIP.** `cudaFree` and `thrust::device_vector` wait for the device in practice; a pool does not, nor does
    `cudaFree` of memory from `cudaMallocAsync`. The usual victim is the host side of `cudaMemcpyAsync`. Pinned memory
    is read when the stream gets there. Pageable memory is often staged before the call returns, but the runtime says
    only that it might be.
  - **Thrust.** A raw pointer into a `device_vector` dangles once the vector has grown, or its function has returned.
  - **PyTorch.** `x.contiguous().data_ptr()` may point into a temporary, whose block the caching allocator gives to the next tensor.
  - **SYCL.** `sycl::free` does not wait for the kernels and copies that use the pointer, and `queue::memcpy` may read
    its source long after it has returned.
  - **Kokkos.** A managed `View` fences when it frees its memory. An unmanaged view of a local container does not keep
    the container alive through `deep_copy(exec, …)`.
  - **OpenACC and OpenMP.** An `exit data` or a `deallocate` on the host does not wait for an `async` or `nowait` region.
why_hidden: |
  In a CPU build the loop has finished when the launch returns. On a GPU the freed block keeps its contents until someone
  reuses it, so small runs with one box or one stream pass. A pool never returns the block to the driver, so memory
  checkers see only valid addresses.
symptoms:
  - Results on the GPU differ from run to run, or from the CPU build, and only with several boxes or streams.
  - Garbage values or NaNs that go away with CUDA_LAUNCH_BLOCKING=1, in a debug build, or after adding a synchronize or a print.
  - An intermittent illegal memory access or use after free, reported by a later, unrelated call.
  - A temporary array, staging vector or receive buffer holds another box's data, or is corrupted after the function returns.
errors:
  - heap-use-after-free
  - Use-after-free on allocation of size
  - Address … is potentially used after being free'd
  - stack-use-after-return
  - stack-use-after-scope
  - an illegal memory access was encountered
  - Memory access fault by GPU node
  - Segmentation fault from GPU
confirm: |
  Put a stream synchronisation just before the buffer is released, or run with `CUDA_LAUNCH_BLOCKING=1`. If the results
  become stable, some lifetime or wait is missing; the one wait that is enough shows which. In AMReX,
  `amrex.max_gpu_streams=1` hides the fault in the same way.
remedies:
  - title: Declare the buffer in a wider scope
    when: Its contents are the same for every iteration. Above an `MFIter` loop it outlives the iterator's wait, and is filled once.
  - title: Allocate in stream order
    when: Each iteration needs its own scratch memory. Use `The_Async_Arena()`, `cudaMallocAsync` or `rmm::device_uvector`.
  - title: Take an `Elixir` in the scope of the kernels
    when: A fab is resized in the loop. Take it after every resize and on every path.
  - title: Release from the queue
    when: In SYCL, free in a `host_task` that depends on the last kernel; in OpenACC, put `exit data` on the same `async` queue.
  - title: Wait before the release
    when: The code runs rarely, or the buffer is a host staging area. It is the simplest remedy, and it stalls the host.
references:
  - title: Overview of AMReX GPU support
    url: https://amrex-codes.github.io/amrex/docs_html/GPU.html
  - title: CUDA runtime, API synchronization behavior
    url: https://docs.nvidia.com/cuda/archive/12.2.0/cuda-runtime-api/api-sync-behavior.html
