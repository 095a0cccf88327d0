repo: open-mmlab/mmcv
pr: 1958
commits:
  - 8708851eca17ad5d61307d7a08b702ad3e77bb4e
date: '2022-05-14'
state: merged
title: Compile the half-precision overlap code only where it exists
summary: >-
  Device helpers used half arithmetic intrinsics with no test of the architecture, though these need compute capability
  5.3. They are now inside a version test.
symptom: build fails with undefined half intrinsics for older GPU targets
sites:
  - path: mmcv/ops/csrc/common/cuda/bbox_overlaps_cuda_kernel.cuh
    commit: 8708851eca17ad5d61307d7a08b702ad3e77bb4e
    hazard: arch-guard
    model: cuda
    lang: cuda
    decidable: snippet
    set: round-5
    bug_lines: [94, 96]
    before_lines: [91, 143]
    after_lines: [91, 145]
    sketch:
      before: |
        __device__ __half span_squared(__half from, __half to) {
          const __half span = __hsub(to, from);
          const __half squared = __hmul(span, span);
          return squared;
        }
      after: |
        #if __CUDA_ARCH__ >= 530
        __device__ __half span_squared(__half from, __half to) {
          const __half span = __hsub(to, from);
          const __half squared = __hmul(span, span);
          return squared;
        }
        #endif
