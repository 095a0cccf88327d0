repo: kaldi-asr/kaldi
pr: 1103
commits:
  - e5dacb6b8ca14f6442ed0a19ae4d3a5b224eb137
date: '2016-10-10'
state: merged
title: Guard the diagonal product's final update
summary: >-
  The loads tested the column against the matrix width, but the closing update of the result vector did not, so the last
  block ran past it. That update has the test now, and a sibling kernel lost an off-by-one.
symptom: memcheck reports an invalid global read when adding the diagonal of a product
sites:
  - path: src/cudamatrix/cu-kernels.cu
    commit: e5dacb6b8ca14f6442ed0a19ae4d3a5b224eb137
    hazard: missing-bounds-guard
    model: cuda
    lang: cuda
    decidable: snippet
    set: round-5
    bug_lines: [1034, 1035]
    before_lines: [962, 1037]
    after_lines: [962, 1037]
    sketch:
      before: |
        __global__ void column_dots(const float* left, const float* right, float* dots, int height, int width) {
          const int column = blockIdx.x * 32 + threadIdx.x;
          float total = 0.f;
          if (column < width) {
            for (int r = 0; r < height; ++r) total += left[column * height + r] * right[r * width + column];
          }
          dots[column] += total;
        }
      after: |
        __global__ void column_dots(const float* left, const float* right, float* dots, int height, int width) {
          const int column = blockIdx.x * 32 + threadIdx.x;
          float total = 0.f;
          if (column < width) {
            for (int r = 0; r < height; ++r) total += left[column * height + r] * right[r * width + column];
          }
          if (column < width) dots[column] += total;
        }
