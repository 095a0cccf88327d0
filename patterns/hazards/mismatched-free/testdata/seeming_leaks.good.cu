int reserve(raw_address* out, size_t bytes) {
  if (cudaMalloc(out, bytes) != cudaSuccess) return -1;
  ledger[*out] = bytes;
  return 0;
}

float* either_kind(bool managed, size_t bytes) {
  float* p = nullptr;
  if ((managed ? cudaMallocManaged(&p, bytes) : cudaMalloc(&p, bytes)) != cudaSuccess) abort();
  return p;
}

void rejects_second_release(umpire::Allocator pool) {
  void* p = pool.allocate(64);
  pool.deallocate(p);
  EXPECT_THROW(pool.deallocate(p), std::exception);
}
