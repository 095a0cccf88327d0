__global__ void k(const float* x, float* y) {
  __shared__ float s[128];
  unsigned a = __cvta_generic_to_shared(s + threadIdx.x);
  asm volatile("cp.async.ca.shared.global [%0], [%1], 4;" ::"r"(a), "l"(x + threadIdx.x));
  asm volatile("cp.async.wait_all;" ::: "memory");
  y[threadIdx.x] = s[threadIdx.x];
}
