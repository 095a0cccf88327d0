__global__ void k(float* x, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i <= n) x[i] = i;
}
void f(int n) {
  float* x;
  cudaMalloc(&x, (n + 1) * sizeof(float));
  k<<<n / 256 + 1, 256>>>(x, n);
  cudaFree(x);
}
