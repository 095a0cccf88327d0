repo: deepmodeling/deepmd-kit
pr: 828
commits:
  - 914c054270151d85ed1e7781fb897027dccedd44
date: '2021-07-06'
state: merged
title: Skip the activation launch for an empty input
summary: >-
  With no elements the rounded-up block count is zero, which is not a valid grid. The launchers now return early.
symptom: GELU on ROCm reports an invalid configuration for an empty tensor
sites:
  - path: source/lib/src/rocm/gelu.hip.cu
    commit: 914c054270151d85ed1e7781fb897027dccedd44
    hazard: launch-config
    model: hip
    lang: cuda
    decidable: snippet
    set: round-5
    bug_lines: [60, 62]
    before_lines: [53, 63]
    after_lines: [53, 67]
    sketch:
      before: |
        void soften(float* values, int length) {
          const int groups = (length + 511) / 512;
          hipLaunchKernelGGL(soften_each, dim3(groups), dim3(512), 0, 0, values, length);
          HIP_CHECK(hipGetLastError());
        }
      after: |
        void soften(float* values, int length) {
          if (length < 1) return;
          const int groups = (length + 511) / 512;
          hipLaunchKernelGGL(soften_each, dim3(groups), dim3(512), 0, 0, values, length);
          HIP_CHECK(hipGetLastError());
        }
