#include <hip/hip_runtime.h>

__device__ bool is_first() {
  int lane_id = threadIdx.x & 31;  // want low
  int column = threadIdx.x & 31;
  return lane_id == 0 || column == 1;
}
