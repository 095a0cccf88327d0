// A table that only reorders the items is as likely in a grid-stride loop as outside one.
__global__ void kick(float* speed, const float* pull, const int* order, int n) {
  for (int k = blockIdx.x * blockDim.x + threadIdx.x; k < n; k += blockDim.x * gridDim.x) {
    speed[order[k]] += pull[k];  // want low
  }
}

__global__ void pairs(float* force, const int* partners, int width) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  for (int k = 0; k < 8; ++k) force[partners[8 * i + k]] -= 1;  // want medium
}

// Who stores under a subscript knows it to be the thread's own.
__global__ void children(float* weight, int* parent, const int* kids) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  for (int k = 0; k < 2; ++k) {
    int kid = kids[2 * i + k];
    parent[kid] = i;
    weight[kid] += 1;  // want low
  }
}

__global__ void through_accessor(Cursor<float> cell, float more) {
  cell.move_to(blockIdx, threadIdx);
  cell.at(0) += more;
}

// Twins compute the same, and a barrier parts their loads from their stores.
__global__ void twins(int* out) {
  __shared__ int sums[8];
  int row = threadIdx.x / 32;
  int sum = sums[row] + (row > 0 ? sums[row - 1] : 0);
  __syncthreads();
  sums[row] = sum;
}

// Each row is searched for its own diagonal.
__global__ void shift_diagonal(const int* starts, const int* columns, const float* shifts, float* values) {
  int row = blockIdx.x * blockDim.x + threadIdx.x, diagonal = -1;
  for (int i = starts[row]; i < starts[row + 1]; ++i) {
    if (columns[i] == row) diagonal = i;
  }
  values[diagonal] += shifts[row];  // want low
}

__global__ void alone(float* total, const float* x) {
  assert(threadIdx.x == 0);
  *total += x[0];
}

__device__ void own_work_space(float* smem, int n) {
  for (int i = 1; i < n; ++i) smem[i] += 2 * i;  // want low
}

__device__ void fold_into(float* parts, const float* more, int count) {
  for (int i = 0; i < count; ++i) parts[i] += more[threadIdx.x];
}

__device__ float one_part(float part, const float* more) {
  fold_into(&part, more, 1);
  return part;
}
