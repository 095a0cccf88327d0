__device__ double atomicAdd(double* sum, double value) {  // want low "clashes"
  return add_by_swapping(sum, value);
}

#if __CUDA_ARCH__ < 600
__device__ double atomicAdd(double* sum, double value) { return add_by_swapping(sum, value); }
#endif
