repo: icl-utk-edu/magma
commits:
  - c959294484eb77d2d2dc980d2fb39decb76594c1
date: '2012-09-03'
state: merged
title: Return early when there is nothing to swap
summary: >-
  With a length of zero the rounded-up block count was zero, and the launch of the row swap failed. The routine now
  returns first.
symptom: invalid configuration error from a row swap of an empty panel
sites:
  - path: magmablas/zswapblk.cu
    commit: c959294484eb77d2d2dc980d2fb39decb76594c1
    hazard: launch-config
    model: cuda
    lang: cuda
    decidable: snippet
    set: round-5
    bug_lines: [79, 79]
    before_lines: [71, 113]
    after_lines: [71, 117]
    sketch:
      before: |
        void exchange_rows(double* a, double* b, int length, const int* with, int swaps, cudaStream_t q) {
          dim3 tiles((length + 63) / 64);
          for (int s = 0; s < swaps; ++s) {
            exchange<<<tiles, 64, 0, q>>>(a, b, length, s, with[s]);
          }
        }
      after: |
        void exchange_rows(double* a, double* b, int length, const int* with, int swaps, cudaStream_t q) {
          dim3 tiles((length + 63) / 64);
          if (length == 0) return;
          for (int s = 0; s < swaps; ++s) {
            exchange<<<tiles, 64, 0, q>>>(a, b, length, s, with[s]);
          }
        }
