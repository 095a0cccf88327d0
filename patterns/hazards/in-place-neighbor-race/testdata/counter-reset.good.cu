__global__ void finish(unsigned* arrived, unsigned* tickets) {
  if (threadIdx.x == 0) tickets[blockIdx.x] = atomicAdd(arrived, 1) + 1;
  __syncthreads();
  if (tickets[blockIdx.x] == gridDim.x && threadIdx.x == 0) *arrived = 0;
}
