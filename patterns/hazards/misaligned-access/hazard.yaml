title: Misaligned access
group: sizes
models: [cuda, hip, sycl, pytorch, thrust, opencl, metal]
summary: A pointer is cast to a wider type, and the address is not a multiple of what that type needs.
advice: Round each offset up to the wider type, declare arrays with `alignas`, and test a caller's address before the vector path.
what: |
  A GPU loads and stores 2, 4, 8 or 16 bytes at once only at an address that is a multiple of that size. The compiler
  takes the alignment from the pointer's type, so a cast to `float4*`, `int2*` or `double*` is a promise that nothing checks.

  - **A buffer carved out after smaller items.** `(double*)(ints + n)` is aligned only for an even `n`. This happens in
    dynamic shared memory and in workspaces alike.
  - **Rows.** The start of an allocation is aligned to 256 bytes, but row 1 is only as aligned as the row's length.
  - **A caller's pointer.** A slice of a tensor or a column with an offset can start at any element. A test of the
    length says nothing about the address, and the address has to be tested against the vector's bytes, not its lanes.
  - **Arrays of scalars.** A `char` or `half` array is aligned for `char` or `half`, unless it is declared with `alignas`.
  - **Fallbacks.** The last branch after the address tests must work for any address, so it cannot be wide.
  - **Complex numbers.** `cuDoubleComplex` needs 16 bytes, and `std::complex<double>` has only 8.

  On NVIDIA GPUs the kernel stops, and every later call in the process returns the error.
why_hidden: |
  An x86 CPU accepts most unaligned accesses. Tests use fresh allocations and sizes that are powers of two, for which
  every offset is aligned, and a compiler often places an array better than it has to.
symptoms:
  - A misaligned address error for odd sizes, or for a hidden size that is not a multiple of 4 or 8.
  - The vectorized kernel crashes on a sliced tensor, a view with a storage offset or an unaligned pointer.
  - A crash appears in double precision only, or after another shared variable was added.
  - A vector load of float4 or int4 faults in a debug build.
errors:
  - misaligned address
  - cudaErrorMisalignedAddress
  - CUDA_ERROR_MISALIGNED_ADDRESS
  - Invalid … of size … by thread … in block … is misaligned
  - Misaligned Shared or Local Address
confirm: |
  `compute-sanitizer --tool memcheck` names the access and its address. Try odd sizes, and inputs that start one element
  into their allocation, such as `x[1:]`.
remedies:
  - title: Round the offset up, or put the widest items first
    when: Several buffers share one allocation. Round the total size in the same way.
  - title: Test the address and keep a scalar path
    when: The pointer or the row length comes from a caller. Test every pointer that is cast, and the stride too.
  - title: Declare the array with `alignas(16)`, or as an array of the wide type
    when: A local or shared array is filled or read as vectors.
  - title: Copy with `memcpy` into a local variable
    when: The data is packed, as in a file format, and can lie at any address.
references:
  - title: "NVIDIA: Compute Sanitizer"
    url: https://docs.nvidia.com/compute-sanitizer/ComputeSanitizer
  - title: "libcu++: cuda::aligned_size_t"
    url: https://nvidia.github.io/cccl/libcudacxx/extended_api/memory/aligned_size.html
