__global__ void twice(float* x) { x[threadIdx.x] *= 2; }

void wrong_side(const thrust::device_vector<float>& on_device) {
  thrust::host_vector<float> on_host;
  on_host = on_device;
  twice<<<1, 32>>>(on_host.data());  // want high "`on_host`"
}
