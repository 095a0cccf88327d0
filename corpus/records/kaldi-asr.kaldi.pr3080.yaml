repo: kaldi-asr/kaldi
pr: 3080
commits:
  - bcfe3f8c5063e06b632e9b811a4b27531192558d
date: '2019-03-10'
state: merged
title: Replace the softmax's lockstep reduction with a library one
summary: >-
  The last steps of the row maximum and sum passed values between lanes through plain shared memory with no warp sync.
  CUB's block reduction does the work now.
symptom: softmax is unreliable on GPUs with independent thread scheduling
sites:
  - path: src/cudamatrix/cu-kernels.cu
    commit: bcfe3f8c5063e06b632e9b811a4b27531192558d
    hazard: warp-synchronous
    model: cuda
    lang: cuda
    decidable: snippet
    set: round-5
    bug_lines: [2512, 2516]
    before_lines: [2484, 2557]
    after_lines: [2487, 2532]
    sketch:
      before: |
        __global__ void row_peak(const float* rows, float* peaks) {
          const float own = rows[blockIdx.x * 64 + threadIdx.x];
          __shared__ float best[64];
          best[threadIdx.x] = own;
          __syncthreads();
          if (threadIdx.x < 32) {
            for (int gap = 32; gap >= 1; gap /= 2) best[threadIdx.x] = fmaxf(best[threadIdx.x], best[threadIdx.x + gap]);
          }
          if (threadIdx.x == 0) peaks[blockIdx.x] = best[0];
        }
      after: |
        __global__ void row_peak(const float* rows, float* peaks) {
          const float own = rows[blockIdx.x * 64 + threadIdx.x];
          __shared__ cub::BlockReduce<float, 64>::TempStorage room;
          const float top = cub::BlockReduce<float, 64>(room).Reduce(own, cub::Max());
          if (threadIdx.x == 0) peaks[blockIdx.x] = top;
        }
