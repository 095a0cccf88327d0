void wrong_way(DCArrayKokkos<int>& ids, int n) {
  for (int i = 0; i < n; i++) ids.host(i) = i;
  ids.update_host();  // want medium "copies the older `ids`"
}

void not_fetched(DCArrayKokkos<double>& mass, int n) {
  FOR_ALL(i, 0, n, { mass(i) = 1; });
  printf("%f", mass.host(0));  // want medium "`mass`"
  mass.update_host();
  printf("%f", mass.host(1));
}

void twice(State& state) {
  state.speed.copyToDevice();
  state.speed.copyToDevice();  // want low "repeats the update"
  state.height.copyToDevice();
}
