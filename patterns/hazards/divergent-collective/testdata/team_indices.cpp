#include <Kokkos_Core.hpp>

void faces(int blocks, int n) {
  for_each_team("faces", blocks, 3, KOKKOS_LAMBDA(TeamMember member, int block, int side) {
    if (side == 0) member.team_barrier();
    if (member.team_rank() == side) member.team_barrier();  // want near
  });
}
