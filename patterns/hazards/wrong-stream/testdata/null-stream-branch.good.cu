__global__ void k(float* x) {
  x[threadIdx.x] = 1;
}
void f(float* x, cudaStream_t s) {
  if (s)
    k<<<1, 32, 0, s>>>(x);
  else
    k<<<1, 32>>>(x);
}
