int upload(float *device, size_t bytes, int gpu, int host) {
  float *staged = (float *)malloc(bytes);
  fill(staged);
  if (omp_target_memcpy_async(device, staged, bytes, 0, 0, gpu, host, 0, NULL) != 0) {
    free(staged);
    return 1;
  }
  free(staged);  // want high
  return 0;
}
