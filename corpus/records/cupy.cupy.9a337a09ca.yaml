repo: cupy/cupy
commits:
  - 9a337a09ca5f9e7458ee0900107a153f51383f3d
date: '2023-06-04'
state: merged
title: Clamp the row link in the distance transform
summary: >-
  A row number taken from a linked entry is negative when the column has no site, and was used for a load although later
  uses test its sign. It is now clamped at zero.
symptom: Euclidean distance transform reads out of bounds for columns with no feature
sites:
  - path: cupyx/scipy/ndimage/cuda/pba_kernels_2d.h
    commit: 9a337a09ca5f9e7458ee0900107a153f51383f3d
    hazard: sentinel-index
    model: cuda
    lang: cuda
    decidable: snippet
    set: round-5
    bug_lines: [585, 586]
    before_lines: [569, 629]
    after_lines: [569, 629]
    sketch:
      before: |
        __global__ void nearest_site(const int2* chain, int* owner, int side) {
          const int column = blockIdx.x * blockDim.x + threadIdx.x;
          int2 node = chain[(side - 1) * side + column];
          if (node.x == EMPTY) node = chain[node.y * side + column];
          while (node.y >= 0) node = chain[node.y * side + column];
          owner[column] = node.x;
        }
      after: |
        __global__ void nearest_site(const int2* chain, int* owner, int side) {
          const int column = blockIdx.x * blockDim.x + threadIdx.x;
          int2 node = chain[(side - 1) * side + column];
          if (node.x == EMPTY) node = chain[max(node.y, 0) * side + column];
          while (node.y >= 0) node = chain[node.y * side + column];
          owner[column] = node.x;
        }
