title: Strided data offloaded as if it were contiguous
group: data-mapping
models: [openacc, openmp, cuda-fortran, cuda, hip, sycl, pytorch, triton]
summary: An array section, padded matrix or tensor view has gaps, and the device gets only its first address and a length.
advice: Map the whole array, make a dense copy first, or use a copy or kernel that takes the strides.
what: |
  A data clause, a flat copy and a raw pointer all describe one unbroken run of memory. When the data has gaps, that run
  holds elements from the gaps and lacks the last real ones.

  - **Data clauses.** A mapped section must be contiguous. In Fortran only the last dimension that is a range may be
    partial: `a(:, lo:hi)` and `a(1:m, k)` are fine, `a(lo:hi, :)` is not. In C the order is reversed. `update` may take a
    strided section.
  - **Slices as arguments.** For `a(:, k, :)` and a dummy of explicit shape the compiler packs a temporary on the host,
    from the host's copy. The kernel then finds no device copy of it, or works on stale values.
  - **Flat copies.** Rows from `cudaMallocPitch`, or of a matrix with a leading dimension, lie further apart than they are
    wide. A copy of `width * height` elements shifts every row after the first, as does a kernel's `row * width`.
  - **Tensors.** `data_ptr()` and a Triton argument give the first element and forget the strides. Transposes, column
    slices and the gradients that autograd hands over are often views. `contiguous()` returns a new tensor and does not
    change the one that it is called on.
why_hidden: |
  Host code indexes through the descriptor or the strides, and packing a temporary is correct while there is one copy
  of the data. Tests tend to use whole, fresh arrays, and widths that need no padding.
symptoms:
  - Wrong values on the GPU for a slice, subarray or strided view, while the whole array works.
  - An image or matrix comes back sheared or shifted, with only its first row right.
  - A custom operator gives wrong results or gradients for a transposed, permuted or sliced tensor.
  - The runtime says that an array section is not contiguous, or only partially present.
  - Results change when only a subset of the columns is processed.
errors:
  - is not contiguous
  - array section does not specify contiguous storage
  - Noncontiguous deep_copy
  - must be contiguous
  - has to be contiguous
  - is_contiguous … to be true
  - view size is not compatible with input tensor's size and stride
  - Array contains non-contiguous buffer
  - ndarray is not C-contiguous
  - partially present on the device
confirm: |
  Print `is_contiguous(section)` in Fortran, `tensor.is_contiguous()` in PyTorch, or the pitch beside the width. Then run
  once with a dense copy: if the result changes, this is the cause. gfortran's `-fcheck=array-temps` reports each
  packed argument.
remedies:
  - title: Map the whole array
    when: It fits on the device. The loop bounds can still select the part.
  - title: Gather into a dense array, or call `contiguous()` and pass what it returns
    when: The kernel needs dense data. Gather on the device if the current values are there, and copy outputs back.
  - title: Use a pitched copy, such as `cudaMemcpy2D` or `omp_target_memcpy_rect`
    when: The rows are dense and a fixed distance apart.
  - title: Pass the strides, or use an accessor or an assumed-shape dummy
    when: A copy would cost too much, or the kernel writes in place.
references:
  - title: "CUDA runtime: cudaMallocPitch"
    url: https://developer.download.nvidia.com/compute/DevZone/docs/html/C/doc/html/group__CUDART__MEMORY_g80d689bc903792f906e49be4a0b6d8db.html
