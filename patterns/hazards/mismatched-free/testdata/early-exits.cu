#define TRY(status) if ((status) != 0) return false

void twoAlike(Shape shape) {
  cudaPitchedPtr old, next;
  old = allocateGrid(shape);
  next = allocateGrid(shape);
  cudaFree(old.ptr);
  cudaFree(next.ptr);
}

bool ownFailure(size_t bytes) {
  float* work;
  if (!succeeded(cudaMalloc(&work, bytes), "work")) return false;
  smooth<<<1, 32>>>(work);
  cudaFree(work);
  return true;
}

bool checkingMacro(size_t bytes, int code) {
  float* work;
  cudaMalloc(&work, bytes);
  TRY(code);  // want low
  cudaFree(work);
  return true;
}

void oneCleanUp(size_t bytes, int rows) {
  float *left, *right;
  cudaMalloc(&left, bytes);
  cudaMalloc(&right, bytes);
  if (rows == 0) return;  // want medium "`left`"
  cudaFree(left);
  cudaFree(right);
}

void Lane::open() {
  cudaStream_t stream;
  cudaStreamCreate(&stream);
  state = std::make_unique<LaneState>(stream);
}

int error_in_the_other_branch(int n) {
  float* d;
  cudaMalloc(&d, n * sizeof(float));
  if (n == 3) return 1;  // want medium "skips the release"
  else max_error = 0;
  cudaFree(d);
  return 0;
}
