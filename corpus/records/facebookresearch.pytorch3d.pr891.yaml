repo: facebookresearch/pytorch3d
pr: 891
commits:
  - 29417d1f9b181f907f7e3729791a43554f3bbf56
date: '2021-10-22'
state: merged
title: Floor the divisor of the perspective correction
summary: >-
  Three depth-weighted barycentric terms were divided by their sum, which can be zero. The sum now has a small floor in
  the forward and backward functions.
symptom: mesh rendering with perspective correction produces NaN
sites:
  - path: pytorch3d/csrc/utils/geometry_utils.cuh
    commit: 29417d1f9b181f907f7e3729791a43554f3bbf56
    hazard: degenerate-normalizer
    model: cuda
    lang: cuda
    decidable: snippet
    set: round-5
    bug_lines: [180, 183]
    before_lines: [172, 185]
    after_lines: [172, 185]
    sketch:
      before: |
        __device__ float2 blend_shares(float2 raw, float near_depth, float far_depth) {
          const float first = raw.x * far_depth, second = raw.y * near_depth;
          const float whole = first + second;
          return make_float2(first / whole, second / whole);
        }
      after: |
        __device__ float2 blend_shares(float2 raw, float near_depth, float far_depth) {
          const float first = raw.x * far_depth, second = raw.y * near_depth;
          const float whole = fmaxf(first + second, 1e-8f);
          return make_float2(first / whole, second / whole);
        }
