void f(float* src) {
  std::vector<float*> d(2);
  for (int i = 0; i < 2; i++) {
    cudaMalloc(&d[i], 100 * sizeof(float));
    cudaMemcpy(d[i], src, 100 * sizeof(float), cudaMemcpyHostToDevice);
    cudaFree(d[i]);
  }
}
