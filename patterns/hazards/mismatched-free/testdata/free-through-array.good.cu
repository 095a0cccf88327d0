void f() {
  float *a, *b;
  cudaMalloc(&a, 1024);
  cudaMalloc(&b, 1024);
  void* all[] = {a, b};
  for (void* p : all)
    cudaFree(p);
}
