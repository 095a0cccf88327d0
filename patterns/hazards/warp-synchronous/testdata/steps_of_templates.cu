template <int Step>
__device__ void fold(float* parts) {
  if (Step > 16) __syncthreads();  // want medium
  if (threadIdx.x < Step) parts[threadIdx.x] = parts[threadIdx.x] + parts[threadIdx.x + Step];
  Next<Step / 2>::run(parts);
}

template <int Step>
__device__ void fold_waiting(float* parts) {
  if (Step > 16) __syncthreads();
  else __syncwarp();
  if (threadIdx.x < Step) parts[threadIdx.x] = parts[threadIdx.x] + parts[threadIdx.x + Step];
  Next<Step / 2>::run(parts);
}

template <int Back>
__device__ float from_below(float* slots, float own) {
  slots[threadIdx.x] = own;  // want medium
  __threadfence_block();
  return slots[threadIdx.x - Back];
}
