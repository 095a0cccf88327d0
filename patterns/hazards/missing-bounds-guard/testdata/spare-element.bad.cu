__global__ void k(float* x, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i <= n) x[i] = i;  // want medium "one past the end"
}
void f(int n) {
  float* x;
  cudaMalloc(&x, n * sizeof(float));
  k<<<n / 256 + 1, 256>>>(x, n);
  cudaFree(x);
}

void of_unknown_size(const Box& box, int n) {
  FArrayBox cells(box, 1);
  auto x = cells.array();
  ParallelFor(box, [=] AMREX_GPU_DEVICE(int i, int j, int k) {
    if (i <= n) x(i, j, k) = 0;  // want near
  });
  Gpu::streamSynchronize();
}
