#include <RAJA/RAJA.hpp>

double for_the_host(double* x, double* total, int n) {
  RAJA::ReduceSum<RAJA::seq_reduce, double> sum(0);
  RAJA::forall<RAJA::cuda_exec<256>>(RAJA::RangeSegment(0, n), [=] RAJA_HOST_DEVICE(int i) {
    sum += x[i];  // want medium "seq_reduce"
    RAJA::atomicAdd<RAJA::seq_atomic>(total, x[i]);  // want medium "seq_atomic"
  });
  return sum.get();
}

double matching(double* x, int n) {
  RAJA::ReduceSum<RAJA::cuda_reduce, double> device(0);
  RAJA::ReduceSum<RAJA::seq_reduce, double> host(0);
  RAJA::forall<RAJA::cuda_exec<256>>(RAJA::RangeSegment(0, n), [=] RAJA_HOST_DEVICE(int i) { device += x[i]; });
  RAJA::forall<RAJA::seq_exec>(RAJA::RangeSegment(0, n), [=] RAJA_HOST_DEVICE(int i) { host += i; });
  return device.get() + host.get();
}
