__device__ int overflows;

__global__ void totals(float* sum, float* peak, float* own, int* bins, const int* keys, const float* x, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  sum[0] += x[i];  // want high "`sum[0]`"
  if (x[i] > *peak) *peak = x[i];  // want high
  overflows++;  // want high
  bins[keys[i]]++;  // want medium "`bins[keys[i]]`"
  own[i] += x[i];
  atomicAdd(&sum[1], x[i]);
  if (i == 0) sum[2] += 1.0f;
}

__global__ void read_add_store(float* sum, const float* x) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  float before = sum[0];
  sum[0] = before + x[i];  // want high
}

__global__ void bias_gradient(float* bias, float* rows, const float* grad, int width) {
  float* row = rows + blockIdx.x * width;
  for (int c = threadIdx.x; c < width; c += blockDim.x) {
    bias[c] += grad[blockIdx.x * width + c];  // want medium "`blockIdx.x`"
    row[c] += 1.0f;
  }
}

__global__ void block_totals(float* each, float* all, const float* x) {
  __shared__ float total;
  total += x[threadIdx.x];  // want high
  __syncthreads();
  if (threadIdx.x == 0) {
    each[blockIdx.x] += total;
    *all += total;  // want medium
  }
}

__global__ void folded(float* pooled, float* matrix, const float* x, int width, int pitch) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  pooled[i / 2] += x[i];  // want medium "`threadIdx.x`"
  matrix[i / width * pitch + i % width] += x[i];
}

__global__ void scatter(float* y, float* values, float* grid, const int* start, const int* column, const int* order, const float* x, float dx) {
  int row = blockIdx.x * blockDim.x + threadIdx.x;
  for (int k = start[row]; k < start[row + 1]; ++k) {
    y[column[k]] += x[row];  // want medium "`y[column[k]]`"
    values[k] *= x[row];
  }
  y[order[row]] += x[row];
  int cell = static_cast<int>(x[row] / dx);
  grid[cell] += 1.5f * x[row];  // want medium "`grid[cell]`"
}

__global__ void ticketed(float* slots, int* next, const float* x) {
  int slot = atomicAdd(next, 1);
  slots[slot] += x[threadIdx.x];
}

__device__ void add_to(float* mine, int at, float v) {
  mine[at] += v;
  mine[0] += v * threadIdx.x;
}

__global__ void bits(unsigned* words, const bool* set) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (set[i]) words[i / 32] |= 1u << (i % 32);  // want medium "`threadIdx.x`"
}

// Each thread adds only to the slot that holds its own key.
__global__ void merge_by_key(const int* table, float* totals, const int* wanted, const float* amounts, int slots) {
  int mine = wanted[threadIdx.x];
  for (int slot = 0; slot < slots; ++slot) {
    if (table[slot] == mine) {
      totals[slot] += amounts[threadIdx.x];
      break;
    }
  }
}

__global__ void last_moves_on(const int* sizes, int count) {
  __shared__ int cursor;
  if (threadIdx.x == count - 1 || (threadIdx.x < count && threadIdx.x == 31)) cursor += sizes[threadIdx.x];
}

__global__ void waits_and_counts(int* visits) {
  int before = *visits;
  __syncthreads();
  *visits = before + 1;  // want medium
}

// A loop over the grid shows that there are several blocks.
__global__ void count_in_blocks(const int* keys, int n, int* total) {
  __shared__ int found;
  CUDA_KERNEL_LOOP(i, n) { atomicAdd(&found, keys[i]); }
  __syncthreads();
  if (threadIdx.x == 0) *total += found;  // want medium
}
