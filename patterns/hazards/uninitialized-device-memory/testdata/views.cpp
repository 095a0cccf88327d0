void assigned_view(int n, Index cell) {
  Kokkos::View<int*> counts;
  counts = Kokkos::View<int*>(Kokkos::view_alloc("counts", Kokkos::WithoutInitializing), n);  // want high "holds garbage from line"
  Kokkos::parallel_for(n, KOKKOS_LAMBDA(int i) { Kokkos::atomic_add(&counts(cell(i)), 1); });
}

void assigned_view_fixed(int n, Index cell) {
  Kokkos::View<int*> counts;
  counts = Kokkos::View<int*>("counts", n);
  Kokkos::parallel_for(n, KOKKOS_LAMBDA(int i) { Kokkos::atomic_add(&counts(cell(i)), 1); });
}

void write_access(Vector& y, int n) {
  auto d = Reshape(y.Write(), n, 2);  // want high "holds garbage from line"
  mfem::forall(n, [=] MFEM_HOST_DEVICE (int i) { d(i, 0) += 1.0; });
}

void write_access_fixed(Vector& y, int n) {
  auto d = Reshape(y.ReadWrite(), n, 2);
  mfem::forall(n, [=] MFEM_HOST_DEVICE (int i) { d(i, 0) += 1.0; });
}
