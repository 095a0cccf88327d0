void in_bytes(ncclComm_t comm, cublasHandle_t blas, cudaStream_t s, float* x, float* y, int n) {
  ncclAllReduce(x, x, n * sizeof(float), ncclFloat, ncclSum, comm, s);  // want medium "counts elements"
  size_t bytes = n * sizeof(float);
  cublasScopy(blas, bytes, x, 1, y, 1);  // want medium "counts elements"
}

void in_elements(ncclComm_t comm, cublasHandle_t blas, cudaStream_t s, float* x, float* y, int n) {
  ncclAllReduce(x, x, n, ncclFloat, ncclSum, comm, s);
  ncclSend(x, n * sizeof(float), ncclChar, 1, comm, s);
  cublasScopy(blas, n, x, 1, y, 1);
}
