__global__ void whole_rows(float* out, int rows, int width) {
  int row = blockIdx.x * blockDim.x + threadIdx.x;
  size_t start = row * width;  // want medium "stored in the 64-bit `start`"
  out[start] = 0;
}

__global__ void coordinate(Accessor out, int step) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  long left = x * step;  // want low
  out[blockIdx.y][left] = 0;
}

__global__ void flat(float* out, int width) {
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  out[y * width + threadIdx.x] = 0;  // nothing shows that it can be large
}

__global__ void from_table(float* out, const int* pages, Layout layout) {
  int page = pages[blockIdx.x];
  int offset = page * layout.page_bytes;  // want low "`page`"
  prefetch(out, offset);
}

__global__ void own_types(float* out, Layout layout, size_type length) {
  int row = blockIdx.x;
  out[static_cast<big_t>(row) * layout.pitch] = 0;
  out[row * length] = 0;
}

__global__ void small_tile(int width) {
  extern __shared__ float tile[];
  int offset = blockIdx.x * width;
  tile[offset] = 0;
}

__device__ int linear_index(int row, int column, int columns) {
  return row * columns + column;
}

__device__ int area(int rows, int columns) { return rows * columns; }

__global__ void cut(float* out, int64_t rows, int64_t width) {
  int total = rows * width;  // want low "cut to 32 bits"
  for (size_t i = threadIdx.x; i < total; i += blockDim.x) out[i] = 0;
}

void in_slabs(float* field, int slabs, int area, int heads) {
  for (int s = 0; s < slabs; s++) relax<<<1, 256>>>(field + s * area);  // want low "the device's data"
  int total = slabs * area * heads;  // want low "counts the elements"
  clear<<<(total + 255) / 256, 256>>>(field, total);
}

void totals(float* x, int rows, int width) {
  int total = rows * width;  // want low "counts the elements"
  clear<<<(total + 255) / 256, 256>>>(x, total);
}

void Table::allocate() { cudaMalloc(&data_, rows_ * width_ * sizeof(float)); }  // want low

__global__ void in_a_macro(float* x, int64_t count, int small) {
  CUDA_KERNEL_LOOP(i, count) { x[i] = 0; }  // want low "the macro declares"
  CUDA_KERNEL_LOOP(j, small) { x[j] = 0; }
}

template <class Count>
__global__ void chosen_limit(float* x, Count count) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;  // want low "may be chosen"
  if (i < count) x[i] = 0;
}

__global__ void sparse_row(float* values, const int64_t* row_ptr) {
  int first = row_ptr[blockIdx.x];  // want low "cut to 32 bits"
  for (int64_t j = first; j < row_ptr[blockIdx.x + 1]; j++) values[j] = 0;
}
