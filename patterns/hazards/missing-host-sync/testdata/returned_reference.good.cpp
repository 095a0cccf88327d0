#include <sycl/sycl.hpp>

struct Slot {
  sycl::queue* q;
  void* data;
  sycl::event sent;
  Params& send(const Params* staged) {
    sent = q->memcpy(data, staged, sizeof(Params));
    return *reinterpret_cast<Params*>(data);
  }
};
