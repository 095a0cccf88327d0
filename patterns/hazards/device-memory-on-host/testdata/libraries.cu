float norms(int n) {
  float *x, *y;
  cudaMalloc(&x, n * sizeof(float));
  cudaMalloc(&y, n * sizeof(float));
  cblas_sscal(n, 2, x, 1);  // want high "`cblas_sscal`"
  MPI_Bcast(x, n, MPI_FLOAT, 0, MPI_COMM_WORLD);  // want low "`MPI_Bcast`"
  return std::inner_product(y, y + n, y, 0.f);  // want high "`std::inner_product`"
}
