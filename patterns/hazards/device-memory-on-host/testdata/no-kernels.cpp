void triad(const Kokkos::View<float*>& a, const Kokkos::View<float*, Kokkos::CudaSpace>& b, int n) {
  for (int i = 0; i < n; i++) a(i) = 1;  // want low "`a`"
  for (int i = 0; i < n; i++) b(i) = 1;  // want high "`b`"
}
