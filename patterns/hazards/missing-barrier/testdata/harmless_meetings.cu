// The first warp stores back what is there.
__global__ void copy_for_each_warp(float* out) {
  __shared__ float table[256];
  if (threadIdx.x < 32) table[threadIdx.x] = threadIdx.x;
  __syncthreads();
  table[threadIdx.x] = table[threadIdx.x % 32];
  __syncthreads();
  out[threadIdx.x] = table[255 - threadIdx.x];
}

// The spare slot is no thread's own.
__global__ void spare_slot(float* out) {
  __shared__ float parts[129];
  if (threadIdx.x == 0) parts[128] = out[0];
  __syncthreads();
  float total = parts[128];
  parts[threadIdx.x] = total;
}

// The reduction waits for all threads, also where a field of its result is taken.
__global__ void farthest(int* out, const float* x) {
  __shared__ typename cub::BlockReduce<Pair, 256>::TempStorage room;
  __shared__ int winner;
  for (int k = 0; k < 8; ++k) {
    int best = cub::BlockReduce<Pair, 256>(room).Reduce(Pair{threadIdx.x, x[k]}, cub::ArgMax()).key;
    if (threadIdx.x == 0) winner = best;
    __syncthreads();
    out[k * 256 + threadIdx.x] = winner;
  }
}

// It is written for one warp.
__device__ void last_steps(float* parts, int tid) {
  float other = parts[tid + 32];  // want low
  parts[tid] += other;
  __syncwarp();
}
