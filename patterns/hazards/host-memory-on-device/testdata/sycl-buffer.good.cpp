#include <sycl/sycl.hpp>

void draw(sycl::queue& q, std::vector<float>& samples) {
  sycl::buffer<float> store(samples.data(), samples.size());
  q.submit([&](sycl::handler& h) {
    sycl::accessor out(store, h, sycl::write_only);
    h.parallel_for(sycl::range<1>(samples.size()), [=](sycl::item<1> i) { put_sample(out, i); });
  });
}

namespace mine { inline constexpr Transformer transform; }

void negate_all(sycl::queue& q, int* x, int n) {
  q.single_task([=]() { int* end = std::transform(x, x + n, x, Negate()); x[0] = end - x; });
}
