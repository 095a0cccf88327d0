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
