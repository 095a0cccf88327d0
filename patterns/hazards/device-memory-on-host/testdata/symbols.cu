__device__ float table[256];
__global__ void fill(float* p) { p[threadIdx.x] = 1; }

void by_name() { fill<<<1, 256>>>(table); }  // want high "placeholder"

void by_symbol(const float* host) {
  cudaMemcpyToSymbol(table, host, sizeof table);
  float* address;
  cudaGetSymbolAddress((void**)&address, table);
  fill<<<1, 256>>>(address);
}
