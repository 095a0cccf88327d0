repo: ggml-org/ggml
commits:
  - fceb67fdb34e4616b8278fc7f9f6952241233fdb
date: '2025-12-11'
state: merged
title: Check the copy of the sort keys
summary: >-
  The status of the device copy that fills the sort's key buffer was dropped. It now goes through the project's check
  macro.
symptom: a failed copy in argsort goes unnoticed until a later call
sites:
  - path: src/ggml-cuda/argsort.cu
    commit: fceb67fdb34e4616b8278fc7f9f6952241233fdb
    hazard: unchecked-gpu-error
    model: cuda
    lang: cuda
    decidable: snippet
    set: round-5
    bug_lines: [47, 47]
    before_lines: [25, 75]
    after_lines: [25, 75]
    sketch:
      before: |
        void rank_values(const float* values, float* spare, int* ranks, size_t count, cudaStream_t queue) {
          const size_t bytes = count * sizeof(float);
          cudaMemcpyAsync(spare, values, bytes, cudaMemcpyDeviceToDevice, queue);
          sort_with_ranks(spare, ranks, count, queue);
        }
      after: |
        void rank_values(const float* values, float* spare, int* ranks, size_t count, cudaStream_t queue) {
          const size_t bytes = count * sizeof(float);
          CHECK(cudaMemcpyAsync(spare, values, bytes, cudaMemcpyDeviceToDevice, queue));
          sort_with_ranks(spare, ranks, count, queue);
        }
