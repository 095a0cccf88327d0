__global__ void stage(float* out, const float* scale) {
  __shared__ float column[4];
  if (threadIdx.y == 0 && threadIdx.x < blockDim.y) column[threadIdx.x] = scale[blockIdx.y * blockDim.y + threadIdx.x];
  __syncthreads();
  out[(blockIdx.y * blockDim.y + threadIdx.y) * 32 + threadIdx.x] *= column[threadIdx.y];
}

void run(float* out, const float* scale, int rows) { stage<<<dim3(1, rows), dim3(32, 4)>>>(out, scale); }
