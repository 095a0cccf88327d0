#include <Kokkos_Core.hpp>

void byView(Halo& halo, Kokkos::View<double*> field, int n) {
  Kokkos::parallel_for(n, KOKKOS_LAMBDA(int i) { field(i) = i; });
  halo.exchange(field);  // want low "`field`"
}

void byPointer(Halo& halo, Kokkos::View<double*> field, int n) {
  Kokkos::parallel_for(n, KOKKOS_LAMBDA(int i) { field(i) = i; });
  halo.exchange(field.data());  // want medium "`field`"
}
