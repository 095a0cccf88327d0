repo: rapidsai/raft
pr: 2592
commits:
  - cb6fe7c777fa586c0ad6e76fb2fdfd81953d2308
date: '2025-02-25'
state: merged
title: Use the caller's index type in the strided sum
summary: >-
  The kernel took its extents as ints and formed row times width in an int, whatever index type the caller had chosen.
  Extents and offsets now have that type.
symptom: column sums of a very large matrix cause an illegal memory access
sites:
  - path: cpp/include/raft/linalg/detail/strided_reduction.cuh
    commit: cb6fe7c777fa586c0ad6e76fb2fdfd81953d2308
    hazard: index-overflow
    model: cuda
    lang: cuda
    decidable: snippet
    set: round-5
    bug_lines: [50, 50]
    before_lines: [38, 88]
    after_lines: [38, 88]
    sketch:
      before: |
        __global__ void sum_down(const float* cells, float* totals, int wide, int tall) {
          const int across = blockIdx.x * blockDim.x + threadIdx.x;
          if (across >= wide) return;
          float running = 0.f;
          for (int down = blockIdx.y; down < tall; down += gridDim.y) running += cells[down * wide + across];
          atomicAdd(totals + across, running);
        }
      after: |
        __global__ void sum_down(const float* cells, float* totals, int64_t wide, int64_t tall) {
          const int across = blockIdx.x * blockDim.x + threadIdx.x;
          if (across >= wide) return;
          float running = 0.f;
          for (int down = blockIdx.y; down < tall; down += gridDim.y) running += cells[down * wide + across];
          atomicAdd(totals + across, running);
        }
