#include <torch/extension.h>
__global__ void fill(float* x) { x[threadIdx.x] = 1; }

void on_the_host() {
  auto t = torch::empty({32}, torch::kFloat32);
  fill<<<1, 32>>>(t.data_ptr<float>());  // want medium "host memory"
}

void on_another_kind_of_device() {
  auto t = torch::empty({32}, torch::kHIP);
  fill<<<1, 32>>>(t.data_ptr<float>());
}
