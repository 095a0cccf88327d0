#include <Kokkos_Core.hpp>

int filled_on_instance(const Kokkos::Cuda& gpu) {
  Kokkos::View<int*, Kokkos::CudaUVMSpace> both(Kokkos::view_alloc(gpu, "both"), 4);
  Kokkos::View<int*, Kokkos::CudaSpace> own(Kokkos::view_alloc(gpu, "own"), 4);
  gpu.fence();
  int sum = both(0);
  return sum + own(0);  // want high "`own`"
}

int numbers_of_instances(const Kokkos::Cuda& gpu) {
  std::vector<int> ids{number_of(gpu)};
  return ids[0];
}

template <class Space>
void in_callers_space() {
  int* p = static_cast<int*>(Kokkos::kokkos_malloc<Space>(sizeof(int)));
  p[0] = 1;  // want low
  Kokkos::kokkos_free<Space>(p);
}
