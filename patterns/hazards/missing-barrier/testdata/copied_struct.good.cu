struct Digits {
  int at[4];
  __device__ int& operator[](int i) { return at[i]; }
};
struct Grid {
  Digits sizes;
  __device__ const Digits& extents() const { return sizes; }
};

// Each thread counts in its own copy of the array.
__global__ void carry(const Grid* grid, int* out) {
  Digits digits = grid->extents();
  for (int d = 3; d > 0; --d) {
    if (digits[d] > 9) digits[d - 1] += 1;
  }
  __syncthreads();
  out[blockIdx.x * blockDim.x + threadIdx.x] = digits[0];
}
