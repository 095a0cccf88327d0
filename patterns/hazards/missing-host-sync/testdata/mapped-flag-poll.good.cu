__global__ void k(volatile int* f) {
  *f = 1;
  __threadfence_system();
}
int main() {
  volatile int* f;
  cudaHostAlloc((void**)&f, sizeof(int), cudaHostAllocMapped);
  *f = 0;
  k<<<1, 1>>>(f);
  while (*f == 0) {} cudaDeviceSynchronize();
}
