#include <Kokkos_Core.hpp>
void f(Kokkos::View<int*> bin, Kokkos::View<int*> count) {
  Kokkos::View<int*, Kokkos::MemoryTraits<Kokkos::Atomic>> a = count;
  Kokkos::parallel_for(bin.size(), KOKKOS_LAMBDA(int i) {
    a(bin(i)) += 1;
  });
}
