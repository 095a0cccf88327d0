repo: QMCPACK/qmcpack
pr: 4421
commits:
  - b91c16fd5ea4337c41045666aca0d1f7b3e14691
date: '2023-01-27'
state: merged
title: Put the number of positions on the grid's long axis
summary: >-
  The spline evaluation used one block row for each position, and the second grid axis ends at 65535. The two axes
  were exchanged in the launcher and the kernel.
symptom: orbital evaluation fails to launch for large batches of positions
sites:
  - path: src/einspline/multi_bspline_cuda_c_impl.h
    commit: b91c16fd5ea4337c41045666aca0d1f7b3e14691
    hazard: launch-config
    model: cuda
    lang: cuda
    decidable: snippet
    set: round-5
    bug_lines: [690, 690]
    before_lines: [673, 695]
    after_lines: [673, 695]
    sketch:
      before: |
        void sample_curves(const float* where, float* out, int curves, int points, cudaStream_t s) {
          const int width = 128;
          const int strips = (curves + width - 1) / width;
          dim3 shape(strips, points);
          sample_point_on_y<<<shape, width, 0, s>>>(where, out, curves);
        }
      after: |
        void sample_curves(const float* where, float* out, int curves, int points, cudaStream_t s) {
          const int width = 128;
          const int strips = (curves + width - 1) / width;
          dim3 shape(points, strips);
          sample_point_on_x<<<shape, width, 0, s>>>(where, out, curves);
        }
