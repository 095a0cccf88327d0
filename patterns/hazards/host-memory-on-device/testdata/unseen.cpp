struct Limits { double floor; };
Limits limits;

void aliases(Kokkos::View<double*> rho, int n) {
  auto& mine = limits;
  Kokkos::parallel_for(n, KOKKOS_LAMBDA(int i) { rho(i) = mine.floor; });
  Kokkos::parallel_for(n, KOKKOS_LAMBDA(int i) { rho(i) = limits.floor; });  // want medium "`limits`"
}

void on_the_cpu(int n) {
  Kokkos::DefaultHostExecutionSpace cpu;
  Kokkos::View<int*, Kokkos::HostSpace> order("order", n);
  Kokkos::parallel_for(Kokkos::RangePolicy(cpu, 0, n), KOKKOS_LAMBDA(int i) { order(i) = i; });
}

template <class Policy>
void any_policy(int n) {
  int* marks = new int[n];
  RAJA::forall<Policy>(RAJA::RangeSegment(0, n), [=] RAJA_HOST_DEVICE(int i) { marks[i] = 0; });  // want low "`marks`"
}

void wrapper(int n) {
  Graph edges;
  filter_edges(&edges, [] __device__(int from, int to) { return from < to; });
}
