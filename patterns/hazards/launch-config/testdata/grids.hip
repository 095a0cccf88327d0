void rounds_down(float* a, int n) {
  hipLaunchKernelGGL(work, dim3(n / 64), dim3(64), 0, 0, a, n); // want medium; want low
}
