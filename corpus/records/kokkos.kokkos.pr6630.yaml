repo: kokkos/kokkos
pr: 6630
commits:
  - 4d4a343e50bf4d5998efe20f97e8670c93bdf2dd
date: '2023-11-28'
state: merged
title: Synchronise the warp before a small result is copied out
summary: >-
  One thread finalised the reduced value in shared memory and its neighbours copied the words out, with a barrier only
  for values longer than a warp. Shorter values now get a warp barrier.
symptom: race checker flags reductions whose value has several words
sites:
  - path: core/src/Cuda/Kokkos_Cuda_Parallel_Range.hpp
    commit: 4d4a343e50bf4d5998efe20f97e8670c93bdf2dd
    hazard: warp-synchronous
    model: cuda
    lang: cpp
    decidable: snippet
    set: round-5
    bug_lines: [239, 249]
    before_lines: [190, 252]
    after_lines: [190, 258]
    sketch:
      before: |
        __global__ void publish(int* result, int words) {
          extern __shared__ int value[];
          if (threadIdx.x == 0) finish(value, words);
          if (words > 32) {
            __syncthreads();
          }
          for (int w = threadIdx.x; w < words; w += blockDim.x) result[w] = value[w];
        }
      after: |
        __global__ void publish(int* result, int words) {
          extern __shared__ int value[];
          if (threadIdx.x == 0) finish(value, words);
          if (words > 32) {
            __syncthreads();
          } else {
            __syncwarp();
          }
          for (int w = threadIdx.x; w < words; w += blockDim.x) result[w] = value[w];
        }
