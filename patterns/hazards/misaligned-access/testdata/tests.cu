__global__ void weak(const float* in, float4* out) {
  if ((uintptr_t)in % 4 == 0) *out = *(const float4*)in;  // want medium "only for a multiple of 4"
}

__global__ void enough(const float* in, float4* out) {
  if ((uintptr_t)in % 16 == 0) *out = *(const float4*)in;
}

__global__ void flag() {
  __shared__ bool done;
  atomicExch((int*)&done, 1);  // want high "has only 1"
}

__device__ Item& storage() {
  __shared__ char bytes[sizeof(Item)];
  return *reinterpret_cast<Item*>(bytes);  // want low "add `alignas"
}

void in_lanes(float* x, int n) {
  bool whole = n % VEC_SIZE == 0;
  if (whole && (uintptr_t)x % VEC_SIZE == 0) fast<<<1, 32>>>(x, n);  // want low "counts elements"
}

__global__ void up_to_a_boundary(char* bytes) {
  while ((uintptr_t)bytes % 8) bytes++;
  *(double*)bytes = 0;
}
