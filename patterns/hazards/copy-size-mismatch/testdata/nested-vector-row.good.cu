void f(float* d) {
  int R = 4, C = 8;
  std::vector<std::vector<float>> v(R, std::vector<float>(C));
  for (int i = 0; i < R; i++) cudaMemcpy(d + i * C, v[i].data(), C * sizeof(float), cudaMemcpyHostToDevice);
}
