repo: dmlc/xgboost
pr: 10615
commits:
  - b2cae34a8ea110f7fb8a96cf4cc7b6e7ae95ddb0
date: '2024-07-23'
state: merged
title: Keep the histogram's matrix position in 64 bits
summary: >-
  The position of an entry, row times row stride plus feature, was stored in the 32-bit type meant for row numbers. One
  helper now computes it as a 64-bit value for all paths.
symptom: GPU histograms go wrong once the quantised matrix exceeds four billion entries
sites:
  - path: src/tree/gpu_hist/histogram.cu
    commit: b2cae34a8ea110f7fb8a96cf4cc7b6e7ae95ddb0
    hazard: index-overflow
    model: cuda
    lang: cuda
    decidable: project
    set: round-5
    bug_lines: [162, 163]
    before_lines: [127, 230]
    after_lines: [139, 241]
    sketch:
      before: |
        using RowId = uint32_t;
        __device__ int bin_of(const uint8_t* packed, RowId sample, size_t pitch, int attribute) {
          RowId where = sample * pitch + attribute;
          return packed[where];
        }
      after: |
        using RowId = uint32_t;
        __device__ int bin_of(const uint8_t* packed, RowId sample, size_t pitch, int attribute) {
          uint64_t where = sample * pitch + attribute;
          return packed[where];
        }
