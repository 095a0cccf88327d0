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

void resized_then_added_to(int n, const int* cell) {
  Gpu::DeviceVector<int> counts;
  counts.resize(n);  // want high "holds garbage from line"
  int* c = counts.data();
  ParallelFor(n, [=] AMREX_GPU_DEVICE (int i) { Gpu::Atomic::Add(&c[cell[i]], 1); });
  Gpu::streamSynchronize();
}

void resized_then_added_to_fixed(int n, const int* cell) {
  Gpu::DeviceVector<int> counts;
  counts.resize(n, 0);
  int* c = counts.data();
  ParallelFor(n, [=] AMREX_GPU_DEVICE (int i) { Gpu::Atomic::Add(&c[cell[i]], 1); });
  Gpu::streamSynchronize();
}

void defined_then_added_to(const MultiFab& src) {
  MultiFab sum;
  sum.define(src.boxArray(), src.DistributionMap(), 1, 0);  // want high "holds garbage from line"
  sum.ParallelAdd(src);
}

void defined_then_added_to_fixed(const MultiFab& src) {
  MultiFab sum;
  sum.define(src.boxArray(), src.DistributionMap(), 1, 0);
  sum.setVal(0.0);
  sum.ParallelAdd(src);
}

void deposited_by_box(const MultiFab& src) {
  MultiFab sum(src.boxArray(), src.DistributionMap(), 1, 1);  // want high "holds garbage from line"
  for (MFIter mfi(sum); mfi.isValid(); ++mfi) {
    auto const& s = sum[mfi].array();
    ParallelFor(mfi.tilebox(), [=] AMREX_GPU_DEVICE (int i, int j, int k) { s(i,j,k) += 1.0; });
  }
}

void deposited_by_box_fixed(const MultiFab& src) {
  MultiFab sum(src.boxArray(), src.DistributionMap(), 1, 1);
  sum.setVal(0.0);
  for (MFIter mfi(sum); mfi.isValid(); ++mfi) {
    auto const& s = sum[mfi].array();
    ParallelFor(mfi.tilebox(), [=] AMREX_GPU_DEVICE (int i, int j, int k) { s(i,j,k) += 1.0; });
  }
}
