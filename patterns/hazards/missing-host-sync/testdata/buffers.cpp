#include <sycl/sycl.hpp>

int while_alive(sycl::queue& q) {
  std::vector<int> in(64), out(64);
  sycl::buffer source(in);
  sycl::buffer<int, 1> target(out.data(), sycl::range<1>(64));
  q.submit([&](sycl::handler& h) {
    sycl::accessor from(source, h);
    auto to = target.get_access<sycl::access::mode::write>(h);
    h.parallel_for(64, [=](auto i) { to[i] = from[i]; });
  });
  q.wait();
  int first = in[0];
  return first + out[0];  // want medium "while `target` holds it"
}

int after_scope(sycl::queue& q) {
  std::vector<int> v(64);
  {
    sycl::buffer b(v);
    q.submit([&](sycl::handler& h) {
      sycl::accessor a(b, h);
      h.parallel_for(64, [=](auto i) { a[i] = 1; });
    });
  }
  return v[0];
}

int through_accessor(sycl::queue& q) {
  std::vector<int> v(64);
  sycl::buffer b(v);
  q.submit([&](sycl::handler& h) {
    sycl::accessor a(b, h);
    h.parallel_for(64, [=](auto i) { a[i] = 1; });
  });
  sycl::host_accessor result(b);
  return result[0];
}
