void Level::named_for_the_host(const Box& bx, Array4<Real> a) {
  const BCRec* bc = m_bcrec_h.data();  // want low
  ParallelFor(bx, [=] AMREX_GPU_DEVICE (int i, int j, int k) { a(i,j,k) = bc[0].lo(0); });
}

void Level::named_for_the_host_fixed(const Box& bx, Array4<Real> a) {
  const BCRec* bc = m_bcrec_d.data();
  ParallelFor(bx, [=] AMREX_GPU_DEVICE (int i, int j, int k) { a(i,j,k) = bc[0].lo(0); });
}

void pointer_to_object(MeshBlock* block, View u, int n) {
  Kokkos::parallel_for(n, KOKKOS_LAMBDA(int i) { u(i) *= block->gamma; });  // want low "the lambda copies only the"
}

void pointer_to_object_fixed(MeshBlock* block, View u, int n) {
  const double gamma = block->gamma;
  Kokkos::parallel_for(n, KOKKOS_LAMBDA(int i) { u(i) *= gamma; });
}

void pointer_to_fab(MultiFab& mf, MFIter& mfi, const Box& bx) {
  FArrayBox* fab = &mf[mfi];
  ParallelFor(bx, [=] AMREX_GPU_DEVICE (int i, int j, int k) { (*fab)(IntVect(i,j,k)) = 0; });  // miss medium
}

void pointer_to_fab_fixed(MultiFab& mf, MFIter& mfi, const Box& bx) {
  auto fab = mf.array(mfi);
  ParallelFor(bx, [=] AMREX_GPU_DEVICE (int i, int j, int k) { fab(i,j,k) = 0; });
}

void mirror_in_kernel(View x, int n) {
  auto x_host = Kokkos::create_mirror_view_and_copy(Kokkos::HostSpace(), x);
  Kokkos::parallel_for(n, KOKKOS_LAMBDA(int i) { x_host(i) = 0; });  // want high "`x_host` lies in host memory"
}

void mirror_in_kernel_fixed(View x, int n) {
  auto x_host = Kokkos::create_mirror_view_and_copy(Kokkos::HostSpace(), x);
  Kokkos::parallel_for(n, KOKKOS_LAMBDA(int i) { x(i) = 0; });
}

void Level::pointer_to_self(const Box& bx, Array4<Real> a) {
  auto* self = this;
  ParallelFor(bx, [=] AMREX_GPU_DEVICE (int i, int j, int k) { a(i,j,k) = self[0].gamma; });  // miss medium
}

void Level::pointer_to_self_fixed(const Box& bx, Array4<Real> a) {
  auto* self = device_copy();
  ParallelFor(bx, [=] AMREX_GPU_DEVICE (int i, int j, int k) { a(i,j,k) = self[0].gamma; });
}

void Level::class_option(const Box& bx, Array4<Real> a) {
  ParallelFor(bx, [=] AMREX_GPU_DEVICE (int i, int j, int k) { if (Radiation::comoving) a(i,j,k) = 0; });  // miss low
}

void Level::class_option_fixed(const Box& bx, Array4<Real> a) {
  const bool comoving = Radiation::comoving;
  ParallelFor(bx, [=] AMREX_GPU_DEVICE (int i, int j, int k) { if (comoving) a(i,j,k) = 0; });
}

void pointer_to_a_constructor(const Geometry& geom, int n) {
  const auto dx = geom.CellSize();  // want high "`dx` lies in host memory"
  ParallelFor(n, [=] AMREX_GPU_DEVICE (int i) { Stencil weights(i, dx); });
}

void pointer_to_a_constructor_fixed(const Geometry& geom, int n) {
  const auto dx = geom.CellSizeArray();
  ParallelFor(n, [=] AMREX_GPU_DEVICE (int i) { Stencil weights(i, dx); });
}

void built_into_a_functor(const std::vector<double>& coef, View u, int n) {
  Kokkos::parallel_for("scale", n, Scale(u, coef.data()));  // miss low
}

void built_into_a_functor_fixed(const std::vector<double>& coef, View u, int n) {
  Kokkos::parallel_for("scale", n, Scale(u, on_device(coef)));
}

void unmanaged_view(std::vector<double>& x, int n) {
  Kokkos::View<double*> wrapped(x.data(), n);
  Kokkos::parallel_for(n, KOKKOS_LAMBDA(int i) { wrapped(i) = 0; });  // want high "`wrapped`"
}

void unmanaged_view_fixed(std::vector<double>& x, int n) {
  Kokkos::View<double*, Kokkos::HostSpace> wrapped(x.data(), n);
  Kokkos::parallel_for(Kokkos::RangePolicy<Kokkos::Serial>(0, n), KOKKOS_LAMBDA(int i) { wrapped(i) = 0; });
}
