title: Copy of the wrong size or direction
group: sizes
models: [cuda, hip, sycl, amrex, thrust, openacc, openmp, cuda-fortran]
summary: A copy, fill, allocation or data clause counts in the wrong unit, uses another type's size, or goes the wrong way.
advice: Derive the length from the buffer itself, as in `n * sizeof(*dst)`, and check the order of the operands.
what: |
  Copies take untyped pointers and a number, so the compiler checks neither.

  - **The unit.** `cudaMemcpy`, `cudaMemset`, their HIP twins, SYCL's `memcpy` and `acc_memcpy_*` count bytes. CUDA
    Fortran's `cudaMemcpy` on typed arrays, `malloc_device<T>`, NCCL, cuBLAS and array sections count elements.
  - **The address.** `&v` is the vector and not its elements, a `float**` holds only pointers to its rows, and after
    `reserve` the size is still 0.
  - **The type.** `sizeof(float)` stays behind when a buffer becomes `double`, `bool` or a template parameter, and
    `sizeof(p)` measures the pointer.
  - **The direction.** The destination comes first, and the kind must agree with where the two buffers lie.
  - **Sections.** `copyin(a(n))` and `map(to: p[n])` name one element. In C the number after the colon is a length; in
    Fortran it is the last index, so `a(k:k+n)` has `n + 1` elements.

  A length that is too short leaves old data behind without any error. One that is too long overwrites a neighbour, or
  is refused.
why_hidden: |
  A CPU build has no such copy, or uses a typed assignment in its place. The sizes agree for the types that were tested,
  and some compilers read `a(n)` in a data clause as `a(:n)`.
symptoms:
  - Only the first quarter, half or eighth of an array arrives, and the rest is zero or garbage.
  - Works in single precision and fails in double, or after a switch to 64-bit indices.
  - A memcpy or memset fails with invalid argument, or corrupts the heap or the next buffer.
  - The device sees only one element of a mapped array, or finds it partially present.
  - The host's data is overwritten by a copy that was meant to upload it.
errors:
  - invalid copy direction for memcpy
  - cudaErrorInvalidMemcpyDirection
  - cudaMemcpy … invalid argument
  - invalid argument … cudaMemcpy
  - cudaMemcpy … cudaErrorInvalidValue
  - cudaErrorInvalidValue … cudaMemcpy
  - hipMemcpy … invalid argument
  - invalid argument … hipMemcpy
  - Copy is larger than memobj size
  - cudaErrorInvalidValue
  - deep_copy extents of views don't match
  - size of the GPU copy of … is unknown
  - partially present on the device
  - explicit extension not allowed
  - overlaps present region but is not contained
  - Trying to map into device … object when … is already mapped
  - Encountered a map that partially includes the memory of a prior map
  - "CUDA error: invalid argument"
  - Uninitialized __global__ memory read
  - cudaMemset … invalid argument
  - invalid pitch argument
confirm: |
  Print the byte count beside the size of each allocation, and compare the last element after a round trip.
  `compute-sanitizer --tool initcheck` reports a kernel that reads what a short copy left out.
remedies:
  - title: Take the element size from the pointer, `n * sizeof(*dst)`
    when: The call must stay untyped.
  - title: Use a typed copy, such as `thrust::copy`, `Gpu::copy` or `queue::copy`
    when: The project has one. It counts elements and checks the types.
  - title: Name the whole array in the clause, or write the range out
    when: The fault is in a directive. A C pointer always needs `p[start:length]`.
references:
  - title: "OpenACC in Flang: array elements in data clauses"
    url: https://flang.llvm.org/docs/OpenACC.html
  - title: Compute Sanitizer
    url: https://docs.nvidia.com/compute-sanitizer/ComputeSanitizer
