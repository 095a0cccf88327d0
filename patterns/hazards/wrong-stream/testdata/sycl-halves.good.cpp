#include <sycl/sycl.hpp>
void f() {
  sycl::queue q;
  int* a = sycl::malloc_shared<int>(64, q);
  q.parallel_for(32, [=](auto i) {
    a[i] = 1;
  });
  q.parallel_for(32, [=](auto i) {
    a[i + 32] = 2;
  });
  q.wait();
  sycl::free(a, q);
}
