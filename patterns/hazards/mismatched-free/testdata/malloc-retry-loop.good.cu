void f(size_t n) {
  float* d;
  while (cudaMalloc(&d, n * sizeof(float)) != cudaSuccess)
    n /= 2;
  cudaFree(d);
}
