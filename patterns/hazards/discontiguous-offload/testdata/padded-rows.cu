__global__ void by_width(float* image, int w) {
  image[blockIdx.x * w + threadIdx.x] = 1;  // want medium "step by the pitch"
}

__global__ void by_pitch(float* image, int step) { image[blockIdx.x * step + threadIdx.x] = 1; }

void paint(int w, int h) {
  float* d;
  size_t pitch;
  cudaMallocPitch(&d, &pitch, w * sizeof(float), h);
  by_width<<<h, w>>>(d, w);
  by_pitch<<<h, w>>>(d, pitch / sizeof(float));
  cudaFree(d);
}
