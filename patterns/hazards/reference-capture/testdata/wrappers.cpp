void project_wrapper(View x, int n) {
  kokkos_parallel_for("fill", n, [&](int i) { x(i) = 0; });  // want low "the lambda captures"
  Kokkos::fence();
}

void project_wrapper_fixed(View x, int n) {
  kokkos_parallel_for("fill", n, KOKKOS_LAMBDA(int i) { x(i) = 0; });
  Kokkos::fence();
}
