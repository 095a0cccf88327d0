void seeds(int n) {
  unsigned* words;
  cudaMalloc(&words, n * sizeof(uint64_t));  // want low "`words`"
  double* values;
  cudaMalloc(&values, n * sizeof(float));  // want high "`values`"
}

void bytes(int8_t* packed, const void* from, int n) {
  cudaMemcpy(packed, from, n * sizeof(Offset), cudaMemcpyDeviceToDevice);
}

void real_part(cufftComplex* mesh, int n) {
  cudaMemset(mesh, 0, n * sizeof(float));  // want low
}

template <class T>
void for_one_type(float* x, int n) {
  cudaMemset(x, 0, n * sizeof(T));  // want low
}

void parts(View in, View out, int* src_starts, int* dst_starts) {
  Kokkos::deep_copy(Kokkos::subview(in, src_starts[0]), Kokkos::subview(out, dst_starts[0]));
}

void in_grains(int* flags, int num_grains) { cudaMemset(flags, 0, num_grains * GRAIN_SIZE); }

void pairs(int n) {
  double2* d;
  cudaMalloc(&d, n * sizeof(double));  // want medium "`double2`"
  consume(d);
}
