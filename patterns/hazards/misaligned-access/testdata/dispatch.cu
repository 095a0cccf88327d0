void scale(float* x, int n) {
  if (n % 4 == 0) {
    scale_vec4<<<1, 256>>>(x, n / 4);  // want low "by a size alone"
  } else {
    scale_plain<<<1, 256>>>(x, n);
  }
}

__global__ void with_a_tail(float* x, int n) {
  if (threadIdx.x < n / 4) reinterpret_cast<float4*>(x)[threadIdx.x] = float4();  // want low "vectors and a rest"
  if (threadIdx.x < n % 4) x[n - 1 - threadIdx.x] = 0;
}

__global__ void from_a_stream(const char* bytes, const int* starts, int* out) {
  out[blockIdx.x] = *(const int*)(bytes + starts[blockIdx.x]);  // want low "is loaded"
}

__global__ void pairs_of_a_row(half* x, int width) {
  half2* row = (half2*)(x + blockIdx.x * width);  // want low "moves by `width`"
  row[threadIdx.x] = half2();
}
