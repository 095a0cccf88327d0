void stage(const ExecutionSpace& space, Kokkos::View<int*> counts) {
  Kokkos::DefaultHostExecutionSpace cpu;
  cpu.fence();
  Kokkos::deep_copy(space, counts, 0);
}

void reduce_with(float* in, float* out, int n, cudaStream_t stream) {
  two_passes(stream, [=](void* scratch, size_t& bytes, cudaStream_t on = 0) {
    return cub::DeviceReduce::Sum(scratch, bytes, in, out, n, on);
  });
  cub::DeviceReduce::Max(buffer, size, in, total, n);  // want medium
}
