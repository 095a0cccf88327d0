__global__ void products(float* a, int row, int width, int64_t base, size_t wide, int depth) {
  int64_t stored = row * width; // want low "stored in the 64-bit `stored`"
  a[stored] = 0;
  int64_t area = row * width; // want low "`area`"
  a[base + row * width] = 0; // want low "meets a 64-bit type"
  a[static_cast<size_t>(row * depth)] = 0; // want low
  size_t id = blockIdx.x * blockDim.x + threadIdx.x; // want low
  size_t widened = size_t(blockIdx.x) * blockDim.x + threadIdx.x;
  int64_t early = (int64_t)row * width;
  int64_t mixed = wide * width;
  int64_t small = threadIdx.y * width;
  int64_t scaled = row * 4;
  a[row * width] = 1;
}

__global__ void row_per_block(float* logits, int vocabulary) {
  int row = blockIdx.x;
  float* mine = logits + row * vocabulary; // want low "2^31 elements"
  int sample = blockIdx.y;
  int start = sample * vocabulary; // want low
  logits[start] = 0;
  int64_t wide_row = blockIdx.x;
  float* safe = logits + wide_row * vocabulary;
}

__global__ void strides(float* a, size_t n, int m) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += blockDim.x * gridDim.x) a[i] = 0; // want medium "the index `i`"
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < m; i += blockDim.x * gridDim.x) a[i] = 0;
  for (size_t i = threadIdx.x; i < n; i += blockDim.x * gridDim.x) a[i] = 0;
}

void sizes(float* p, int nx, int ny, int nz) {
  size_t cells = nx * ny * nz; // want low
  int bytes = nx * ny * sizeof(float); // want medium "kept in the 32-bit `bytes`"
  cudaMalloc(&p, bytes);
  cudaMalloc(&p, sizeof(float) * nx * ny);
}

// A parameter's default is no value of the variable.
__global__ void with_default(int* out) {
  auto store = [&](int at = 0) { out[at] = 1; };
  store();
}
