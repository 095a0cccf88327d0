void never_fetched(float* levels, int n) {
  float* d_work;
  cudaMalloc(&d_work, n * sizeof(float));
  cudaMemcpy(d_work, levels, n * sizeof(float), cudaMemcpyHostToDevice);
  smooth<<<1, 64>>>(d_work, n);
  printf("%f", levels[0]);  // want low "this reads `levels`"
  cudaFree(d_work);
}

void fetched(float* levels, float* d_work, int n) {
  cudaMemcpy(d_work, levels, n * sizeof(float), cudaMemcpyHostToDevice);
  smooth<<<1, 64>>>(d_work, n);
  cudaMemcpy(levels, d_work, n * sizeof(float), cudaMemcpyDeviceToHost);
  printf("%f", levels[0]);
}

void filled_late(float* h_gain, float* d_gain, int n) {
  for (int i = 0; i < n; i++) h_gain[i] = 1;  // want low "uses `d_gain`"
  amplify<<<1, 64>>>(d_gain, n);
}

void filled_for_the_next_pass(float* h_gain, float* d_gain, int n) {
  for (int step = 0; step < n; step++) {
    cudaMemcpy(d_gain, h_gain, sizeof(float), cudaMemcpyHostToDevice);
    h_gain[0] = step;
    amplify<<<1, 64>>>(d_gain, n);
  }
}
