#include <Kokkos_Core.hpp>

void one_too_many(int n) {
  Kokkos::View<double*> x("x", n);
  Kokkos::parallel_for(n + 1, KOKKOS_LAMBDA(int i) { x(i) = 1; });  // want high "past the end of `x`"
}

void next_of_last(int n) {
  Kokkos::View<double*> x("x", n), slope("slope", n);
  Kokkos::parallel_for(n, KOKKOS_LAMBDA(int i) { slope(i) = x(i + 1) - x(i); });  // want high "past the end of `x`"
}

void raw_memory(int n) {
  double* x;
  cudaMalloc(&x, n * sizeof(double));
  Kokkos::parallel_for(n + 1, KOKKOS_LAMBDA(int i) { x[i] = 1; });  // want high "past the end of `x`"
  cudaFree(x);
}

void within(int n) {
  Kokkos::View<double*> x("x", n), faces("faces", n + 1), later("later", n);
  Kokkos::realloc(later, n + 1);
  Kokkos::parallel_for(n, KOKKOS_LAMBDA(int i) { x(i) = faces(i + 1) - later(i + 1); });
  Kokkos::parallel_for(n + 1, KOKKOS_LAMBDA(int i) { faces(i) = i < n ? x(i) : 0; });
}
