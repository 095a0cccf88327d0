template <class T>
std::shared_ptr<T> make(size_t n) {
  T* p;
  cudaMalloc(&p, n * sizeof(T));
  return std::shared_ptr<T>(p, [](T* q) { cudaFree(q); });
}
void f(float* h) {
  auto d = make<float>(256);
  cudaMemcpy(d.get(), h, 256 * sizeof(float), cudaMemcpyHostToDevice);
}
