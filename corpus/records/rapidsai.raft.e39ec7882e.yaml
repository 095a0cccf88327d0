repo: rapidsai/raft
commits:
  - e39ec7882e67e8a92108bf2e5ae9c77e169a5990
date: '2026-05-27'
state: merged
title: Let the whole block finish before it counts itself done
summary: >-
  After a fence, thread zero raised the counter of finished blocks without waiting for the other warps, so the last
  block could read an incomplete histogram. A barrier now follows the fence.
symptom: radix top-k rarely returns wrong values or fewer than k
sites:
  - path: cpp/include/raft/matrix/detail/select_radix.cuh
    commit: e39ec7882e67e8a92108bf2e5ae9c77e169a5990
    hazard: missing-barrier
    model: cuda
    lang: cuda
    decidable: snippet
    set: round-5
    bug_lines: [750, 754]
    before_lines: [633, 800]
    after_lines: [633, 810]
    sketch:
      before: |
        __global__ void tally(const int* digits, int* bins, unsigned* done) {
          atomicAdd(&bins[digits[blockIdx.x * blockDim.x + threadIdx.x]], 1);
          __threadfence();
          bool closing = false;
          if (threadIdx.x == 0) closing = atomicAdd(done, 1u) + 1 == gridDim.x;
          if (__syncthreads_or(closing)) pick_bin(bins);
        }
      after: |
        __global__ void tally(const int* digits, int* bins, unsigned* done) {
          atomicAdd(&bins[digits[blockIdx.x * blockDim.x + threadIdx.x]], 1);
          __threadfence();
          __syncthreads();
          bool closing = false;
          if (threadIdx.x == 0) closing = atomicAdd(done, 1u) + 1 == gridDim.x;
          if (__syncthreads_or(closing)) pick_bin(bins);
        }
