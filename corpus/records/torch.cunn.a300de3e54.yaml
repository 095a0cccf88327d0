repo: torch/cunn
commits:
  - a300de3e546be9de1a88dee1b31b7eaaad03047f
date: '2015-07-09'
state: merged
title: Count the pooling blocks before capping the block size
summary: >-
  The thread count was capped first and the number of blocks derived from the capped value, so there was always one
  block and outputs past its size were never computed. The cap now comes last.
symptom: temporal max pooling is wrong for sequences of more than 1024 outputs
sites:
  - path: TemporalMaxPooling.cu
    commit: a300de3e546be9de1a88dee1b31b7eaaad03047f
    hazard: launch-config
    model: cuda
    lang: cuda
    decidable: snippet
    set: round-5
    bug_lines: [138, 139]
    before_lines: [76, 152]
    after_lines: [76, 152]
    sketch:
      before: |
        void pool_series(const float* series, float* peaks, int outputs) {
          int width = outputs;
          int pieces = 1;
          if (width > 512) {
            width = 512;
            pieces = (width + 511) / 512;
          }
          one_peak_each<<<pieces, width>>>(series, peaks, outputs);
        }
      after: |
        void pool_series(const float* series, float* peaks, int outputs) {
          int width = outputs;
          int pieces = 1;
          if (width > 512) {
            pieces = (width + 511) / 512;
            width = 512;
          }
          one_peak_each<<<pieces, width>>>(series, peaks, outputs);
        }
