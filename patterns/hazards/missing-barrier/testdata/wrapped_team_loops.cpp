#include <Kokkos_Core.hpp>

void fluxes(int rows, int n) {
  for_each_team("fluxes", rows, KOKKOS_LAMBDA(TeamMember member, int row) {
    Pad left(member.team_scratch(0), n + 1), sum(member.team_scratch(0), n);
    for_team(member, 0, n, [&](int i) { left(i + 1) = state(row, i); });  // want medium
    for_team(member, 0, n, [&](int i) { sum(i) = left(i); });
    for_team(member, 0, n, [&](int i) { flux(row, i) = sum(i); });
  });
}
