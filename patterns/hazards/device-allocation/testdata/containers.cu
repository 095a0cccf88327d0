__global__ void device_container(int n) {
  thrust::device_vector<int> scratch(n);  // want high "which allocates with host-only code"
  scratch[0] = 1;
}

__global__ void device_container_fixed(int n) {
  int scratch[8];
  scratch[0] = 1;
}
