void report(int n, float* d_given) {
  float *sums, *managed, *copies[2];
  cudaMalloc(&sums, n);
  cudaMallocManaged(&managed, n);
  cudaMalloc(&copies[0], n);
  cudaMemcpy(managed, &sums[1], sizeof(*sums), cudaMemcpyDefault);
  printf("%f", sums[0]);  // want high "`sums`"
  printf("%f %p", managed[0], copies[0]);
  thrust::device_vector<float> vector(n);
  vector[0] = 1;
  float* raw = thrust::raw_pointer_cast(vector.data());
  memset(raw, 0, n);  // want high "`raw`"
  scale<<<1, n>>>(d_given);
  d_given[0] = 0;  // want medium "`d_given`"
}

void usm(sycl::queue& q) {
  int* flag = sycl::malloc_device<int>(1, q);
  *flag = 0;  // want high
}

// The names in a list of bases stand for no variable.
struct Tile : Extents<sizes[0] + 1> {};
