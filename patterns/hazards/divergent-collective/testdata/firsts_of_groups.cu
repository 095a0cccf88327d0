template <int Width>
__global__ void by_groups(int* out, long n) {
  __shared__ int found[256];
  long item = (blockIdx.x * blockDim.x + threadIdx.x) / Width;
  while (item - threadIdx.x / Width < n) {
    found[threadIdx.x] = item;
    __syncthreads();
    item += gridDim.x * blockDim.x / Width;
  }
}

__global__ void waits_for_nothing(float* out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;  // want low
  __syncthreads();
  out[i] = 0;
}
