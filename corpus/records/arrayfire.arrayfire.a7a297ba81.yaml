repo: arrayfire/arrayfire
commits:
  - a7a297ba814743a696b3c113df5444193f9cab27
date: '2016-06-16'
state: merged
title: Read the carried flag before the last thread replaces it
summary: >-
  The first thread tested the previous round's shared flag while the last thread could already be storing the new one. A
  barrier now separates the two.
symptom: scan by key sometimes places a segment boundary wrongly
sites:
  - path: src/backend/cuda/kernel/scan_first_by_key_impl.hpp
    commit: a7a297ba814743a696b3c113df5444193f9cab27
    hazard: missing-barrier
    model: cuda
    lang: cuda
    decidable: snippet
    set: round-5
    bug_lines: [145, 157]
    before_lines: [32, 168]
    after_lines: [32, 169]
    sketch:
      before: |
        __global__ void first_break(const char* marks, int* found, int rounds) {
          __shared__ char seen;
          if (threadIdx.x == 0) seen = 0;
          __syncthreads();
          for (int r = 0; r < rounds; ++r) {
            const char mark = marks[r * blockDim.x + threadIdx.x];
            if (threadIdx.x == 0 && mark && !seen) found[blockIdx.x] = r;
            if (threadIdx.x == blockDim.x - 1) seen = mark;
            __syncthreads();
          }
        }
      after: |
        __global__ void first_break(const char* marks, int* found, int rounds) {
          __shared__ char seen;
          if (threadIdx.x == 0) seen = 0;
          __syncthreads();
          for (int r = 0; r < rounds; ++r) {
            const char mark = marks[r * blockDim.x + threadIdx.x];
            if (threadIdx.x == 0 && mark && !seen) found[blockIdx.x] = r;
            __syncthreads();
            if (threadIdx.x == blockDim.x - 1) seen = mark;
            __syncthreads();
          }
        }
