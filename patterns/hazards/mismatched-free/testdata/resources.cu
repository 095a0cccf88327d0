void fan_out(float* x) {
  cudaStream_t lanes[4], others[4];
  for (int i = 0; i < 4; i++) cudaStreamCreate(&lanes[i]);  // want medium "elements of `lanes`"
  for (int i = 0; i < 4; i++) cudaStreamCreate(&others[i]);
  for (int i = 0; i < 4; i++) part<<<1, 32, 0, lanes[i]>>>(x);
  for (int i = 0; i < 4; i++) cudaStreamDestroy(others[i]);
}

int both(size_t bytes) {
  char *a, *b;
  if (cudaMalloc(&a, bytes) != cudaSuccess || cudaMalloc(&b, bytes) != cudaSuccess) return -1;  // want low "`a`"
  mix<<<1, 32>>>(a, b);
  cudaFree(a);
  cudaFree(b);
  return 0;
}

void locked(size_t bytes) {
  void *page = malloc(bytes), *other = malloc(bytes);
  cudaHostRegister(page, bytes, 0);
  cudaHostRegister(other, bytes, 0);
  cudaHostUnregister(other);
  free(other);
  free(page);  // want medium "registered"
}

void textured(cudaArray_t image) {
  cudaTextureObject_t sampler;
  createSampler(image, sampler);  // want low "`sampler`"
  blur<<<1, 32>>>(sampler);
}
