struct Vec {
  float* data;
};
void attach(Vec* d, int n) {
  float* a;
  cudaMalloc(&a, n * sizeof(float));
  cudaMemcpy(&d->data, &a, sizeof(float*), cudaMemcpyHostToDevice);
}
