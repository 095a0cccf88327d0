void shift(int n) {
  int* from = pool::allocate<int>(n);
  int* to = pool::allocate<int>(n);
  RAJA::View<int, RAJA::Layout<1>> source(from, n), target(to, n), same(from, n);
  RAJA::forall<RAJA::cuda_exec<256>>(cells, [=] RAJA_DEVICE(int i) { target(i) = source(i + 1); });
  RAJA::forall<RAJA::cuda_exec<256>>(cells, [=] RAJA_DEVICE(int i) { same(i) = source(i + 1); });  // want near
}
