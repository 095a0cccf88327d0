__global__ void block_limit(float* x, int frames, int pitch) {
  int frame = blockIdx.x;
  if (frame > frames) return;  // want medium "lets the index be equal to `frames`"
  x[frame * pitch + threadIdx.x] = 0;
}

__global__ void both_axes(float* x, int w, int h) {
  int column = blockIdx.x * blockDim.x + threadIdx.x, row = blockIdx.y * blockDim.y + threadIdx.y;
  if (column >= w && row >= h) return;  // want medium "join the tests with `||`"
  x[row * w + column] = 0;
}

__global__ void one_axis(float* x, int w, int h) {
  int column = blockIdx.x * blockDim.x + threadIdx.x, row = blockIdx.y * blockDim.y + threadIdx.y;
  if (column < w) x[row * w + column] = 0;  // want medium "`h` is passed and never used"
}

__global__ void neighbours(const float* x, const float* y, const int* starts, float* out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  out[i] = x[i - 1];  // want medium "before the array"
  if (i > 0) out[i] = y[i - 1];
  out[i] = starts[i + 1] - starts[i];
}

__global__ void pairs(const float* x, const float* y, float* out, int n) {
  int i = blockIdx.x * blockDim.x * 2 + threadIdx.x;
  if (i < n) out[threadIdx.x] = x[i + blockDim.x];  // want medium "a whole block beyond"
  if (i + blockDim.x < n) out[threadIdx.x] = y[i + blockDim.x];
}

__global__ void fours(float* x, float* y, int n) {
  int i = (blockIdx.x * blockDim.x + threadIdx.x) * 4;
  if (i >= n) return;
  for (int j = 0; j < 4; ++j) x[i + j] = 0;  // want near
  for (int j = 0; j < 4 && i + j < n; ++j) y[i + j] = 0;
}

__global__ void rows(float* x, int rows, int width) {
  int row = blockIdx.x * blockDim.x + threadIdx.x;
  float* mine = x + row * width;
  mine[0] = 0;  // want medium "`rows` is passed and never used"
}

__global__ void inclusive(float* x, int n) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i <= n; i += gridDim.x * blockDim.x) x[i] = 0;  // want low "one past the end"
}
