struct Managed {
  void* operator new(size_t n) {
    void* p;
    cudaMallocManaged(&p, n);
    return p;
  }
  void operator delete(void* p) {
    cudaFree(p);
  }
};
struct P : Managed {
  int v;
};
__global__ void k(P* p) {
  p->v = 1;
}
int main() {
  P* p = new P;
  k<<<1, 1>>>(p);
  cudaDeviceSynchronize();
  delete p;
}

float* deduced() { return new auto(1.0f); }
