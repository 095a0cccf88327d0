repo: open-mmlab/mmcv
pr: 1891
commits:
  - 30057a61132e64978eb83e660b31d1841e8a8fec
date: '2022-04-27'
state: merged
title: Stage labelled boxes with the stride that the shared array has
summary: >-
  The shared array had room for five values a box, but the multi-label branch stored six with a stride of six and ran
  past its end. It now stages only the five geometric values.
symptom: rotated NMS with labels raises an illegal memory access
sites:
  - path: mmcv/ops/csrc/common/cuda/nms_rotated_cuda.cuh
    commit: 30057a61132e64978eb83e660b31d1841e8a8fec
    hazard: shared-memory-layout
    model: cuda
    lang: cuda
    decidable: snippet
    set: round-5
    bug_lines: [44, 57]
    before_lines: [22, 133]
    after_lines: [22, 131]
    sketch:
      before: |
        __global__ void close_pairs(const float* points, int* hits) {
          __shared__ float staged[64 * 3];
          const float* mine = points + (blockIdx.x * 64 + threadIdx.x) * 4;
          for (int c = 0; c < 4; ++c) staged[threadIdx.x * 4 + c] = mine[c];
          __syncthreads();
          hits[blockIdx.x * 64 + threadIdx.x] = count_near(mine, staged, 4);
        }
      after: |
        __global__ void close_pairs(const float* points, int* hits) {
          __shared__ float staged[64 * 3];
          const float* mine = points + (blockIdx.x * 64 + threadIdx.x) * 4;
          for (int c = 0; c < 3; ++c) staged[threadIdx.x * 3 + c] = mine[c];
          __syncthreads();
          hits[blockIdx.x * 64 + threadIdx.x] = count_near(mine, staged, 3);
        }
