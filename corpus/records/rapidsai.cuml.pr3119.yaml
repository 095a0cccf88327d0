repo: rapidsai/cuml
pr: 3119
commits:
  - 72a725d983de8f68b7042452833c098f57fbad51
date: '2020-11-05'
state: merged
title: Pass the memset's value and size in the right order
summary: >-
  The byte count stood in the place of the fill value and zero in the place of the count, so the cache flush wrote
  nothing. The two were exchanged.
symptom: benchmarks run with a warm L2 cache although a flush was requested
sites:
  - path: cpp/bench/common/ml_benchmark.hpp
    commit: 72a725d983de8f68b7042452833c098f57fbad51
    hazard: copy-size-mismatch
    model: cuda
    lang: cpp
    decidable: snippet
    set: round-5
    bug_lines: [58, 58]
    before_lines: [51, 62]
    after_lines: [51, 62]
    sketch:
      before: |
        void evict_cache(unsigned char* ballast, size_t ballast_bytes, cudaStream_t queue) {
          if (ballast == nullptr) return;
          CHECK(cudaMemsetAsync(ballast, ballast_bytes, 0, queue));
          CHECK(cudaStreamSynchronize(queue));
        }
      after: |
        void evict_cache(unsigned char* ballast, size_t ballast_bytes, cudaStream_t queue) {
          if (ballast == nullptr) return;
          CHECK(cudaMemsetAsync(ballast, 0, ballast_bytes, queue));
          CHECK(cudaStreamSynchronize(queue));
        }
