// One barrier cannot mend both races, so they are two findings.
__global__ void twice(float* out) {
  __shared__ float row[256];
  row[threadIdx.x] = out[0];  // want high
  out[threadIdx.x + 256] = row[255 - threadIdx.x];
  __syncthreads();
  row[threadIdx.x] = out[1];  // want high
  out[threadIdx.x + 512] = row[255 - threadIdx.x];
}

__global__ void on_both_sides(float* out) {
  __shared__ float row[256];
  float before = row[255 - threadIdx.x];  // want high "still reads"
  row[threadIdx.x] = out[0];  // want high "another reads"
  out[threadIdx.x + 256] = before + row[(threadIdx.x + 32) % 256];
}

// With a barrier after the first two callees, the last has none of its own either.
__global__ void rounds(const float* in, float* out, int n) {
  __shared__ float tile[512];
  for (int i = 0; i < n; ++i) {
    fill_tile(tile, in, i);
    __syncthreads();
    sort_tile(tile);
    __syncthreads();
    if (threadIdx.x < n) drain_tile(tile, out, i);  // want low
  }
}

__global__ void product(const float* a, float* out, int n) {
  __shared__ float tile[64 * 32];
  int t = threadIdx.x;
  for (int k = 0; k < n; k += 32) {
    for (int l = 0; l < 64; l += blockDim.x / 8) tile[t % 8 * 4 * 64 + t / 8 + l] = a[k + t];
    __syncthreads();
    for (int i = 0; i < 32; ++i) {
      for (int j = 0; j < 8; ++j) out[8 * t + j] += tile[i * 64 + t / 16 * 8 + j];  // want near
    }
  }
}

__global__ void loss_in_place(float* scores, float* losses, const int* labels, int classes) {
  int row = blockIdx.x, label = labels[row];
  if (threadIdx.x == 0) losses[row] = scores[row * classes + label];  // want low
  for (int c = threadIdx.x; c < classes; c += blockDim.x) scores[row * classes + c] *= 2;
}
