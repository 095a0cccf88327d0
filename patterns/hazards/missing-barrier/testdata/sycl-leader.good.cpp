#include <sycl/sycl.hpp>
void f(sycl::queue& q, float* a) {
  q.submit([&](sycl::handler& h) {
    sycl::local_accessor<float> l(64, h);
    h.parallel_for(sycl::nd_range<1>(64, 64), [=](sycl::nd_item<1> it) {
      size_t t = it.get_local_id(0);
      l[t] = a[t];
      for (int s = 32; s; s /= 2) {
        it.barrier();
        if (t < s) l[t] += l[t + s];
      }
      if (it.get_group().leader()) a[0] = l[0];
    });
  }).wait();
}
