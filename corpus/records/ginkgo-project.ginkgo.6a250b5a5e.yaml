repo: ginkgo-project/ginkgo
commits:
  - 6a250b5a5e89ce0484ccd3ccfe7965ce225df887
date: '2018-05-20'
state: merged
title: Stop one entry earlier in the coordinate product
summary: >-
  The tests that protect the tail of the entry list let an index equal to its length through, and the first row was
  loaded with no test of the lane's own index. All loads now require an index below the length.
symptom: memory checker reports invalid reads in a sparse matrix-vector product
sites:
  - path: gpu/matrix/coo_kernels.cu
    commit: 6a250b5a5e89ce0484ccd3ccfe7965ce225df887
    hazard: missing-bounds-guard
    model: cuda
    lang: cuda
    decidable: snippet
    set: round-5
    bug_lines: [171, 175]
    before_lines: [154, 198]
    after_lines: [154, 198]
    sketch:
      before: |
        __global__ void weigh_entries(const float* w, const int* from, const float* x, float* sum, int entries) {
          int e = blockIdx.x * blockDim.x + threadIdx.x;
          float term = (e > entries) ? 0.0f : w[e] * x[from[e]];
          term = warp_total(term);
          if (threadIdx.x % 32 == 0) atomicAdd(sum, term);
        }
      after: |
        __global__ void weigh_entries(const float* w, const int* from, const float* x, float* sum, int entries) {
          int e = blockIdx.x * blockDim.x + threadIdx.x;
          float term = (e < entries) ? w[e] * x[from[e]] : 0.0f;
          term = warp_total(term);
          if (threadIdx.x % 32 == 0) atomicAdd(sum, term);
        }
