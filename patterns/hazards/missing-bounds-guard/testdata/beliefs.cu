__global__ void columns(float* c, const float* b, int n) {
  __shared__ float column[64];
  for (int j = 0; j < n; j++) {
    column[threadIdx.x] = b[j * n + threadIdx.x];  // want low "all threads reach"
    if (threadIdx.x < n) c[j * n + threadIdx.x] = column[threadIdx.x];
  }
}

__global__ void labels(float* sums, const float* weights, const int* label, int classes) {
  int own = label[blockIdx.x];
  float weight = weights[own];  // want low "before the test"
  if (own < classes) atomicAdd(&sums[own], weight);
}

__global__ void labels_in_order(float* sums, const float* weights, const int* label, int classes) {
  int own = label[blockIdx.x];
  if (own < classes) atomicAdd(&sums[own], weights[own]);
}

__global__ void window(float* out, const float* in, int width, int pad, int taps) {
  for (int t = 0; t < taps; t++) {
    int left = blockIdx.x - pad + t;
    if (left < width) out[blockIdx.x] += in[left];  // want low "be negative"
    int right = blockIdx.y - pad + t;
    if (right >= 0) out[blockIdx.y] += in[right];  // want low "pass the end"
    int both = blockIdx.z - pad + t;
    if (both >= 0 && both < width) out[blockIdx.z] += in[both];
  }
}

__global__ void block_for_each(Item* items, Counts counts) {
  int item = blockIdx.x;
  if (item > counts.rows * counts.columns) return;  // want low "equal to"
  process(items, item);
}

__global__ void marks_the_rest(int* keys, const int* used) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= used[0]) {
    keys[i] = -1;  // want low "nothing keeps `i`"
    return;
  }
  keys[i] = i;
}

__device__ void in_a_helper(float* x) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  x[i] = 0;  // want low "every launch"
}

__global__ void moved_pointer(const float* image, float* out, int n, int height, int width) {
  CUDA_KERNEL_LOOP(index, n) {
    int y = index / 7, x = index % 7;
    image += y * width;
    if (y < width && x < height) out[index] = image[x];  // want medium "the rows of"
  }
}

void over_a_range(Field field, int n) {
  Kokkos::parallel_for(n + 2, KOKKOS_LAMBDA(int i) {
    if (i / 2 <= n) touch(field, i);  // want low "equal to"
  });
}
