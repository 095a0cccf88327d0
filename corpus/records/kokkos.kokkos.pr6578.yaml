repo: kokkos/kokkos
pr: 6578
commits:
  - 6ea7be76ef65b8477bce566e715afb0453e61a6c
date: '2024-04-10'
state: merged
title: Cap the number of blocks before narrowing it
summary: >-
  The block count of a reduction was cast to int before it was compared with its cap, so a very long range gave a
  negative or zero grid. The minimum is now taken in the range's own index type.
symptom: reduction over several hundred billion iterations fails to launch
sites:
  - path: core/src/Cuda/Kokkos_Cuda_Parallel_Range.hpp
    commit: 6ea7be76ef65b8477bce566e715afb0453e61a6c
    hazard: index-overflow
    model: cuda
    lang: cpp
    decidable: snippet
    set: round-5
    bug_lines: [315, 316]
    before_lines: [287, 364]
    after_lines: [287, 365]
    sketch:
      before: |
        void sum_range(int64_t length, double* total) {
          const int width = 256;
          int blocks = std::min(width, int((length + width - 1) / width));
          strided_sum<<<blocks, width>>>(length, total);
        }
      after: |
        void sum_range(int64_t length, double* total) {
          const int width = 256;
          int blocks = int(std::min(int64_t(width), (length + width - 1) / width));
          strided_sum<<<blocks, width>>>(length, total);
        }
