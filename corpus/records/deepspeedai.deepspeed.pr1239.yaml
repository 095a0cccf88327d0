repo: deepspeedai/DeepSpeed
pr: 1239
commits:
  - bfe7f0db2a02d613d5820c5d714d8de106ab9b5a
date: '2021-07-28'
state: merged
title: Put the softmax rows on the grid's first axis
summary: >-
  The launcher placed heads times sequence length on grid y, which stops at 65535, and the small batch on x. The two
  axes were exchanged in the launchers and kernels.
symptom: attention softmax fails with invalid configuration for long sequences and many heads
sites:
  - path: csrc/transformer/softmax_kernels.cu
    commit: bfe7f0db2a02d613d5820c5d714d8de106ab9b5a
    hazard: launch-config
    model: cuda
    lang: cuda
    decidable: snippet
    set: round-5
    bug_lines: [305, 305]
    before_lines: [292, 360]
    after_lines: [306, 369]
    sketch:
      before: |
        void normalise_scores(float* scores, int samples, int groups, int tokens, cudaStream_t queue) {
          const int lines = groups * tokens;
          dim3 layout(samples, lines);
          normalise_line<<<layout, 128, 0, queue>>>(scores, tokens);
        }
      after: |
        void normalise_scores(float* scores, int samples, int groups, int tokens, cudaStream_t queue) {
          const int lines = groups * tokens;
          dim3 layout(lines, samples);
          normalise_line<<<layout, 128, 0, queue>>>(scores, tokens);
        }
