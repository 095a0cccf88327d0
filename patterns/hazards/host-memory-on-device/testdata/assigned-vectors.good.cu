__global__ void twice(float* x) { x[threadIdx.x] *= 2; }

float round_trip(const std::vector<float>& given) {
  thrust::host_vector<float> on_host(32, 1.0f);
  thrust::device_vector<float> on_device;
  on_device = on_host;
  twice<<<1, 32>>>(on_device.data().get());
  on_host = on_device;
  const float* result = on_host.data();
  on_device = given;
  twice<<<1, 32>>>(thrust::raw_pointer_cast(on_device.data()));
  return result[0];
}
