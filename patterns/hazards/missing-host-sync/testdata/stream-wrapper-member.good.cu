struct Stream {
  cudaStream_t s;
  Stream() {
    cudaStreamCreate(&s);
  }
  ~Stream() {
    cudaStreamDestroy(s);
  }
  operator cudaStream_t() const {
    return s;
  }
};
void f(float* d) {
  Stream st;
  float* h;
  cudaMallocHost(&h, sizeof(float));
  cudaMemcpyAsync(h, d, sizeof(float), cudaMemcpyDeviceToHost, st);
  cudaStreamSynchronize(st.s);
  printf("%f", h[0]);
  cudaFreeHost(h);
}
