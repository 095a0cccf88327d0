struct table { double* values; };

void rows(double** a, int n, int m) {
#pragma omp target teams distribute parallel for map(tofrom : a[0:n])  // want medium "not the rows"
  for (int i = 0; i < n; i++) a[i][0] = 0;
}

void whole(double** a, int n, int m) {
#pragma acc parallel loop copy(a[0:n][0:m])
  for (int i = 0; i < n; i++) a[i][0] = 0;
}

void pointer_only(double* a, int n) {
#pragma omp target teams distribute parallel for map(tofrom : a)  // want medium "give it a section"
  for (int i = 0; i < n; i++) a[i] = 0;
}

void member(struct table* t, int n) {
#pragma acc parallel loop copy(t[0:1])  // want low "its `values`"
  for (int i = 0; i < n; i++) t->values[i] = 0;
}

void unmapped(int n) {
  double *a = malloc(n * sizeof(double)), *b = malloc(n * sizeof(double));
#pragma omp target teams distribute parallel for map(from : b[0:n])  // want medium "`a` is allocated on the host"
  for (int i = 0; i < n; i++) a[i] = b[i] = 0;
}
