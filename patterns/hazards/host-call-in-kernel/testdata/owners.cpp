void pressure(std::shared_ptr<Gas> gas, std::vector<int> species, Kokkos::View<double*> p) {
  const int count = species.size();
  Kokkos::parallel_for(p.extent(0), KOKKOS_LAMBDA(int i) {
    p(i) = gas->pressure(i) / count / p.size();  // want medium "`std::shared_ptr`"
    p(i) *= species.size();  // want medium "`std::vector`"
  });
}

void widths(amrex::Geometry const& geom, amrex::Box const& box, amrex::Array4<double> const& a, std::string mode) {
  const auto data = geom.data();
  amrex::ParallelFor(box, [=] AMREX_GPU_DEVICE(int i, int j, int k) {
    a(i, j, k) = geom.CellSize(0) + data.CellSize(0);  // want medium "`amrex::Geometry`"
    if (mode == "flat") a(i, j, k) = 0;  // want medium "compares"
  });
}

KOKKOS_FUNCTION void refuse(int rank) {
  KOKKOS_IF_ON_HOST(const auto text = std::to_string(rank); Kokkos::abort(text.c_str());)
  KOKKOS_IF_ON_DEVICE(std::to_string(rank);)  // want medium "`std::to_string`"
}
