int main() {
  float *h, *d;
  cudaMallocHost(&h, sizeof(float));
  cudaMalloc(&d, sizeof(float));
  cudaStream_t s;
  cudaStreamCreate(&s);
  cudaGraph_t g;
  cudaStreamBeginCapture(s, cudaStreamCaptureModeGlobal);
  cudaMemcpyAsync(d, h, sizeof(float), cudaMemcpyHostToDevice, s);
  cudaStreamEndCapture(s, &g);
  h[0] = 1;
}
