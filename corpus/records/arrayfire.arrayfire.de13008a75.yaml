repo: arrayfire/arrayfire
commits:
  - de13008a759fd36b1b9e0b53fdb48d11d7b5d28a
date: '2019-05-12'
state: merged
title: Destroy the sparse matrix descriptor
summary: >-
  Each sparse addition created a cuSPARSE descriptor and never destroyed it. An owning wrapper now releases it at the
  end of the call.
symptom: memory grows with every sum of two sparse arrays
sites:
  - path: src/backend/cuda/sparse_arith.cu
    commit: de13008a759fd36b1b9e0b53fdb48d11d7b5d28a
    hazard: mismatched-free
    model: cuda
    lang: cuda
    decidable: snippet
    set: round-5
    bug_lines: [144, 145]
    before_lines: [138, 194]
    after_lines: [138, 194]
    sketch:
      before: |
        int count_union(cusparseHandle_t library, const Csr& a, const Csr& b, int* offsets) {
          cusparseMatDescr_t form;
          CHECK(cusparseCreateMatDescr(&form));
          const int entries = merged_entries(library, form, a, b, offsets);
          return entries;
        }
      after: |
        int count_union(cusparseHandle_t library, const Csr& a, const Csr& b, int* offsets) {
          cusparseMatDescr_t form;
          CHECK(cusparseCreateMatDescr(&form));
          const int entries = merged_entries(library, form, a, b, offsets);
          CHECK(cusparseDestroyMatDescr(form));
          return entries;
        }
