int count(const int* d_count, cudaStream_t stream) {
  int total;
  cudaMemcpyAsync(&total, d_count, sizeof(int), cudaMemcpyDeviceToHost, stream);  // want medium "`total` is read on the host at line 4"
  return total;
}

void count_and_wait(const int* d_count, int* d_other, cudaStream_t stream) {
  std::vector<int> totals(2);
  cudaMemcpyAsync(totals.data(), d_count, 2 * sizeof(int), cudaMemcpyDeviceToHost, stream);
  cudaMemcpyAsync(d_other, totals.data(), totals.size() * sizeof(int), cudaMemcpyHostToDevice, stream);
  cudaStreamSynchronize(stream);
  show(totals[0]);
}

void managed(int n) {
  float* x;
  hipMallocManaged(&x, n * sizeof(float));
  ramp<<<n, 1>>>(x);
  show(x[0]);  // want medium "`x` is read on the host at line 19"
  hipDeviceSynchronize();
  show(x[1]);
}

void halo(double* d_send, int n, bool direct) {
  pack<<<n, 1>>>(d_send, n);
  MPI_Send(d_send, n, MPI_DOUBLE, 1, 0, MPI_COMM_WORLD);  // want medium "`d_send` goes to `MPI_Send` at line 26"
  cudaDeviceSynchronize();
  pack<<<n, 1>>>(d_send, n);
  if (direct) cudaDeviceSynchronize();
  MPI_Send(d_send, n, MPI_DOUBLE, 1, 0, MPI_COMM_WORLD);
}

void refilled(float* d_x, int n, cudaStream_t stream) {
  float* staging;
  cudaMallocHost(&staging, sizeof(float));
  for (int i = 0; i < n; ++i) {
    staging[0] = i;  // want high "`staging` is overwritten on the host"
    cudaMemcpyAsync(d_x + i, staging, sizeof(float), cudaMemcpyHostToDevice, stream);
  }
}

int cleared_on_the_default_stream() {
  int* flag;
  cudaMallocManaged(&flag, sizeof(int));
  cudaMemsetAsync(flag, 0, sizeof(int));  // want high "`flag`"
  return flag[0];
}

int counted_without_sync(int* d_x, int* h_x, int n, cudaStream_t stream) {
  cudaMemcpyAsync(h_x, d_x, sizeof(int), cudaMemcpyDeviceToHost, stream);
  int zeros = thrust::count(thrust::cuda::par_nosync.on(stream), d_x, d_x + n, 0);
  return zeros + h_x[0];
}
