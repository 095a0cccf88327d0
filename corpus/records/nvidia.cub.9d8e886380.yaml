repo: NVIDIA/cub
commits:
  - 9d8e886380c048a8fb234dd495af5d5391ba5a2e
date: '2021-06-03'
state: merged
title: Read the predecessor only in threads that have one
summary: >-
  Every thread loaded its left neighbour's last item before the test for thread zero, which therefore read before the
  shared array. The load moved into the other branch.
symptom: sanitizer reports an invalid shared read when flagging heads and tails
sites:
  - path: cub/block/block_discontinuity.cuh
    commit: 9d8e886380c048a8fb234dd495af5d5391ba5a2e
    hazard: missing-bounds-guard
    model: cuda
    lang: cuda
    decidable: snippet
    set: round-5
    bug_lines: [750, 750]
    before_lines: [731, 779]
    after_lines: [731, 779]
    sketch:
      before: |
        __device__ bool starts_run(int* edge, int key) {
          edge[threadIdx.x] = key;
          __syncthreads();
          const int earlier = edge[threadIdx.x - 1];
          if (threadIdx.x == 0) return true;
          return earlier != key;
        }
      after: |
        __device__ bool starts_run(int* edge, int key) {
          edge[threadIdx.x] = key;
          __syncthreads();
          if (threadIdx.x == 0) return true;
          const int earlier = edge[threadIdx.x - 1];
          return earlier != key;
        }
