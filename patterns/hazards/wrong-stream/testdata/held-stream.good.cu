void forward(Channel *channel, float *data, int n, cudaStream_t stream) {
  auto side_stream = channel->owned[0].get();
  cudaEventRecord(channel->ready, stream);
  cudaStreamWaitEvent(side_stream, channel->ready, 0);
  ncclSend(data, n, ncclFloat, 1, channel->comm, side_stream);
}
