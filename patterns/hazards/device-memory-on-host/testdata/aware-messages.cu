#ifndef MPIX_CUDA_AWARE_SUPPORT
#error This needs another MPI.
#endif
void send(int n) {
  float* d;
  cudaMalloc(&d, n * sizeof(float));
  cudaMemset(d, 0, n * sizeof(float));
  MPI_Send(d, n, MPI_FLOAT, 0, 0, MPI_COMM_WORLD);
  cudaFree(d);
}
