repo: ginkgo-project/ginkgo
commits:
  - 91e660f409037812ecf8745cbf3fbab61545ea54
date: '2019-03-03'
state: merged
title: Pass an element count to the helper that clears the result
summary: >-
  The helper that zeroes a device array counts elements, but it was given a size in bytes and wrote far past the
  result vector. The factor was removed.
symptom: product with a padded sparse matrix corrupts other device arrays
sites:
  - path: cuda/matrix/ell_kernels.cu
    commit: 91e660f409037812ecf8745cbf3fbab61545ea54
    hazard: copy-size-mismatch
    model: cuda
    lang: cuda
    decidable: project
    set: round-5
    bug_lines: [295, 296]
    before_lines: [278, 302]
    after_lines: [278, 301]
    sketch:
      before: |
        __global__ void blank(double* v, size_t count) {
          size_t k = size_t(blockIdx.x) * blockDim.x + threadIdx.x;
          if (k < count) v[k] = 0.0;
        }
        void reset_result(double* y, size_t rows) {
          size_t amount = rows * sizeof(double);
          blank<<<(amount + 255) / 256, 256>>>(y, amount);
        }
      after: |
        __global__ void blank(double* v, size_t count) {
          size_t k = size_t(blockIdx.x) * blockDim.x + threadIdx.x;
          if (k < count) v[k] = 0.0;
        }
        void reset_result(double* y, size_t rows) {
          size_t amount = rows;
          blank<<<(amount + 255) / 256, 256>>>(y, amount);
        }
