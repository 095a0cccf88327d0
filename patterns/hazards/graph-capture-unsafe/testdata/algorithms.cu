void record(float* x, int n, cudaStream_t stream, cudaGraph_t* graph) {
  cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
  thrust::fill(thrust::cuda::par_nosync.on(stream), x, x + n, 0);
  thrust::reduce(thrust::cuda::par.on(stream), x, x + n);  // want high "wait"
  cudaStreamEndCapture(stream, graph);
}
