title: Host memory used in a kernel
group: device-code
models: [cuda, hip, sycl, kokkos, raja, amrex, thrust, pytorch, openacc, openmp, cuda-fortran]
summary: Device code follows a pointer into a std::vector, a host object, the host's stack or a host global.
advice: Pass small data by value, and copy the rest into device memory before the launch.
what: |
  A launch copies its arguments and captures, but not what they point to. The kernel gets a valid host address that means
  nothing on the device.

  - The elements of a `std::vector` or `amrex::Vector` lie on the host's heap, whether the kernel gets the container or its `data()`.
  - An array *parameter* is a pointer, so a lambda copies its address. A local array is copied whole.
  - A kernel's *reference* parameter is the address of its argument, which for a local variable is on the host's stack.
  - In **AMReX** `CellSize()`, `ProbLo()` and `loVect()` point into the host object on which they are called. `CellSizeArray()`
    and `ProbLoArray()` return values, and a `GeometryData` may be captured and asked inside the kernel.
  - `mesh->block->size` in a lambda copies only `mesh`, and follows the pointers on the device.
  - Globals and `static` variables are never captured. They need `__device__`, `__constant__` or `__managed__`; in an
    **OpenACC** or **OpenMP** routine a module variable needs `declare`.
  - A **Kokkos** host mirror is the view itself in a CPU build, and separate host memory in a GPU build.
  - A copy or a map is shallow. `cudaMemcpy` of a struct, `map(a[0:n])` of an array of pointers and `copy(s[0:1])` bring
    the host's addresses along, and not what they point to. In Fortran a component is attached only to a parent that is
    on the device already.
  - A library such as cuBLAS needs the address of a mapped array's copy, from `host_data` or `use_device_addr`.
  - A **CUDA Fortran** kernel maps nothing: each of its arrays needs the `device` or `managed` attribute.
why_hidden: |
  A CPU build has one address space. So have, in effect, systems on which the GPU can page in or address ordinary host
  memory, where the same code is only slow.
symptoms:
  - An illegal memory access in a kernel that uses cell sizes, coefficients or a lookup table.
  - The code runs on a machine with unified memory and crashes on a discrete GPU.
  - A global parameter is zero or undefined inside the kernel.
  - The crash happens only with the option that makes the kernel read one particular array.
errors:
  - Illegal address during kernel execution
  - an illegal memory access was encountered
  - Memory access fault by GPU node
  - Segmentation fault from GPU
  - HSA_STATUS_ERROR_MEMORY_APERTURE_VIOLATION
  - cudaErrorIllegalAddress
  - CUDA_ERROR_ILLEGAL_ADDRESS
  - is undefined in device code
  - cannot be directly read in a device function
  - cannot be directly written in a device function
  - reference to __host__ variable
  - SYCL kernel cannot use a non-const
  - block … thread … attempt to access inaccessible memory space
  - Module variables used in acc routine need to be in !$acc declare create
  - External and Static variables are not supported in acc routine
  - Global in accelerator routine without declare
  - No device symbol for address reference
  - Pointer argument … cannot be accessed from Triton
  - at least two devices, cuda … and cpu
  - at least two devices, cpu and
  - is on cpu, different from other tensors on
  - different from other tensors on cpu
  - must be a CUDA tensor
  - is not device copyable
  - kernel parameter has non-trivially copy constructible class/struct type
  - unspecified launch failure
  - cannot be accessed from Triton (cpu tensor?)
  - Expected object of device type cuda but got device type cpu
  - Input type … and weight type … should be the same
confirm: |
  `compute-sanitizer --tool memcheck` names the line, and an address that lies in no device allocation. Print the pointer
  on the host to compare, or ask `cudaPointerGetAttributes`, which calls ordinary host memory unregistered.
remedies:
  - title: Copy the values into locals or a fixed-size array
    when: There are only a few. A scalar, `std::array`, `GpuArray` or `Kokkos::Array` is captured by value.
  - title: Copy the data to a device container, and capture its pointer or view
    when: The size is known only at run time. Keep the container alive until the kernel has finished.
  - title: Declare the global for the device, and update it there
    when: Many kernels and device functions read it.
  - title: Use managed memory
    when: The structure is full of pointers and seldom read. The host must then wait for the device before it touches the data.
references:
  - title: "AMReX: GpuArray"
    url: https://amrex-codes.github.io/amrex/doxygen/structamrex_1_1GpuArray.html
