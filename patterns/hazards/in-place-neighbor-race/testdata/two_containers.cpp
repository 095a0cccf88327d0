#include <RAJA/RAJA.hpp>

void mark_changes(int n, int pool) {
  lib::Array<int> keys(n, n, pool), marks(n, n, pool);
  auto key = keys.handle();
  auto mark = marks.handle();
  RAJA::forall<policy>(RAJA::RangeSegment(1, n), [=] RAJA_DEVICE(int i) { mark[i] = key[i] != key[i - 1]; });
  auto same = keys.handle();
  RAJA::forall<policy>(RAJA::RangeSegment(1, n), [=] RAJA_DEVICE(int i) { same[i] = key[i - 1]; });  // want high
}
