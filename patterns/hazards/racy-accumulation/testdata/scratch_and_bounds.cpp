#include <Kokkos_Core.hpp>

template <class T, class Where> using Work = Kokkos::View<T, Kokkos::LayoutRight, Where>;

KOKKOS_FUNCTION void addLoads(Work<double*, Kokkos::Cuda::scratch_memory_space>& loads, const Shape* shape, int side) {
  const int* corners = shape->corners(side);
  for (int c = 0; c < 4; ++c) loads(corners[c]) += 0.25;  // want low "`loads(corners[c])`"
}

void pick(Kokkos::View<double*> one, Kokkos::View<double*> all, int at) {
  mesh_for("pick", at, at + 1, KOKKOS_LAMBDA(int i) { one(0) = all(i); });  // want low "`one(0)`"
}

void pickTwo(Kokkos::View<double*> one, Kokkos::View<double*> all, int at) {
  mesh_for("pick", at, at + 2, KOKKOS_LAMBDA(int i) { one(0) = all(i); });  // want medium "`one(0)`"
}
