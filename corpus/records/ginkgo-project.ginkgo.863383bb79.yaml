repo: ginkgo-project/ginkgo
commits:
  - 863383bb7977a9362018fe925871dc1fa3c714b8
date: '2019-12-17'
state: merged
title: Compute the row of a sparse addition in 64 bits
summary: >-
  The kernels accept a 64-bit index type, but formed their row number from the 32-bit block and thread numbers, which
  wraps. The block number is now widened before the product.
symptom: sum of two sparse matrices is wrong when there are billions of rows
sites:
  - path: common/matrix/csr_kernels.hpp.inc
    commit: 863383bb7977a9362018fe925871dc1fa3c714b8
    hazard: index-overflow
    model: cuda
    lang: cuda
    decidable: snippet
    set: round-5
    bug_lines: [504, 504]
    before_lines: [497, 536]
    after_lines: [497, 536]
    sketch:
      before: |
        template <typename Index>
        __global__ void row_lengths(const Index* starts, Index rows, Index* length) {
          auto r = blockDim.x * blockIdx.x + threadIdx.x;
          if (r < rows) {
            length[r] = starts[r + 1] - starts[r];
          }
        }
      after: |
        template <typename Index>
        __global__ void row_lengths(const Index* starts, Index rows, Index* length) {
          auto r = blockDim.x * static_cast<size_t>(blockIdx.x) + threadIdx.x;
          if (r < rows) {
            length[r] = starts[r + 1] - starts[r];
          }
        }
