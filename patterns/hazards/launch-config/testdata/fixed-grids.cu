__global__ void scale(float* x, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) x[i] *= 2;
}

__global__ void clear(float* x, int w, int h) {
  int col = blockIdx.x * blockDim.x + threadIdx.x, row = blockIdx.y * blockDim.y + threadIdx.y;
  if (col >= w || row >= h) return;
  x[row * w + col] = 0;
}

__global__ void strided(float* x, int n) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += blockDim.x * gridDim.x) x[i] *= 2;
}

__global__ void pairs(float* x, int n) {
  int i = threadIdx.x;
  if (i < n) x[i] *= 2;
  if (i + 256 < n) x[i + 256] *= 2;
}

#define CELLS 10000
__global__ void all_cells(float* x) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < CELLS) x[i] = 0;
}

__global__ void per_block(float* x, int n) {
  if (threadIdx.x < n) x[blockIdx.x * blockDim.x + threadIdx.x] = 0;
}

void few_blocks(float* d) { all_cells<<<4, 256>>>(d); }  // want medium "threads for 1024"

void one_block(float* d) { scale<<<1, 256>>>(d, 5000); }  // want medium "threads for 256"

void few_rows(float* d) { clear<<<dim3(4, 2), dim3(16, 16)>>>(d, 64, 48); }  // want medium "threads for 32"

void enough(float* d) {
  scale<<<20, 256>>>(d, 5000);
  strided<<<1, 256>>>(d, 5000);
  per_block<<<4, 256>>>(d, 1000);
  pairs<<<1, 256>>>(d, 500);
}
