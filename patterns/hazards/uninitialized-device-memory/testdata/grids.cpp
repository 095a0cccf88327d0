void fresh_multifab(const MultiFab& src) {
  MultiFab sum(src.boxArray(), src.DistributionMap(), 1, 0);  // want high "holds garbage from line"
  MultiFab::Add(sum, src, 0, 0, 1, 0);
}

void fresh_multifab_fixed(const MultiFab& src) {
  MultiFab sum(src.boxArray(), src.DistributionMap(), 1, 0);
  sum.setVal(0.0);
  MultiFab::Add(sum, src, 0, 0, 1, 0);
}

void fresh_fab(const Box& bx, Array4<Real const> a) {
  FArrayBox rho(bx, 1, The_Async_Arena());  // want high "holds garbage from line"
  auto const& r = rho.array();
  ParallelFor(bx, [=] AMREX_GPU_DEVICE (int i, int j, int k) { Gpu::Atomic::Add(&r(i,j,0), a(i,j,k)); });
}

void fresh_fab_fixed(const Box& bx, Array4<Real const> a) {
  FArrayBox rho(bx, 1, The_Async_Arena());
  rho.setVal<RunOn::Device>(0.0);
  auto const& r = rho.array();
  ParallelFor(bx, [=] AMREX_GPU_DEVICE (int i, int j, int k) { Gpu::Atomic::Add(&r(i,j,0), a(i,j,k)); });
}
