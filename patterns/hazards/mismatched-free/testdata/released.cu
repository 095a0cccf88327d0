__global__ void fill(float* x) { x[threadIdx.x] = 1; }

void launch_after_free() {
  float* d;
  cudaMalloc(&d, 32 * sizeof(float));
  cudaFree(d);
  fill<<<1, 32>>>(d);  // want high "used after its release"
}

float read_after_free() {
  float* m;
  cudaMallocManaged(&m, 32 * sizeof(float));
  m[0] = 2;
  cudaFree(m);
  return m[0];  // want high "used after its release"
}

void allocated_again(float* d) {
  cudaFree(d);
  cudaMalloc(&d, 32 * sizeof(float));
  fill<<<1, 32>>>(d);
  cudaFree(d);
}

void renewed_out_of_sight(float* d) {
  cudaFree(d);
  RENEW(d, 32);
  fill<<<1, 32>>>(d);
}

void default_deleters(std::shared_ptr<float>& kept) {
  float *d, *pinned;
  cudaMalloc(&d, 32 * sizeof(float));
  std::unique_ptr<float[]> owner(d);  // want high "without a deleter"
  cudaMallocHost(&pinned, 32 * sizeof(float));
  kept.reset(pinned);  // want high "without a deleter"
}

void own_deleters() {
  float *a, *b;
  cudaMalloc(&a, 32 * sizeof(float));
  std::unique_ptr<float, Release> first(a);
  cudaMalloc(&b, 32 * sizeof(float));
  std::shared_ptr<float> second(b, cudaFree);
}
