void fill(Kokkos::View<double*> a, int rows, int width) {
  Kokkos::parallel_for(rows, KOKKOS_LAMBDA(int row) {
    const size_t start = row * width; // want medium
    const size_t safe = size_t(row) * width;
    a(start) = a(safe);
  });
}

void flat_view(int rows, int width) {
  Kokkos::View<double*> all("all", rows * width);  // want low "an allocation"
}
