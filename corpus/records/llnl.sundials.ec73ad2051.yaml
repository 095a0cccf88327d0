repo: LLNL/sundials
commits:
  - ec73ad2051a76fe7cd3962358326804651c2ccf0
date: '2018-08-09'
state: merged
title: Evaluate the constraint only for threads inside the vector
summary: >-
  The constraint test loaded two vectors before the index was compared with their length, so the last block read
  beyond them. The loads moved under the guard, where the mask is now also cleared.
symptom: constraint mask reads out of bounds when the length is no multiple of the block size
sites:
  - path: include/nvector/cuda/VectorKernels.cuh
    commit: ec73ad2051a76fe7cd3962358326804651c2ccf0
    hazard: missing-bounds-guard
    model: cuda
    lang: cuda
    decidable: snippet
    set: round-5
    bug_lines: [313, 314]
    before_lines: [301, 338]
    after_lines: [301, 342]
    sketch:
      before: |
        __global__ void flag_negative(const double* rule, const double* v, double* flag, int n) {
          int k = blockIdx.x * blockDim.x + threadIdx.x;
          bool broken = rule[k] * v[k] < 0.0;
          if (k < n && broken) {
            flag[k] = 1.0;
          }
        }
      after: |
        __global__ void flag_negative(const double* rule, const double* v, double* flag, int n) {
          int k = blockIdx.x * blockDim.x + threadIdx.x;
          if (k < n) {
            bool broken = rule[k] * v[k] < 0.0;
            flag[k] = broken ? 1.0 : 0.0;
          }
        }
