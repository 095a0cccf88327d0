float replay(float* pinned, const float* d, cudaStream_t s) {
  cudaGraph_t graph;
  cudaGraphExec_t runnable;
  cudaStreamBeginCapture(s, cudaStreamCaptureModeGlobal);
  cudaMemcpyAsync(pinned, d, sizeof(float), cudaMemcpyDeviceToHost, s);  // want near
  cudaStreamEndCapture(s, &graph);
  cudaGraphInstantiate(&runnable, graph, 0);
  cudaGraphLaunch(runnable, s);
  return pinned[0];
}

float first_half(float* pinned, const float* d, cudaStream_t first, cudaStream_t second) {
  cudaMemcpyAsync(pinned, d, 256 * sizeof(float), cudaMemcpyDeviceToHost, first);
  cudaMemcpyAsync(pinned + 256, d + 256, 256 * sizeof(float), cudaMemcpyDeviceToHost, second);
  cudaStreamSynchronize(first);
  float value = pinned[0];
  cudaStreamSynchronize(second);
  return value;
}
