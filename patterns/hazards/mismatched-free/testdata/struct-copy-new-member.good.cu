struct Mat {
  float* e;
};
Mat on_device(const Mat& h) {
  Mat d = h;
  cudaMalloc(&d.e, 1024);
  return d;
}
Mat on_host() {
  Mat h;
  h.e = (float*)malloc(1024);
  return h;
}
void f() {
  Mat h = on_host();
  Mat d = on_device(h);
  free(h.e);
  cudaFree(d.e);
}
