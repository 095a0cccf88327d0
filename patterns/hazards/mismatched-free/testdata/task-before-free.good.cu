__global__ void fill(int* x) { x[threadIdx.x] = 1; }

void run(Context& context) {
  int* x;
  cudaMalloc(&x, 32 * sizeof(int));
  context.task()->*[=](cudaStream_t s) { fill<<<1, 32, 0, s>>>(x); };
  context.finalize();
  cudaFree(x);
}
