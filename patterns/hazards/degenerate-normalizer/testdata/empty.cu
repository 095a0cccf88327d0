__global__ void segment_mean(const float* x, const int* offsets, float* mean) {
  int start = offsets[blockIdx.x], end = offsets[blockIdx.x + 1];
  float sum = 0;
  for (int i = start; i < end; i++) sum += x[i];
  mean[blockIdx.x] = sum / (end - start);  // want low "a segment can be empty"
}

__global__ void spread(float* x, const int* offsets, const float* mean) {
  int start = offsets[blockIdx.x], end = offsets[blockIdx.x + 1];
  for (int i = start; i < end; i++) x[i] = mean[blockIdx.x] / (end - start);
}

__global__ void masked_mean(const float* x, const bool* valid, float* mean, int n) {
  float sum = 0;
  int count = 0;
  for (int i = 0; i < n; i++)
    if (valid[i]) sum += x[i], count++;
  *mean = sum / count;  // want low "`count`"
}

__global__ void guarded_mean(const float* x, const bool* valid, float* mean, int n) {
  float sum = 0;
  int count = 0;
  for (int i = 0; i < n; i++)
    if (valid[i]) sum += x[i], count++;
  *mean = count > 0 ? sum / count : 0;
}

__device__ float unit_x(float x, float y) { return x / fmaxf(fabsf(x), fabsf(y)); }  // want low
