repo: ginkgo-project/ginkgo
commits:
  - ccd0dea89eaa8d48b1b9620600453f485f4fe459
date: '2021-12-10'
state: merged
title: Hand out rows in the order in which blocks start
summary: >-
  Threads of the triangular solve spun on results of earlier rows, with rows assigned by block number, so running
  blocks could wait for one that had not been scheduled. Each block now draws its rows from an atomic counter.
symptom: sparse triangular solve can hang on large systems
sites:
  - path: cuda/solver/common_trs_kernels.cuh
    commit: ccd0dea89eaa8d48b1b9620600453f485f4fe459
    hazard: broken-spin-lock
    model: cuda
    lang: cuda
    decidable: snippet
    set: round-5
    bug_lines: [440, 440]
    before_lines: [433, 476]
    after_lines: [441, 490]
    sketch:
      before: |
        __global__ void chain(volatile float* y, const int* parent, const float* w, int n) {
          int node = blockIdx.x * blockDim.x + threadIdx.x;
          if (node == 0 || node >= n) return;
          while (isnan(y[parent[node]])) {
          }
          y[node] = w[node] * y[parent[node]];
        }
      after: |
        __global__ void chain(volatile float* y, const int* parent, const float* w, int n, int* turn) {
          __shared__ int ticket;
          if (threadIdx.x == 0) ticket = atomicAdd(turn, 1);
          __syncthreads();
          int node = ticket * blockDim.x + threadIdx.x;
          if (node == 0 || node >= n) return;
          while (isnan(y[parent[node]])) {
          }
          y[node] = w[node] * y[parent[node]];
        }
