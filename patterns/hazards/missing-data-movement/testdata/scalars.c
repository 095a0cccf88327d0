int scalar_in_target(int* a, int n) {
  int errors = 0;
#pragma omp target map(to: a[0:n])  // want medium "sets a private copy of"
  for (int i = 0; i < n; ++i) errors += a[i] != i;
  return errors;
}

int scalar_in_target_fixed(int* a, int n) {
  int errors = 0;
#pragma omp target map(to: a[0:n]) map(tofrom: errors)
  for (int i = 0; i < n; ++i) errors += a[i] != i;
  return errors;
}
