__global__ void components(float* x, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) x[i * 3 + threadIdx.y] = 0;  // want low "`threadIdx.y`"
}
void run_components(float* x, int n) { components<<<(n + 63) / 64, dim3(64, 3)>>>(x, n); }

__global__ void padded_inputs(const float* w, float* y, int rows, int depth) {
  int row = blockIdx.x * blockDim.x + threadIdx.x;
  float sum = 0;
  for (int k = 0; k < depth; k++) sum += w[k * 4096 + row];  // want low "outside that guard"
  if (row < rows) y[row] = sum;
}
