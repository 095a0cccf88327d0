void relax(int n, managed_pool& pool) {
  pmr::vector<float> shared_weights(n, &pool);
  smooth<<<1, n>>>(shared_weights.data());
  cudaDeviceSynchronize();
}

void relax_from_the_heap(int n) {
  std::vector<float> weights(n);
  smooth<<<1, n>>>(weights.data());  // want high "host memory"
  cudaDeviceSynchronize();
}
