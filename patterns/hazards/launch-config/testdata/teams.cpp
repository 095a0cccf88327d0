void columns(Field field, int columns, int num_levels, int team_size) {
  Kokkos::parallel_for(Kokkos::TeamPolicy<>(columns, num_levels), Step{field});  // want low "the team grows"
  Kokkos::parallel_for(Kokkos::TeamPolicy<>(columns, team_size), Step{field});
  Kokkos::parallel_for(Kokkos::TeamPolicy<>(columns, Kokkos::AUTO), Step{field});
}
