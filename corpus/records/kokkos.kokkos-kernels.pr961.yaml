repo: kokkos/kokkos-kernels
pr: 961
commits:
  - 4c3c0907227863f1e517aa0e4581185e599ad3f9
date: '2021-05-06'
state: merged
title: Bound the column loop of threads that start past the matrix
summary: >-
  Each group of threads left its column loop only on reaching the exact column count, so a group whose first column
  lay beyond it read outside the matrix. The loop now runs while the column is below the count.
symptom: matrix-vector product reads invalid memory for some narrow matrices
sites:
  - path: src/blas/impl/KokkosBlas2_gemv_impl.hpp
    commit: 4c3c0907227863f1e517aa0e4581185e599ad3f9
    hazard: missing-bounds-guard
    model: kokkos
    lang: cpp
    decidable: snippet
    set: round-5
    bug_lines: [553, 556]
    before_lines: [532, 575]
    after_lines: [532, 573]
    sketch:
      before: |
        void chunk_sums(Kokkos::View<double*> v, Kokkos::View<double*> part, int chunk) {
          Kokkos::parallel_for(part.extent(0), KOKKOS_LAMBDA(int p) {
            double s = 0;
            for (size_t k = p * chunk; k < (p + 1) * chunk; ++k) {
              if (k == v.extent(0)) break;
              s += v(k);
            }
            part(p) = s;
          });
        }
      after: |
        void chunk_sums(Kokkos::View<double*> v, Kokkos::View<double*> part, int chunk) {
          Kokkos::parallel_for(part.extent(0), KOKKOS_LAMBDA(int p) {
            double s = 0;
            for (size_t k = p * chunk; k < (p + 1) * chunk; ++k) {
              if (k >= v.extent(0)) break;
              s += v(k);
            }
            part(p) = s;
          });
        }
