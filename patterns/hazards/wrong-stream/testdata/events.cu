void chained(float* x, cudaStream_t first, cudaStream_t second) {
  cudaEvent_t ready, done;
  cudaEventCreate(&ready);
  cudaEventCreate(&done);
  cudaEventRecord(done, first);
  cudaStreamWaitEvent(second, done, 0);
  cudaStreamWaitEvent(second, ready, 0);  // want medium "nothing records `ready`"
}

void unbound(float* x, int n, cudaStream_t stream) {
  cublasHandle_t blas;
  cublasCreate(&blas);
  fill<<<1, 32, 0, stream>>>(x);
  cublasSscal(blas, n, &two, x, 1);  // want medium "default stream"
}

void fetch(float* total, float* d_parts, float* d_total, cudaStream_t stream) {
  add_up<<<1, 32, 0, stream>>>(d_parts);
  cudaMemcpy(total, d_total, sizeof(float), cudaMemcpyDeviceToHost);  // want low "`cudaMemcpy`"
}

void recorded_through_its_address(cudaStream_t stream) {
  cudaEvent_t ready;
  cudaEventCreate(&ready);
  signal_when_done(&ready);
  cudaStreamWaitEvent(stream, ready, 0);
  cudaEventDestroy(ready);
}
