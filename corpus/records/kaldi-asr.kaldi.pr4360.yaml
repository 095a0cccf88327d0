repo: kaldi-asr/kaldi
pr: 4360
commits:
  - 031fcb2baa1e4e050935d4d913d8b5070f975c7b
date: '2020-12-02'
state: merged
title: Reject the frame one past a chunk's end
summary: >-
  Two feature kernels returned only for frames above the chunk's count, so the block whose number equals the count still
  read and wrote. The tests now include equality.
symptom: batched online features touch one frame too many
sites:
  - path: src/cudafeat/feature-online-batched-spectral-cuda-kernels.cu
    commit: 031fcb2baa1e4e050935d4d913d8b5070f975c7b
    hazard: missing-bounds-guard
    model: cuda
    lang: cuda
    decidable: snippet
    set: round-5
    bug_lines: [101, 101]
    before_lines: [91, 124]
    after_lines: [91, 124]
    sketch:
      before: |
        __global__ void weigh_bands(const Channel* channels, float* bands, const float* gain, int width) {
          const Channel mine = channels[blockIdx.y];
          const int step = blockIdx.x;
          if (step > mine.step_count) return;
          bands[mine.start + step * width + threadIdx.x] *= gain[threadIdx.x];
        }
      after: |
        __global__ void weigh_bands(const Channel* channels, float* bands, const float* gain, int width) {
          const Channel mine = channels[blockIdx.y];
          const int step = blockIdx.x;
          if (step >= mine.step_count) return;
          bands[mine.start + step * width + threadIdx.x] *= gain[threadIdx.x];
        }
