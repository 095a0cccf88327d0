#include <sycl/sycl.hpp>

void uneven(sycl::queue& q) {
  q.parallel_for(sycl::nd_range<1>(1000, 64), [=](sycl::nd_item<1>) {});  // want high "1000 work-items"
  q.parallel_for(sycl::nd_range<2>({64, 100}, {8, 8}), [=](sycl::nd_item<2>) {});  // want high "100 work-items"
  sycl::nd_range<2> tiles(sycl::range<2>(30, 32), sycl::range<2>(16, 16));  // want high "30 work-items"
}

void even(sycl::queue& q) {
  q.parallel_for(sycl::nd_range<1>(1024, 64), [=](sycl::nd_item<1>) {});
  q.parallel_for(sycl::nd_range<2>({64, 100}, {8, 4}), [=](sycl::nd_item<2>) {});
}
