title: Missing bounds guard
group: sizes
models: [cuda, hip, sycl, kokkos, cuda-fortran, triton,
  opencl, metal, vulkan, directx, webgpu, numba, cupy]
summary: The grid is rounded up to whole blocks, and the spare threads or lanes of the last block read or write past the end.
advice: Put every access that uses the global index under `i < n`, or give it the mask that its siblings have.
what: |
  A launch has whole blocks, so for 1,000 elements and blocks of 256 it starts 1,024 threads. The last 24 have no
  element. The same holds for a SYCL `nd_range`, a Kokkos league of teams and the last tile of a Triton kernel.

  The guard is seldom missing altogether. More often one access is outside it: a load that was moved above the early
  return, the final store or atomic after a block reduction, or one `tl.load` without the mask of its neighbours. And
  `if (i > n) return` lets exactly one thread too many through.

  An index that comes from the data needs a guard too: a histogram's bin, a window's position after the padding is taken
  off, or the count of a list that is kept in an array of fixed size. In a loop over tiles, the mask has to move on with
  the tile.

  A loop that a library spreads for you, such as a `RangePolicy`, `ParallelFor` or `acc loop`, has its guard built in.
  Its range can still be longer than the array, or its last pass can read `x(i + 1)`.
why_hidden: |
  A CPU loop stops at `n` by itself. On the device, allocations are padded and pooled, so a short overrun mostly lands in
  mapped memory and changes a neighbouring buffer without a fault. Test sizes are often multiples of the block.
symptoms:
  - Works for powers of two and fails when the size is not a multiple of the block size.
  - An out-of-bounds read or write just past the end of a buffer.
  - Another array is corrupted, or NaN appears, depending on the order of allocations.
  - An intermittent illegal memory access for odd shapes or head dimensions.
errors:
  - an illegal memory access was encountered
  - Memory access fault by GPU node
  - Segmentation fault from GPU
  - HSA_STATUS_ERROR_MEMORY_APERTURE_VIOLATION
  - cudaErrorIllegalAddress
  - CUDA_ERROR_ILLEGAL_ADDRESS
  - Illegal address during kernel execution
  - unspecified launch failure
  - Invalid __global__ write of size
  - Invalid __global__ read of size
  - Invalid __local__ … of size
  - is out of bounds … bytes after the nearest allocation
  - Warp Illegal Address
  - Warp Out-of-range Address
  - heap-buffer-overflow
  - Assertion … index out of bounds
  - View bounds error
  - "Kokkos::View ERROR: out of bounds access"
  - Assertion `srcIndex < srcSelectDimSize` failed
  - device-side assert triggered
  - Warp MMU Fault
  - HSA_STATUS_ERROR_MEMORY_FAULT
  - Invalid __global__ atomic of size
confirm: |
  Run `compute-sanitizer --tool memcheck` with a size that is one more than a multiple of the block. Switch memory pools
  off first (in PyTorch, `PYTORCH_NO_CUDA_MEMORY_CACHING=1`), or the overrun stays inside the pool and is not seen.
remedies:
  - title: Return early with `if (i >= n) return;`
    when: No barrier, shuffle or block reduction follows.
  - title: Guard each access and keep the thread alive
    when: The block synchronises later. Spare threads contribute a neutral value.
  - title: Use a grid-stride loop
    when: The loop's condition is then the guard, for any grid.
  - title: Pass `mask=` and `other=`, or `boundary_check`
    when: The kernel is Triton. Masked-out lanes of a load are undefined without `other`.
references:
  - title: Compute Sanitizer
    url: https://docs.nvidia.com/compute-sanitizer/ComputeSanitizer
