__global__ void prefix(float* x) {
  __shared__ float even[256], odd[256];
  float *from = even, *to = odd;
  int t = threadIdx.x;
  from[t] = x[t];
  __syncthreads();
  for (int d = 1; d < 256; d *= 2) {
    to[t] = t >= d ? from[t] + from[t - d] : from[t];  // want near
    float* old = from;
    from = to;
    to = old;
  }
  x[t] = from[t];
}

__global__ void prefix_waiting(float* x) {
  __shared__ float even[256], odd[256];
  float *from = even, *to = odd;
  int t = threadIdx.x;
  from[t] = x[t];
  __syncthreads();
  for (int d = 1; d < 256; d *= 2) {
    to[t] = t >= d ? from[t] + from[t - d] : from[t];
    __syncthreads();
    float* old = from;
    from = to;
    to = old;
  }
  x[t] = from[t];
}

__global__ void halves(float* x, int n) {
  extern __shared__ float both[];
  float *from = both, *to = both + blockDim.x;
  int t = threadIdx.x;
  for (int d = 1; d < n; d *= 2) {
    to[t] = t >= d ? from[t] + from[t - d] : from[t];  // want near
    std::swap(from, to);
  }
}

__global__ void halves_waiting(float* x, int n) {
  extern __shared__ float both[];
  float *from = both, *to = both + blockDim.x;
  int t = threadIdx.x;
  for (int d = 1; d < n; d *= 2) {
    __syncthreads();
    to[t] = t >= d ? from[t] + from[t - d] : from[t];
    std::swap(from, to);
  }
}
