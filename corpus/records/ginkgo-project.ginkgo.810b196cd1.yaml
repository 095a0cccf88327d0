repo: ginkgo-project/ginkgo
commits:
  - 810b196cd180dc5786c0f91240edbaf3aeecce1b
date: '2019-10-20'
state: merged
title: Synchronise the warp between clearing and filling its scratch row
summary: >-
  Lanes cleared a scratch row, scattered values into other lanes' slots and read it back, with a warp barrier only
  before the read. Barriers were added after the clearing and after the read.
symptom: race checker reports hazards in the block Jacobi set-up
sites:
  - path: cuda/components/diagonal_block_manipulation.cuh
    commit: 810b196cd180dc5786c0f91240edbaf3aeecce1b
    hazard: warp-synchronous
    model: cuda
    lang: cuda
    decidable: snippet
    set: round-5
    bug_lines: [84, 97]
    before_lines: [52, 106]
    after_lines: [52, 108]
    sketch:
      before: |
        __device__ void densify(const int* at, const float* v, int rows, float* dense, float* scratch) {
          auto lanes = cooperative_groups::tiled_partition<32>(cooperative_groups::this_thread_block());
          for (int r = 0; r < rows; ++r) {
            scratch[threadIdx.x] = 0.0f;
            int slot = at[r * 32 + threadIdx.x];
            if (slot >= 0) scratch[slot] = v[r * 32 + threadIdx.x];
            lanes.sync();
            dense[r * 32 + threadIdx.x] = scratch[threadIdx.x];
          }
        }
      after: |
        __device__ void densify(const int* at, const float* v, int rows, float* dense, float* scratch) {
          auto lanes = cooperative_groups::tiled_partition<32>(cooperative_groups::this_thread_block());
          for (int r = 0; r < rows; ++r) {
            scratch[threadIdx.x] = 0.0f;
            lanes.sync();
            int slot = at[r * 32 + threadIdx.x];
            if (slot >= 0) scratch[slot] = v[r * 32 + threadIdx.x];
            lanes.sync();
            dense[r * 32 + threadIdx.x] = scratch[threadIdx.x];
            lanes.sync();
          }
        }
