#include <sycl/sycl.hpp>
void f(sycl::queue& q) {
  int* a = sycl::malloc_shared<int>(64, q);
  auto e = q.parallel_for(64, [=](auto i) {
    a[i] = 1;
  });
  q.submit([&](sycl::handler& h) {
    h.depends_on(e);
    h.host_task([=] {
      std::cout << a[0];
    });
  });
  q.wait();
  sycl::free(a, q);
}
