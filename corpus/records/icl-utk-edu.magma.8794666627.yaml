repo: icl-utk-edu/magma
commits:
  - 879466662715ee6bf5ab66ab1c585f1445591d1c
date: '2015-12-30'
state: merged
title: Free the reflector buffer when only eigenvalues are wanted
summary: >-
  A device buffer was allocated for every call but released only in the branch that computes eigenvectors. The release
  was moved behind both branches.
symptom: device memory shrinks with each eigenvalue-only solve
sites:
  - path: src/zheevdx_2stage.cpp
    commit: 879466662715ee6bf5ab66ab1c585f1445591d1c
    hazard: mismatched-free
    model: cuda
    lang: cpp
    decidable: snippet
    set: round-5
    bug_lines: [542, 542]
    before_lines: [433, 547]
    after_lines: [436, 552]
    sketch:
      before: |
        void spectrum(double* a, double* values, int n, bool with_vectors) {
          double* factors;
          cudaMalloc(&factors, sizeof(double) * n * 64);
          to_band(a, n, factors);
          if (!with_vectors) {
            values_only(a, n, values);
          } else {
            values_and_vectors(a, n, values, factors);
            cudaFree(factors);
          }
        }
      after: |
        void spectrum(double* a, double* values, int n, bool with_vectors) {
          double* factors;
          cudaMalloc(&factors, sizeof(double) * n * 64);
          to_band(a, n, factors);
          if (!with_vectors) {
            values_only(a, n, values);
          } else {
            values_and_vectors(a, n, values, factors);
          }
          cudaFree(factors);
        }
