void upload(int* d_keys, int n, cudaStream_t stream) {
  std::vector<int> keys(n);
  cudaMemcpyAsync(d_keys, keys.data(), n * sizeof(int), cudaMemcpyHostToDevice, stream);  // want medium "`keys` is destroyed at line 4"
}

void upload_and_wait(int* d_keys, int n, cudaStream_t stream) {
  std::vector<int> keys(n);
  cudaMemcpyAsync(d_keys, keys.data(), n * sizeof(int), cudaMemcpyHostToDevice, stream);
  cudaStreamSynchronize(stream);
}

void heap(float* d_x, int n, hipStream_t stream) {
  float* x = new float[n];
  hipMemcpyAsync(d_x, x, n * sizeof(float), hipMemcpyHostToDevice, stream);
  delete[] x;  // want medium "`x` is freed by `delete[] x`"
}

void frees_that_wait_or_queue(int n, cudaStream_t stream) {
  float *a, *b;
  cudaMalloc(&a, n * sizeof(float));
  cudaMallocAsync(&b, n * sizeof(float), stream);
  thrust::device_vector<float> c(n);
  blend<<<n, 1, 0, stream>>>(a, b, thrust::raw_pointer_cast(c.data()));
  cudaFreeAsync(b, stream);
  cudaFree(a);
}

void other_stream(float* x, cudaStream_t compute, cudaStream_t upload) {
  ramp<<<1, 1, 0, compute>>>(x);
  cudaFreeAsync(x, upload);  // want medium "`x` is freed by `cudaFreeAsync(x, upload)`"
}

void scalar(int* d_flag, cudaStream_t stream) {
  int flag = 1;
  cudaMemcpyAsync(d_flag, &flag, sizeof flag, cudaMemcpyHostToDevice, stream);  // want low "`flag` is destroyed at line 36"
}

void temporary_tensor(at::Tensor x) {
  float* dense = x.contiguous().data_ptr<float>();  // want low "dangling"
  ramp<<<1, 1>>>(dense);
}

void copy_first_row(float* out, float* top, int skip, size_t bytes, cudaStream_t stream) {
  std::vector<float*> rows(1, top);
  cudaMemcpyAsync(out, rows[0] + skip, bytes, cudaMemcpyDeviceToDevice, stream);
}
