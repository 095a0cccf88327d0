#include <Kokkos_Core.hpp>

int mirrored(Kokkos::View<int*, Kokkos::CudaSpace> counts) {
  Kokkos::View<int*, Kokkos::CudaSpace>::HostMirror copy("copy", 1);
  Kokkos::deep_copy(copy, counts);
  return copy(0);
}

int direct(Kokkos::View<int*, Kokkos::CudaSpace> counts) {
  Kokkos::View<int*, Kokkos::CudaSpace> copy("copy", 1);
  Kokkos::deep_copy(copy, counts);
  return copy(0);  // want high "`copy`"
}

template <class T, class Where> using Array = Kokkos::View<T, Kokkos::LayoutRight, Where>;

int throughAlias() {
  Array<int*, Kokkos::HostSpace> near("near", 1);
  Array<int*, Kokkos::CudaSpace> far("far", 1);
  int sum = near(0);
  return sum + far(0);  // want high "`far`"
}
