__global__ void k(int* x, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  bool p = i < n && x[i] > 0;
  unsigned m = __ballot_sync(0xffffffffu, p);
  if (p) {
    x[i] = __shfl_sync(m, x[i], __ffs(m) - 1);
  }
}
