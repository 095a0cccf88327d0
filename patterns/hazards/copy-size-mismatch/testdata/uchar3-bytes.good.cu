void f(int w, int h) {
  uchar3* d;
  cudaMalloc(&d, w * h * 3);
  cudaFree(d);
}
