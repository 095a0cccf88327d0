void gather(double* out, int n) {
  double corner[3], table[3] = {1, 2, 3};
#pragma omp target teams distribute parallel for  // want medium "`corner`"
  for (int i = 0; i < n; i++) {
    load_corner(i, corner, table);
    out[i] = corner[0] * table[1];
  }
}
