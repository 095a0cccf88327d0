// Two jumps past one barrier are one fault.
__global__ void two_exits(float* out, int rows, int columns) {
  int row = blockIdx.y * blockDim.y + threadIdx.y, column = blockIdx.x * blockDim.x + threadIdx.x;
  if (row >= rows) return;
  if (column >= columns) return;  // want medium
  extern __shared__ float tile[];
  __syncthreads();
  out[row * columns + column] = tile[threadIdx.x];
}

__device__ void meet(float* part) {
  __syncwarp();
  part[threadIdx.x] = 0;
}

// The host deals out roles by whole warps.
__global__ void roles(float* part, int senders) {
  if (threadIdx.x < senders) {  // want low
    meet(part);
  }
}
