repo: LLNL/RAJAPerf
pr: 271
commits:
  - f24bc7357dbdb5c6bb5a8e0425bd0b8dc3a6578e
date: '2022-11-01'
state: merged
title: Give each block its own slot for the minimum
summary: >-
  The first thread of every block compared its minimum with a single global record and replaced it, with no atomic.
  Blocks now write separate records, which the host combines.
symptom: location of the smallest element differs between runs
sites:
  - path: src/lcals/FIRST_MIN-Cuda.cpp
    commit: f24bc7357dbdb5c6bb5a8e0425bd0b8dc3a6578e
    hazard: racy-accumulation
    model: cuda
    lang: cuda
    decidable: snippet
    set: round-5
    bug_lines: [58, 59]
    before_lines: [30, 62]
    after_lines: [30, 62]
    sketch:
      before: |
        __global__ void lowest(const float* v, int n, Best* found) {
          Best mine = best_of_block(v, n);
          if (threadIdx.x == 0) {
            if (mine.value < found->value) *found = mine;
          }
        }
      after: |
        __global__ void lowest(const float* v, int n, Best* found) {
          Best mine = best_of_block(v, n);
          if (threadIdx.x == 0) {
            found[blockIdx.x] = mine;
          }
        }
