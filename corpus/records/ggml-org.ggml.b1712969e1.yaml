repo: ggml-org/ggml
commits:
  - b1712969e1e405ba8e8f9b73d54a9c3015fdc930
date: '2026-03-15'
state: merged
title: Alternate between two tiles in the transposing copy
summary: >-
  A block transposes several matrices through one shared tile, and nothing kept the next matrix's stores from overtaking
  reads of the last. The rounds now alternate between two tiles.
symptom: copying a transposed tensor occasionally gives wrong elements
sites:
  - path: src/ggml-cuda/cpy.cu
    commit: b1712969e1e405ba8e8f9b73d54a9c3015fdc930
    hazard: missing-barrier
    model: cuda
    lang: cuda
    decidable: snippet
    set: round-5
    bug_lines: [73, 74]
    before_lines: [42, 92]
    after_lines: [42, 95]
    sketch:
      before: |
        __global__ void flip_sheets(const float* from, float* to, int sheets) {
          __shared__ float patch[16][17];
          for (int s = 0; s < sheets; ++s) {
            const int cell = s * 256 + threadIdx.y * 16 + threadIdx.x;
            patch[threadIdx.y][threadIdx.x] = from[cell];
            __syncthreads();
            to[cell] = patch[threadIdx.x][threadIdx.y];
          }
        }
      after: |
        __global__ void flip_sheets(const float* from, float* to, int sheets) {
          __shared__ float patches[2][16][17];
          for (int s = 0; s < sheets; ++s) {
            auto patch = patches[s & 1];
            const int cell = s * 256 + threadIdx.y * 16 + threadIdx.x;
            patch[threadIdx.y][threadIdx.x] = from[cell];
            __syncthreads();
            to[cell] = patch[threadIdx.x][threadIdx.y];
          }
        }
