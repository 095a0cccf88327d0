// Be aware that rank 0 receives.
void send(int n) {
  float* d;
  cudaMalloc(&d, n * sizeof(float));
  cudaMemset(d, 0, n * sizeof(float));
  MPI_Send(d, n, MPI_FLOAT, 0, 0, MPI_COMM_WORLD);  // want low "GPU"
  cudaFree(d);
}
