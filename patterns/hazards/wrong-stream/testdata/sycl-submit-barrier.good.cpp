#include <sycl/sycl.hpp>
void f() {
  sycl::queue q;
  int* a = sycl::malloc_shared<int>(64, q);
  q.parallel_for(64, [=](auto i) {
    a[i] = 1;
  });
  q.ext_oneapi_submit_barrier();
  q.parallel_for(64, [=](auto i) {
    a[i] += 1;
  });
  q.wait();
  sycl::free(a, q);
}
