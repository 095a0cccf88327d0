void overwritten(float** a, float** b, int n) {
  cudaError_t err = cudaMalloc(a, n);  // want medium "is overwritten before anything looks"
  err = cudaMalloc(b, n);
  if (err != cudaSuccess) abort();
}

void overwritten_fixed(float** a, float** b, int n) {
  cudaError_t err = cudaMalloc(a, n);
  if (err != cudaSuccess) abort();
  err = cudaMalloc(b, n);
  if (err != cudaSuccess) abort();
}

void last_launch(float* x) {
  first<<<blocks, 256>>>(x);
  CUDA_CHECK(cudaGetLastError());
  second<<<blocks, 256>>>(x);  // want medium "so a launch that is"
}

void last_launch_fixed(float* x) {
  first<<<blocks, 256>>>(x);
  CUDA_CHECK(cudaGetLastError());
  second<<<blocks, 256>>>(x);
  CUDA_CHECK(cudaGetLastError());
}
