#include <hip/hip_runtime.h>

template <int Lanes>
__global__ void least(int* x) {
  int lane = threadIdx.x % Lanes, value = x[threadIdx.x];
  for (int d = Lanes / 2; d > 0; d /= 2) value = min(value, __shfl_xor(value, d));
  if (lane == 0) x[threadIdx.x / Lanes] = value;
}

void run(int* x, bool narrow) {
  if (narrow) least<32><<<1, 256>>>(x);
  else least<64><<<1, 256>>>(x);
}
