#include <sycl/sycl.hpp>

void allocate(sycl::queue& q, size_t n) {
  float* by_count = sycl::malloc_device<float>(n, q);
  float* by_bytes = static_cast<float*>(sycl::malloc_device(n * sizeof(float), q));
  float* too_large = sycl::malloc_shared<float>(n * sizeof(float), q);  // want medium "counts elements"
  float* too_small = (float*)sycl::malloc_shared(n, q);                 // want near
  run(q, by_count, by_bytes, too_large, too_small);
}
