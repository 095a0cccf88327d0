repo: glotzerlab/hoomd-blue
commits:
  - 7671c94271ab4ab4dbefa7eebf307b0e8e77682c
date: '2015-09-21'
state: merged
title: Remove a look-ahead past the end of the exclusion list
summary: >-
  The loop loaded the next list entry one round early with no test, so the last round read beyond the list. Each entry
  is now loaded in the round that uses it.
symptom: illegal memory access in the mesh electrostatics with exclusions
sites:
  - path: libhoomd/cuda/PPPMForceGPU.cu
    commit: 7671c94271ab4ab4dbefa7eebf307b0e8e77682c
    hazard: missing-bounds-guard
    model: cuda
    lang: cuda
    decidable: snippet
    set: round-5
    bug_lines: [1083, 1083]
    before_lines: [1036, 1135]
    after_lines: [1036, 1131]
    sketch:
      before: |
        __global__ void add_partners(const int* list, const int* count, const float* q, float* out, int pitch) {
          int p = blockIdx.x * blockDim.x + threadIdx.x;
          if (p >= pitch) return;
          int ahead = list[p];
          for (int k = 0; k < count[p]; ++k) {
            int other = ahead;
            ahead = list[(k + 1) * pitch + p];
            out[p] += q[other];
          }
        }
      after: |
        __global__ void add_partners(const int* list, const int* count, const float* q, float* out, int pitch) {
          int p = blockIdx.x * blockDim.x + threadIdx.x;
          if (p >= pitch) return;
          for (int k = 0; k < count[p]; ++k) {
            int other = list[k * pitch + p];
            out[p] += q[other];
          }
        }
