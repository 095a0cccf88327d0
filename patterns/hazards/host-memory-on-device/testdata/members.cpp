struct Heat {
  Mesh* mesh;
  Kokkos::View<double*> t;
  std::vector<double> weights;
  KOKKOS_INLINE_FUNCTION void operator()(int i) const { t(i) = mesh->spacing; }  // want low "`mesh`"
  KOKKOS_INLINE_FUNCTION double weight(int i) const { return weights[i]; }  // want medium "`weights`"
};

void through_getter(Field& f, Kokkos::View<double*> out) {
  int n = f.layout()->cells;
  Kokkos::parallel_for(n, KOKKOS_LAMBDA(int i) { out(i) = f.layout()->width[0]; });  // want low "`f.layout()`"
}

void host_side(Vector& v, Kokkos::View<double*> out, int n) {
  auto x = v.getLocalViewHost(), y = v.getLocalViewDevice();
  Kokkos::parallel_for(n, KOKKOS_LAMBDA(int i) { out(i) = x(i) + y(i); });  // want low "`x`"
}
