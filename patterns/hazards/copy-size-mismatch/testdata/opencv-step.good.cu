void f(const cv::Mat& m) {
  float* d;
  cudaMalloc(&d, m.step * m.rows);
  cudaFree(d);
}
