class Samples {
  float* data_;

 public:
  Samples(size_t bytes) { cudaMalloc(&data_, bytes); }
  ~Samples() { cudaFree(data_); }
  void grow(size_t bytes) { cudaMalloc(&data_, bytes); }  // want medium "what the constructor gave it"
  void shrink(size_t bytes) {
    cudaFree(data_);
    cudaMalloc(&data_, bytes);
  }
};
