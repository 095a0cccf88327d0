__global__ void before_shuffles(int* out) {
#if __CUDA_ARCH__ < 300
  __shared__ volatile int slots[32];
  slots[threadIdx.x % 32] = threadIdx.x;
  out[threadIdx.x] = slots[(threadIdx.x + 1) % 32];
#endif
}

// All lanes have loaded by the time that they shuffle.
__global__ void __launch_bounds__(32) advance(int* due) {
  int next = due[blockIdx.x];
  next += __shfl_xor_sync(0xffffffff, next, 1);
  if (threadIdx.x == 0) due[blockIdx.x] = next;
}
