__global__ void fill(float* x) { x[threadIdx.x] = 1; }

void one_block(float* x, int n) { fill<<<1, n>>>(x); }  // want low "above 1024 threads"

void one_checked_block(float* x, int n) {
  if (n <= 1024) fill<<<1, n>>>(x);
}

void chosen_size(float* x, int threads) { fill<<<1, threads>>>(x); }

void deep_block(float* x, int n) {
  if (n > 512) return;
  stack<<<1, dim3(1, 1, n)>>>(x);  // want low "above 64 threads"
}

void by_component(float* x) {
  cudaLaunchConfig_t config = {};
  config.gridDim.x = 4;
  config.blockDim.x = 2048;
  cudaLaunchKernelEx(&config, fill, x);  // want high "larger than the device allows"
}

template <class T>
void one_shared_value(float* x) { fill<<<1, 32, sizeof(T)>>>(x); }
