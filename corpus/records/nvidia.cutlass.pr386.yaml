repo: NVIDIA/cutlass
pr: 386
commits:
  - 288af365db7c665a251c0dc2b556d2d5ade1fd77
date: '2021-12-20'
state: merged
title: Wait for the last tile's epilogue before the next main loop
summary: >-
  The persistent grouped kernel overlays the main loop's and the epilogue's shared storage, and fast warps began loading
  the next tile while others still read the previous one. A barrier now precedes the main loop.
symptom: grouped GEMM occasionally gives wrong tiles when a block handles several
sites:
  - path: include/cutlass/gemm/kernel/gemm_grouped.h
    commit: 288af365db7c665a251c0dc2b556d2d5ade1fd77
    hazard: missing-barrier
    model: cuda
    lang: cuda
    decidable: file
    set: round-5
    bug_lines: [550, 555]
    before_lines: [456, 606]
    after_lines: [456, 609]
    sketch:
      before: |
        __global__ void many_products(const Job* jobs, int job_count) {
          __shared__ union { float operands[2048]; float results[2048]; } room;
          for (int j = blockIdx.x; j < job_count; j += gridDim.x) {
            room.operands[threadIdx.x] = jobs[j].input[threadIdx.x];
            __syncthreads();
            const float product = multiply(room.operands);
            __syncthreads();
            room.results[threadIdx.x] = product;
            __syncthreads();
            jobs[j].output[threadIdx.x] = room.results[blockDim.x - 1 - threadIdx.x];
          }
        }
      after: |
        __global__ void many_products(const Job* jobs, int job_count) {
          __shared__ union { float operands[2048]; float results[2048]; } room;
          for (int j = blockIdx.x; j < job_count; j += gridDim.x) {
            __syncthreads();
            room.operands[threadIdx.x] = jobs[j].input[threadIdx.x];
            __syncthreads();
            const float product = multiply(room.operands);
            __syncthreads();
            room.results[threadIdx.x] = product;
            __syncthreads();
            jobs[j].output[threadIdx.x] = room.results[blockDim.x - 1 - threadIdx.x];
          }
        }
