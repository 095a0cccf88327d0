void sized_by_the_limit(float* x) {
  int most;
  cudaDeviceGetAttribute(&most, cudaDevAttrMaxSharedMemoryPerBlockOptin, 0);
  work<<<8, 256, most / 2>>>(x);  // want low "does not opt in"
}

void opts_in(float* x) {
  int most;
  cudaDeviceGetAttribute(&most, cudaDevAttrMaxSharedMemoryPerBlockOptin, 0);
  cudaFuncSetAttribute(work, cudaFuncAttributeMaxDynamicSharedMemorySize, most);
  work<<<8, 256, most / 2>>>(x);
}

void fixed_layout(float* x) {
  size_t bytes = sizeof(Pipeline::Storage);
  work<<<8, 256, bytes>>>(x);  // want low "a fixed layout"
}

void configured(float* x) {
  cudaLaunchConfig_t config = {};
  config.gridDim = dim3(8);
  config.blockDim = dim3(64, 32);
  config.dynamicSmemBytes = 64 * 1024;
  cudaLaunchKernelEx(&config, work, x);  // want high "larger than the device allows"; want medium "65536 bytes"
}

void square_block(float* x, int side) {
  work<<<8, dim3(4, side)>>>(x);  // want low "along y"
}

void capped_block(float* x, int n) {
  int threads = min(n, 256);
  work<<<(n + threads - 1) / threads, threads>>>(x);  // want low "divides by zero"
}

template <class Traits>
void from_traits(float* x) {
  work<<<8, 256, Traits::kSmemBytes>>>(x);  // want low "a fixed layout"
}
