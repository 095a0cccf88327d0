#include <Kokkos_Core.hpp>

void starts(Kokkos::View<int*> offsets, const int* sizes, int n) {
  auto mirror = Kokkos::create_mirror_view(offsets);
  each_part(n, [&](int i) { mirror(i) = i == 0 ? 0 : mirror(i - 1) + sizes[i - 1]; });  // want low "`mirror`"
  Kokkos::deep_copy(offsets, mirror);
}

void shifts(Kokkos::View<int*> offsets, int n) {
  auto mirror = Kokkos::create_mirror_view(offsets);
  each_part(n, [&](int i) { mirror(i) = mirror(i + 1); });  // want high "`mirror`"
  Kokkos::deep_copy(offsets, mirror);
}
