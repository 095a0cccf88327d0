struct Buf {
  float* p;
  Buf(int n) {
    cudaMalloc(&p, n * sizeof(float));
  }
  ~Buf() {
    cudaFree(p);
  }
  void resize(int n) {
    float* q;
    cudaMalloc(&q, n * sizeof(float));
    cudaFree(p);
    p = q;
  }
};
