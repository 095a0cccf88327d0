void f(float* d) {
  std::vector<std::array<float, 3>> v(10);
  cudaMemcpy(d, v.data(), 30 * sizeof(float), cudaMemcpyHostToDevice);
}
