__global__ void twice(float* x) { x[threadIdx.x] *= 2; }
__global__ void raise(int& flag) { flag = 1; }

void source_of_upload(float* values) {
  float* copy;
  cudaMalloc(&copy, 32 * sizeof(float));
  cudaMemcpy(copy, values, 32 * sizeof(float), cudaMemcpyHostToDevice);
  twice<<<1, 32>>>(values);  // want medium "`values`"
  cudaFree(copy);
}

void target_of_upload(float* values) {
  float* copy;
  cudaMalloc(&copy, 32 * sizeof(float));
  cudaMemcpy(copy, values, 32 * sizeof(float), cudaMemcpyHostToDevice);
  twice<<<1, 32>>>(copy);
  cudaFree(copy);
}

void bound_to_local() {
  int done = 0;
  raise<<<1, 1>>>(done);  // want medium "by reference"
}

void bound_elsewhere(int& callers) {
  int* both;
  cudaMallocManaged(&both, sizeof(int));
  raise<<<1, 1>>>(*both);
  raise<<<1, 1>>>(callers);
  cudaFree(both);
}
