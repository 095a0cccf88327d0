#include <sycl/sycl.hpp>

void halve(sycl::queue& q, float* x, size_t n) {
  size_t groups = (n + 511) / 512;
  q.parallel_for(sycl::nd_range<1>(groups * 128, 128), [=](sycl::nd_item<1> item) {
    size_t first = item.get_global_id(0) * 4;
    size_t last = sycl::minimum<size_t>{}(first + 4, n);
    for (size_t i = first; i < last; ++i) x[i] *= 0.5f;
  });
}
