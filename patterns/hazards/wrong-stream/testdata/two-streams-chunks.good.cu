__global__ void k(float* x) {
  x[threadIdx.x] = 1;
}
void f(float* d, cudaStream_t a, cudaStream_t b) {
  for (int i = 0; i < 4096; i += 512) {
    k<<<1, 256, 0, a>>>(&d[i]);
    k<<<1, 256, 0, b>>>(&d[i + 256]);
  }
  cudaDeviceSynchronize();
}
