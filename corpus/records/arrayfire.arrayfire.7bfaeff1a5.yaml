repo: arrayfire/arrayfire
commits:
  - 7bfaeff1a56ea88e07dc7c8a72ab2e7468acd143
date: '2019-12-20'
state: merged
title: Stop the keyed scan's broadcast at the row's end
summary: >-
  The loop that adds earlier blocks' totals was limited by a segment boundary that can lie beyond the row, and by
  nothing else on that axis. It now also tests the row's length.
symptom: scan by key writes past the end of its output
sites:
  - path: src/backend/cuda/kernel/scan_first_by_key.cuh
    commit: 7bfaeff1a56ea88e07dc7c8a72ab2e7468acd143
    hazard: missing-bounds-guard
    model: cuda
    lang: cuda
    decidable: snippet
    set: round-5
    bug_lines: [304, 305]
    before_lines: [271, 307]
    after_lines: [271, 309]
    sketch:
      before: |
        __global__ void add_carry(float* sums, const float* carries, const int* segment_end, int length, int rounds) {
          const int stop = segment_end[blockIdx.x];
          int at = blockIdx.x * blockDim.x * rounds + threadIdx.x;
          for (int r = 0; r < rounds && at < stop; ++r) {
            sums[at] += carries[blockIdx.x];
            at += blockDim.x;
          }
        }
      after: |
        __global__ void add_carry(float* sums, const float* carries, const int* segment_end, int length, int rounds) {
          const int stop = segment_end[blockIdx.x];
          int at = blockIdx.x * blockDim.x * rounds + threadIdx.x;
          for (int r = 0; r < rounds && at < min(stop, length); ++r) {
            sums[at] += carries[blockIdx.x];
            at += blockDim.x;
          }
        }
