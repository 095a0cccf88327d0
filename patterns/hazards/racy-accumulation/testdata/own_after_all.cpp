#include <Kokkos_Core.hpp>

// The launch gives each thread its own part of an array reduction.
struct ColumnSums {
  using value_type = double[];
  KOKKOS_FUNCTION void operator()(int row, value_type sums) const {
    for (int c = 0; c < 4; ++c) sums[c] += table(row, c);
  }
};

// A search calls this for each hit of one query, one after the other.
struct CountHits {
  KOKKOS_FUNCTION void operator()(Query const& query, int hit) const {
    if (wanted(hit)) ++hits(number_of(query));  // want low
  }
};

struct Rows {
  KOKKOS_FUNCTION void operator()(const member_type& team) const {
    Kokkos::View<double**> own(pool.base + team.league_rank() * rows * columns, rows, columns);
    Kokkos::View<double**> common(pool.base, rows, columns);
    Kokkos::View<double*, ScratchSpace> work(team.thread_scratch(0), 8);
    Kokkos::parallel_for(Kokkos::TeamThreadRange(team, rows), [&](int r) {
      own(r, 0) += 1;
      common(r, 0) += 1;  // want medium
      work(0) += r;
    });
  }
};

void maxima(double* most, const double* x, int batches, int n) {
#pragma omp target teams distribute is_device_ptr(most, x)
  for (int b = 0; b < batches; ++b) {
#pragma omp parallel for reduction(max : most[b])
    for (int i = 0; i < n; ++i) most[b] = most[b] > x[b * n + i] ? most[b] : x[b * n + i];
  }
}

void assemble(int elements, Kokkos::View<double*> load) {
  Kokkos::parallel_for(elements, KOKKOS_LAMBDA(int e) {
    for (int corner = 0; corner < 8; ++corner) load(node_of(e, corner)) += 0.125 * e;  // want low
  });
}
