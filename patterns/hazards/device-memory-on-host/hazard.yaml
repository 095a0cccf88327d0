title: Device memory used on the host
group: device-code
models: [cuda, hip, sycl, kokkos, raja, amrex, thrust, openacc, openmp, cuda-fortran]
summary: Host code indexes a device pointer, view, vector or fab.
advice: Copy the data to a host mirror first, or do the work in a kernel.
what: |
  A handle to device memory lives on the host, so its size and address can be used there, but its elements cannot. The
  compiler sees no difference, and the first read or write ends the process.

  - In **CUDA, HIP and SYCL** this is memory from `cudaMalloc`, `hipMalloc` or `malloc_device`, also when it is handed to
    `memcpy`, a standard algorithm, a BLAS for the CPU, or an MPI that was not built for GPUs.
  - A **Kokkos** `View` without a memory space lies on the device. The usual slips are reading the last entry of a scan,
    and indexing the view where its mirror was meant.
  - In **AMReX** a `Gpu::DeviceVector`, and a fab in the default arena, lie on the device unless that arena is made managed.
    `LoopOnCpu` and plain loops over an `Array4` then fault.
  - `thrust::device_vector` allows `v[i]` by making a small copy; a raw pointer to its data does not.
  - **CUDA Fortran** copies a `device` array for an assignment, but not for `print` or `write`.
  - Inside **OpenACC** `host_data` or **OpenMP** `use_device_ptr` the name stands for the device address.
why_hidden: |
  In a CPU build device memory is host memory, and a mirror is the view itself. Managed memory hides the fault on a GPU
  too, so it appears when a project turns unified memory off.
symptoms:
  - A segmentation fault in host code, only in the GPU build.
  - The crash began when managed memory or UVM was switched off.
  - Initialisation, checkpoint, plot or test code crashes while the kernels run well.
errors:
  - attempt to access inaccessible memory space
  - invalid permissions for mapped object
  - a __device__ variable … cannot be directly read in a host function
  - a __device__ variable … cannot be directly written in a host function
  - reference to __device__ variable
  - device type tensor to numpy
  - Implicit conversion to a NumPy array is not allowed
  - Segmentation fault
  - SIGSEGV
confirm: |
  Run under `gdb`: the fault is in a host frame, at an address for which `cudaPointerGetAttributes` says device memory.
  `compute-sanitizer` watches only the device, and reports the crash without its place. A Kokkos debug build names the view.
remedies:
  - title: Copy to the host first
    when: The host needs the values. Use `create_mirror_view_and_copy`, `Gpu::copy` or `cudaMemcpy`; for one element copy only that.
  - title: Move the loop into a kernel
    when: The result is needed on the device, or is a reduction.
  - title: Fill pinned host memory, and copy it over
    when: The values come from a host-only library or a file.
  - title: Allocate in managed memory
    when: Both sides touch a small array now and then. The host must wait for the device first.
references:
  - title: Overview of AMReX GPU support
    url: https://amrex-codes.github.io/amrex/docs_html/GPU.html
