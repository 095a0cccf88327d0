title: Device memory released wrongly or not at all
group: lifetime
models: [cuda, hip, sycl, amrex, openacc, openmp]
summary: Memory goes back through another allocator than it came from, leaks on one path, or is freed on the host while its device copy stays mapped.
advice: Release each allocation with its own counterpart on every path, and put exit data before the host array goes away.
what: |
  Device, pinned and ordinary host memory come from different allocators, and their pointers have the same type.

  - **CUDA and HIP.** `cudaMalloc` and `cudaMallocManaged` pair with `cudaFree`; `cudaMallocHost` and `cudaHostAlloc` pair
    with `cudaFreeHost`. The wrong runtime call returns an error, which clean-up code seldom checks, and the memory
    leaks. `free` or `delete` on such a pointer crashes, as does a `unique_ptr` or `shared_ptr` without a deleter.
  - **Use after release.** A copy, a kernel or the host uses a pointer that was freed and not allocated again.
  - **SYCL and AMReX.** USM goes back through `sycl::free` with the same context, and a block through the arena that gave it.
  - **OpenACC and OpenMP.** `enter data` records the host address range in the present table, and only `exit data` takes
    it out; `deallocate` and the end of a routine do not. The next array at that address is then taken to be present. It
    is not copied in, so kernels see the old array's data, or the runtime stops because it is only partly present.
  - **Leaks.** Nothing frees a bare pointer, a stream or a library's handle at the end of a function, or before a loop
    assigns it again.
  - **Registered memory.** `free` does not undo `cudaHostRegister`; `cudaHostUnregister` has to come first.
why_hidden: |
  In a CPU build all allocators are the same one and the directives are comments. On a GPU a leak needs many calls to
  fill the card, and a stale entry does harm only when an address is reused.
symptoms:
  - GPU memory use grows with every call or time step until the run is out of memory; a device memory leak.
  - A partially present error, or stale data in a kernel, on the second call or after an array is reallocated with another size.
  - An invalid argument error or a crash in a destructor or at shutdown.
errors:
  - "free(): invalid pointer"
  - "munmap_chunk(): invalid pointer"
  - double free
  - attempting free on address which was not malloc()-ed
  - alloc-dealloc-mismatch
  - invalid device pointer
  - cudaFree … invalid argument
  - invalid argument … cudaFree
  - hipFree … invalid argument
  - Leaked … bytes at
  - "LeakSanitizer: detected memory leaks"
  - is being deallocated after Kokkos::finalize was called
  - partially present on the device
  - explicit extension not allowed
  - overlaps present region but is not contained
  - Trying to map into device … object when … is already mapped
  - "LEAK SUMMARY: … bytes leaked in"
confirm: |
  `compute-sanitizer --leak-check full` lists the device allocations that are left at exit, and reports a free that
  fails. With NVIDIA's OpenACC compiler, `NVCOMPILER_ACC_NOTIFY=16` prints each device allocation and release.
remedies:
  - title: Add `exit data` before the host array goes away
    when: The array was mapped by `enter data`. Do so in every routine that frees it.
  - title: Use a structured `data` region
    when: The device copy is needed within one routine only.
  - title: Use the matching deallocator, and check its status
    when: The pointer comes from another family than the free call.
  - title: Give the pointer an owner
    when: The function has several exits. A smart pointer with the right deleter covers them all.
references:
  - title: GNU libgomp, unmapping device data
    url: https://gcc.gnu.org/onlinedocs/gcc-11.5.0/libgomp/acc_005funmap_005fdata.html
