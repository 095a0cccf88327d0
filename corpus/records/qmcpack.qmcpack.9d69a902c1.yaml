repo: QMCPACK/qmcpack
commits:
  - 9d69a902c1df6f8e689933eb2d5f5d094a6be829
date: '2012-07-10'
state: merged
title: Let every thread read the pivot before it is cleared
summary: >-
  All threads read the pivot from a shared row, and in the next statement its owner set that slot to zero. A barrier
  now separates the reads from the write.
symptom: batched matrix inversion sometimes returns infinities
sites:
  - path: src/Numerics/CUDA/cuda_inverse.cu
    commit: 9d69a902c1df6f8e689933eb2d5f5d094a6be829
    hazard: missing-barrier
    model: cuda
    lang: cuda
    decidable: snippet
    set: round-5
    bug_lines: [818, 819]
    before_lines: [765, 842]
    after_lines: [765, 843]
    sketch:
      before: |
        __global__ void scale_by_lead(float* m, int lead) {
          __shared__ float line[128];
          line[threadIdx.x] = m[threadIdx.x];
          __syncthreads();
          float factor = 1.0f / line[lead];
          if (threadIdx.x == lead) line[lead] = 0.0f;
          __syncthreads();
          m[threadIdx.x] = factor * line[threadIdx.x];
        }
      after: |
        __global__ void scale_by_lead(float* m, int lead) {
          __shared__ float line[128];
          line[threadIdx.x] = m[threadIdx.x];
          __syncthreads();
          float factor = 1.0f / line[lead];
          __syncthreads();
          if (threadIdx.x == lead) line[lead] = 0.0f;
          __syncthreads();
          m[threadIdx.x] = factor * line[threadIdx.x];
        }
