void centres(amrex::Box const& box, amrex::Array4<double> const& r) {
  amrex::ParallelFor(box, [=] AMREX_GPU_DEVICE(int i, int j, int k) {
    geometry::Vector centre(i, j, k);
    r(i, j, k) = centre.length();
    Vector<double> scratch(i);  // want high "`scratch`"
  });
}
