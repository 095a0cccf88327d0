void never_destroyed() {
  cudaStream_t streams[4];
  for (int i = 0; i < 4; i++) cudaStreamCreate(&streams[i]);  // want medium "never released"
}

void destroyed_through_a_sum() {
  cudaStream_t streams[4];
  for (int i = 0; i < 4; i++) cudaStreamCreate(&streams[i]);
  for (int i = 0; i < 4; i++) cudaStreamDestroy(*(streams + i));
}

void given_to_a_callee() {
  cudaStream_t streams[4];
  for (int i = 0; i < 4; i++) cudaStreamCreate(&streams[i]);  // want low "never released"
  finish(streams, 4);
}
