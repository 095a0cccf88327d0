__device__ int hits;
__global__ void count() { atomicAdd(&hits, 1); }

void printed() {
  count<<<1, 32>>>();
  cudaDeviceSynchronize();
  printf("%d", hits);  // want high "`hits`"
}

void fetched() {
  int n;
  void* address;
  cudaMemcpyFromSymbol(&n, hits, sizeof(int));
  cudaGetSymbolAddress(&address, hits);
  fetch(hits, &n);
  printf("%d", n);
}
