repo: rapidsai/cuml
pr: 3642
commits:
  - fbd28aa083c88502422551113d2e5f4ce7b99550
date: '2021-03-23'
state: merged
title: Load a label only for samples that exist
summary: >-
  The softmax kernel guarded its score accesses but read the label of every row in the block, including the spare rows
  of the last one. Those now get a placeholder.
symptom: multinomial logistic regression reads past the labels array
sites:
  - path: cpp/src/glm/qn/glm_softmax.cuh
    commit: fbd28aa083c88502422551113d2e5f4ce7b99550
    hazard: missing-bounds-guard
    model: cuda
    lang: cuda
    decidable: snippet
    set: round-5
    bug_lines: [62, 62]
    before_lines: [43, 157]
    after_lines: [43, 161]
    sketch:
      before: |
        __global__ void target_scores(const float* scores, const int* targets, float* picked, int classes, int samples) {
          const int sample = blockIdx.x * blockDim.y + threadIdx.y;
          const int target = targets[sample];
          for (int c = threadIdx.x; c < classes; c += blockDim.x) {
            if (sample < samples && c == target) picked[sample] = scores[sample * classes + c];
          }
        }
      after: |
        __global__ void target_scores(const float* scores, const int* targets, float* picked, int classes, int samples) {
          const int sample = blockIdx.x * blockDim.y + threadIdx.y;
          const int target = sample < samples ? targets[sample] : -1;
          for (int c = threadIdx.x; c < classes; c += blockDim.x) {
            if (sample < samples && c == target) picked[sample] = scores[sample * classes + c];
          }
        }
