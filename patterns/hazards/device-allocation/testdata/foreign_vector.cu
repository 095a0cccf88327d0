// Another library's type of the same name may be a view.
__global__ void wrapped(spans::view<float> all) {
  spans::device_vector<float> items(all);
  items[threadIdx.x] = items.size();
}

__global__ void owned(float* out, int n) {
  thrust::device_vector<float> items(n);  // want high "`items`"
  out[threadIdx.x] = items[0];
}
