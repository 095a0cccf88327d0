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

__global__ void pairs(float* x, int n) {
  int i = (blockIdx.x * blockDim.x + threadIdx.x) * 2;
  if (i < n) x[i] = x[i + 1];  // want low "further into"
}

__global__ void unrolled(float* x, int n) {
  int i = blockIdx.x * blockDim.x * 4 + threadIdx.x;
  if (i >= n) return;
  for (int u = 0; u < 4; u++) x[i + u * blockDim.x] = 0;  // want low "further into"
}

__global__ void whole_tile(float* x, int n) {
  int start = blockIdx.x * 1024;
  for (int i = start + threadIdx.x; i < start + 1024; i += blockDim.x) x[i] = 0;  // want medium "never used"
}

__global__ void clamped_tile(float* x, int n) {
  int start = blockIdx.x * 1024;
  for (int i = start + threadIdx.x; i < min(n, start + 1024); i += blockDim.x) x[i] = 0;
}

__global__ void tile_after_tile(float* x, int n) {
  for (int t = 0; t < n; t += 256) x[t + threadIdx.x] = 0;  // want low "its tiles run up to"
}

__global__ void histogram(const float* x, int* counts, int* clamped, float width, int bins) {
  int bin = (int)(x[blockIdx.x] / width);
  atomicAdd(&counts[bin], 1);  // want low "comes from a real number"
  int other = min(max((int)(x[blockIdx.y] / width), 0), bins - 1);
  atomicAdd(&clamped[other], 1);
}

__global__ void neighbours(const int* degree, const float* distance, int* out) {
  int near[32], kept[32], found = 0, held = 0;
  for (int j = 0; j < degree[blockIdx.x]; j++)
    if (distance[j] < 1.f) near[found++] = j;  // want low "the data decide"
  for (int j = 0; j < degree[blockIdx.x]; j++)
    if (distance[j] < 1.f && held < 32) kept[held++] = j;
  *out = near[0] + kept[0];
}

template <class Body>
__global__ void for_each(Body body, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  body(i);  // want low "never used"
}

template <class Body>
__global__ void for_each_within(Body body, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) body(i);
}
