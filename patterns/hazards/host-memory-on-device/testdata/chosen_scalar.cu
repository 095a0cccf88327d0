void scale(cublasHandle_t handle, float* x, int n, bool flip) {
  const float one = 1, minusOne = -1;
  const float* factor = flip ? &minusOne : &one;
  cublasSscal(handle, n, factor, x, 1);
}

void scaleHost(cublasHandle_t handle, int n) {
  const float two = 2;
  float* x = (float*)malloc(n * sizeof(float));
  cublasSscal(handle, n, &two, x, 1);  // want high "`x`"
}
