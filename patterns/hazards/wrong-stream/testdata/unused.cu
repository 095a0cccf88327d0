void ignores(float* x, void* stream) {
  twice<<<1, 32>>>(x);  // want low "`stream`"
}

void keeps_to(float* x, void* stream) { twice<<<1, 32, 0, (cudaStream_t)stream>>>(x); }

class Block {
  void take(size_t bytes, cudaStream_t stream) { data_ = pool_->allocate(bytes, stream); }
  void give() { pool_->deallocate(data_, bytes_); }  // want medium "without a stream"
  void give_on(cudaStream_t stream) { pool_->deallocate(data_, bytes_, stream); }
};
