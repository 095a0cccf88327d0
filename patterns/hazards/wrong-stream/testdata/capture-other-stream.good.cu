__global__ void k(float* x) {
  x[threadIdx.x] = 1;
}
void f(float* h, float* d, cudaStream_t a, cudaStream_t b) {
  cudaGraph_t g;
  cudaGraphExec_t e;
  cudaStreamBeginCapture(a, cudaStreamCaptureModeGlobal);
  k<<<1, 32, 0, a>>>(d);
  cudaStreamEndCapture(a, &g);
  cudaGraphInstantiate(&e, g, 0);
  cudaGraphLaunch(e, b);
  cudaMemcpyAsync(h, d, 32 * sizeof(float), cudaMemcpyDeviceToHost, b);
  cudaStreamSynchronize(b);
  cudaGraphExecDestroy(e);
  cudaGraphDestroy(g);
}
