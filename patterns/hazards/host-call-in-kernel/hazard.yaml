title: Host-only call in device code
group: device-code
models: [cuda, hip, sycl, kokkos, raja, amrex, pytorch, openacc, openmp, cuda-fortran, numba]
summary: Device code throws, does I/O, or calls an error handler or another function that is compiled only for the host.
advice: Mark the callee for the device, or move the call out of the kernel and pass in its result.
what: |
  A kernel can call only what was compiled for the device. That leaves out exceptions, streams and files, MPI, most of the
  standard library, and a project's own error handlers, which use all of these.

  - **CUDA and HIP** need `__device__` on every callee, which **Kokkos, RAJA and AMReX** spell with their own macros. From
    a `__host__ __device__` function or lambda `nvcc` may only warn, and then generates a kernel that misbehaves.
  - **SYCL** finds the callees by itself, but allows no exceptions, virtual calls or recursion.
  - **OpenACC** needs `routine`, and **OpenMP** `declare target`. Compilers may add them for a procedure that is defined in
    the same file; one from another file fails to link.
  - A virtual call, or a Fortran type-bound one, goes through a table. In an object made on the host it holds host addresses.
  - Device `printf` is fine. In Fortran at most list-directed output of scalars works, and only with some compilers.
  - **Triton** compiles only its own language: a kernel cannot call PyTorch or NumPy.
  - The members of `std::vector`, `std::string`, `std::shared_ptr` and of device containers are host code, `size()` too.
why_hidden: |
  In a CPU build the markers expand to nothing and the directives are comments. The call often sits on an error path that
  no test takes, and an optimised build may inline a callee that a debug build cannot link.
symptoms:
  - The GPU build fails to compile or link after an error check or a debug print was added to a kernel.
  - An undefined reference from the device linker, sometimes only in debug builds or with one compiler.
  - A warning about calling a host function, followed by a kernel that does nothing or gives wrong values.
  - An illegal address or instruction in a kernel that calls a virtual function.
errors:
  - calling a __host__ function
  - calling a __host__ function … from a … function … is not allowed
  - calling a constexpr __host__ function … from a … function … is not allowed
  - calling a host function … from a … function … is not allowed
  - reference to __host__ function
  - call to __host__ function from
  - device code does not support exception handling
  - cannot use 'throw' in … function
  - SYCL kernel cannot use exceptions
  - SYCL kernel cannot call
  - must have acc routine information
  - which has no acc routine information
  - "Accelerator restriction: call to … with no acc routine information"
  - Indirect function/procedure calls are not supported
  - "Unsupported accelerator code error: Calls"
  - Calls from device code to a host … are allowed only in emulation mode
  - nvlink error … Undefined reference to
  - Unresolved extern function
  - "lld: error: undefined hidden symbol"
  - Call to Compiler runtime function not supported
  - Call to variadic function not supported
  - Procedures called in a compute region must have acc routine information
  - no overloaded function has restriction specifiers that are compatible
  - I/O statements allowed in device routines
  - Unresolved Symbol
  - cannot use an entity undefined in device code
confirm: |
  Turn the warning into an error with `nvcc --Werror cross-execution-space-call`. With NVIDIA's Fortran compiler
  `-Minfo=accel` lists the routines that were generated for the device.
remedies:
  - title: Mark the callee, and all that it calls
    when: It is plain computation. In Fortran the directive must also be visible to the caller, through a module or an interface.
  - title: Call it before the launch
    when: The result is the same for all threads. Pass it in as a local variable.
  - title: Use a device abort, or set a flag that the host tests
    when: >-
      The call reports an error. `Kokkos::abort` stops a kernel in every build. `amrex::Abort` and `assert` compile for the device,
      but do nothing there once `NDEBUG` is defined, so an optimised build needs the flag.
  - title: Keep the call for CPU builds with a preprocessor condition
    when: It is only a diagnostic.
references:
  - title: "SYCL 2020: language restrictions for kernels"
    url: https://registry.khronos.org/SYCL/specs/sycl-2020/html/sycl-2020.html#sec:language.restrictions.kernels
  - title: "SYCLomatic: what SYCL device code cannot call (DPCT1109)"
    url: https://oneapi-src.github.io/SYCLomatic/dev_guide/reference/diagnostic_ref/dpct1109.html
