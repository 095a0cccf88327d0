void address_of_vector(float* d) {
  std::vector<float> h(100);
  cudaMemcpy(d, &h, 100 * sizeof(float), cudaMemcpyHostToDevice);  // want high "container itself"
}

void pointer_to_vector(float* d, std::vector<float>* h) {
  cudaMemcpy(d, h, h->size() * sizeof(float), cudaMemcpyHostToDevice);  // want high "container itself"
}

void address_of_elements(float* d) {
  std::vector<float> h(100);
  std::array<float, 100> fixed;
  cudaMemcpy(d, &h[0], 100 * sizeof(float), cudaMemcpyHostToDevice);
  cudaMemcpy(&fixed, d, 100 * sizeof(float), cudaMemcpyDeviceToHost);
}

void row_pointers(float* d, float** rows, int n, int m) {
  cudaMemcpy(d, rows, n * m * sizeof(float), cudaMemcpyHostToDevice);  // want medium "for each row"
}

void row_vectors(float* d, std::vector<std::vector<float>>& rows, int n, int m) {
  cudaMemcpy(d, rows.data(), n * m * sizeof(float), cudaMemcpyHostToDevice);  // want medium "for each row"
}

void each_row(float* d, float** rows, float (*flat)[8], int n, int m) {
  for (int i = 0; i < n; i++) cudaMemcpy(d + i * m, rows[i], m * sizeof(float), cudaMemcpyHostToDevice);
  cudaMemcpy(d, flat, n * 8 * sizeof(float), cudaMemcpyHostToDevice);
}

void only_reserved(float* d) {
  std::vector<float> h;
  h.reserve(100);
  cudaMemcpy(h.data(), d, h.size() * sizeof(float), cudaMemcpyDeviceToHost);  // want high "no elements yet"
}

void reserved_and_filled(float* d) {
  std::vector<float> h;
  h.reserve(100);
  h.push_back(1);
  cudaMemcpy(d, h.data(), h.size() * sizeof(float), cudaMemcpyHostToDevice);
}
