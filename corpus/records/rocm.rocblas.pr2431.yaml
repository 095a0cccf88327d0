repo: ROCm/rocBLAS
pr: 2431
commits:
  - f8040e2db90f6e5bca14b6811868afdb91924284
date: '2024-03-22'
state: merged
title: Round the block count up without adding to the extent
summary: >-
  The small triangular solve added the tile size to a 32-bit extent before dividing, which overflows close to the
  largest integer. It now subtracts one, divides and adds one.
symptom: triangular solve fails when the number of right-hand sides is just under two to the 31st
sites:
  - path: library/src/blas3/rocblas_trsm_kernels.hpp
    commit: f8040e2db90f6e5bca14b6811868afdb91924284
    hazard: index-overflow
    model: hip
    lang: cuda
    decidable: snippet
    set: round-5
    bug_lines: [2940, 2940]
    before_lines: [2906, 3135]
    after_lines: [2906, 3135]
    sketch:
      before: |
        void solve_many(const float* tri, float* sides, int order, int count, hipStream_t q) {
          constexpr int tile = 32;
          dim3 tiles((count + tile - 1) / tile);
          hipLaunchKernelGGL(substitute, tiles, dim3(tile), 0, q, tri, sides, order, count);
        }
      after: |
        void solve_many(const float* tri, float* sides, int order, int count, hipStream_t q) {
          constexpr int tile = 32;
          if (count < 1) return;
          dim3 tiles((count - 1) / tile + 1);
          hipLaunchKernelGGL(substitute, tiles, dim3(tile), 0, q, tri, sides, order, count);
        }
