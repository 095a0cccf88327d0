#include <thrust/device_vector.h>

__global__ void fill(float* x) { x[threadIdx.x] = 1; }

float* of_local(int n) {
  thrust::device_vector<float> d(n);
  return thrust::raw_pointer_cast(d.data());  // want high "pointer into `d`"
}

float* of_callers(thrust::device_vector<float>& d) { return thrust::raw_pointer_cast(d.data()); }

float* of_static(int n) {
  static thrust::device_vector<float> d(n);
  return thrust::raw_pointer_cast(d.data());
}

void of_inner_scope() {
  float* p;
  {
    thrust::device_vector<float> d(32);  // want high "before the kernel"
    p = thrust::raw_pointer_cast(d.data());
  }
  fill<<<1, 32>>>(p);
}

void grown() {
  thrust::device_vector<float> d(32);
  float* p = thrust::raw_pointer_cast(d.data());
  d.resize(4096);  // want medium "take it again"
  fill<<<1, 32>>>(p);
}

void grown_on_host(const float* d, int n) {
  std::vector<float> h(n);
  float* p = h.data();
  h.resize(2 * n);  // want medium "take it again"
  cudaMemcpy(p, d, n * sizeof(float), cudaMemcpyDeviceToHost);
}

void taken_again() {
  thrust::device_vector<float> d(32);
  float* p = thrust::raw_pointer_cast(d.data());
  d.resize(4096);
  p = thrust::raw_pointer_cast(d.data());
  fill<<<1, 32>>>(p);
}

void shrunk() {
  thrust::device_vector<float> d(64);
  float* p = thrust::raw_pointer_cast(d.data());
  d.resize(32);
  fill<<<1, 32>>>(p);
}
