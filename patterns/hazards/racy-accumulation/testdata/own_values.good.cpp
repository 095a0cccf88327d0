struct Lens {
  mutable amrex::SmallMatrix<double, 2, 2> transfer{};
  AMREX_GPU_HOST_DEVICE void operator()(int i) const {
    transfer(0, 1) += lengths[i];
    out[i] = transfer(0, 1);
  }
};

struct Fold {
  double period;
  AMREX_GPU_HOST_DEVICE void operator()(int i) const {
    Pack folded = 0;
    simd::where(negative, folded) += period;
    out[i] = folded;
  }
};
