title: Wrong launch configuration
group: sizes
models: [cuda, hip, sycl, cuda-fortran, pytorch, triton, numba, cupy]
summary: The grid is rounded down, empty or beyond a limit, or the dynamic shared memory is missing or too large.
advice: Round the block count up, skip empty launches, keep long extents on x, size the shared memory and check every launch.
what: |
  The numbers of a launch are computed from the input, and are right only for some inputs.

  - **Rounding down.** `n / threads` leaves the last `n % threads` elements untouched, and gives no block at all for a
    small `n`. `ceil(n / threads)` on integers has rounded down before `ceil` sees it.
  - **A float.** In Python `n / threads` and `np.ceil` give floats, which Numba, CuPy and Triton refuse as an extent.
  - **An empty grid.** A rounded-up count is still 0 for empty input. CUDA and HIP reject that launch.
  - **Limits.** A block has at most 1,024 threads. A CUDA grid may have 2^31 - 1 blocks along x but only 65,535 along y
    and z; that holds for Triton's second and third axis too.
  - **What the kernel expects.** A grid that is fixed or capped, or whose axes are worked out from each other's sizes,
    leaves elements out. A CUB block primitive is declared for one shape of block, and `grid.sync()` needs a cooperative
    launch.
  - **SYCL.** The global range of an `nd_range` counts work-items, and must be a multiple of the work-group size.
  - **Dynamic shared memory.** An `extern __shared__` array has the bytes that the launch gives it, by default none. CUDA
    allows more than 48 KB only after `cudaFuncSetAttribute` has raised `cudaFuncAttributeMaxDynamicSharedMemorySize`.

  A rejected launch returns at once and runs nothing. Unless it is checked, its error comes out of some later call.
why_hidden: |
  A CPU loop has no grid: zero iterations are fine, and so are a million. Tests use middling, round sizes, and seldom a
  rank with no particles or an empty batch.
symptoms:
  - Invalid configuration argument for an empty input, a zero-size tensor or a rank with no work.
  - The kernel launch fails only for a large batch, many rows or a big hidden size.
  - The last elements are not processed when the size is not a multiple of the block size.
  - The kernel silently does not run and the output stays zero.
  - An out-of-range access to shared memory.
errors:
  - invalid configuration argument
  - cudaErrorInvalidConfiguration
  - hipErrorInvalidConfiguration
  - "Triton Error [CUDA]: invalid argument"
  - "CUDA error: invalid argument"
  - too many resources requested for launch
  - Launch out of resources
  - griddim must be a sequence of integers
  - blockdim must be a sequence of integers
  - cudaErrorLaunchOutOfResources
  - cuLaunchKernel … invalid argument
  - cuLaunchKernel … CUDA_ERROR_INVALID_VALUE
  - too many blocks in cooperative launch
  - uses too much shared data
  - "out of resource: shared memory"
  - "out of resource: threads"
  - local memory … exceeds limit
  - Launch params … are larger than launch bounds
  - Non-uniform work-groups are not supported
  - INVALID_WORK_GROUP_SIZE
  - INVALID_WORK_ITEM_SIZE
  - number of work-items in a work-group cannot exceed
  - Exceeded the number of registers available on the hardware
  - Requested too large team size
  - could not find a valid team size
  - Invalid __shared__ write of size
  - Invalid __shared__ read of size
  - cudaErrorInvalidValue
confirm: |
  Call `cudaGetLastError()` straight after the launch and print the grid, block and shared size. Try the sizes 0, 1, one
  more than a block, and the largest that you support. A grid that is too small raises no error: compare the last elements.
remedies:
  - title: Round up with `(n + threads - 1) / threads`, and guard the index
    when: Each thread handles one element.
  - title: Return before the launch when there is no work
    when: The input may be empty. Outputs such as counts must still be set.
  - title: Cap the grid and stride over it, or fold the long extent into x
    when: An extent can pass 65,535.
  - title: Pass the shared size in bytes, and opt in above 48 KB
    when: The kernel has an `extern __shared__` array. Compare the size with the device's limit and keep a fallback.
references:
  - title: "CUDA driver API: CUlaunchConfig"
    url: https://docs.nvidia.com/cuda/developer-preview/13.4/cuda-driver-api/cuda_driver_api/structCUlaunchConfig.html
