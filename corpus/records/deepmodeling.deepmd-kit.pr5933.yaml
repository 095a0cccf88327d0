repo: deepmodeling/deepmd-kit
pr: 5933
commits:
  - f5d28f90ef1a181c804450a0e2fd61013077b254
date: '2026-07-31'
state: merged
title: Give every wavefront the same number of barriers
summary: >-
  A loop that starts at the warp's number held a sync helper that is a block barrier on ROCm, so a partial last tile
  left some wavefronts out. All now walk whole tiles and mask the work.
symptom: compressed model gradient hangs on AMD GPUs for some neighbour counts
sites:
  - path: source/lib/src/gpu/tabulate.cu
    commit: f5d28f90ef1a181c804450a0e2fd61013077b254
    hazard: divergent-collective
    model: hip
    lang: cuda
    decidable: file
    set: round-5
    bug_lines: [692, 692]
    before_lines: [646, 701]
    after_lines: [646, 709]
    sketch:
      before: |
        __global__ void pair_slopes(const float* table, float* slopes, int pairs) {
          const int wave = threadIdx.x / warpSize;
          for (int p = wave; p < pairs; p += 4) {
            float part = lane_share(table, p);
            __syncthreads();
            store_wave_total(slopes, p, part);
          }
        }
      after: |
        __global__ void pair_slopes(const float* table, float* slopes, int pairs) {
          const int wave = threadIdx.x / warpSize;
          for (int first = 0; first < pairs; first += 4) {
            const int p = first + wave;
            float part = p < pairs ? lane_share(table, p) : 0.f;
            __syncthreads();
            if (p < pairs) store_wave_total(slopes, p, part);
          }
        }
