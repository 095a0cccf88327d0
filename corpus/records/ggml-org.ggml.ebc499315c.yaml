repo: ggml-org/ggml
commits:
  - ebc499315cfac3b56ccebe3fdd9f006989815d28
date: '2025-11-01'
state: merged
title: Spread the batch pointer kernel over fixed-size blocks
summary: >-
  One block was launched with the two batch extents as its shape, which passes the limit of 1024 threads for large
  batches. The launch now uses a grid of small blocks.
symptom: batched matrix multiplication fails with invalid configuration at large batch sizes
sites:
  - path: src/ggml-cuda/ggml-cuda.cu
    commit: ebc499315cfac3b56ccebe3fdd9f006989815d28
    hazard: launch-config
    model: cuda
    lang: cuda
    decidable: snippet
    set: round-5
    bug_lines: [1960, 1961]
    before_lines: [1831, 1990]
    after_lines: [1831, 1997]
    sketch:
      before: |
        void list_operands(const float** table, const float* base, int outer, int inner, cudaStream_t queue) {
          const dim3 shape(outer, inner);
          const dim3 count(1);
          fill_table<<<count, shape, 0, queue>>>(table, base, outer, inner);
        }
      after: |
        void list_operands(const float** table, const float* base, int outer, int inner, cudaStream_t queue) {
          const dim3 shape(8, 32);
          const dim3 count((outer + 7) / 8, (inner + 31) / 32);
          fill_table<<<count, shape, 0, queue>>>(table, base, outer, inner);
        }
