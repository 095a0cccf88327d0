__global__ void tiled(float* x, int width) { x[blockIdx.x * 32 + threadIdx.x] = 0; }
void run_tiled(float* x) {
  int width = read_width();
  tiled<<<width / 32, 32>>>(x, width);  // want low "rounds down"
}

__global__ void guarded(float* x, int width) {
  int i = blockIdx.x * 32 + threadIdx.x;
  if (i < width) x[i] = 0;
}
void run_guarded(float* x) {
  int width = read_width();
  guarded<<<width / 32, 32>>>(x, width);  // want medium "rounds down"
}

void run_whole(float* x, int width) {
  int blocks = width / 32;
  if (blocks > 0) whole_tiles<<<blocks, 32>>>(x);
}
