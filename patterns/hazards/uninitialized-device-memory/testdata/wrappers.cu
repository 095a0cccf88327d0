__global__ void add_up(int* total, int* other) {
  atomicAdd(total, 1);
  atomicAdd(other, 1);
}

void count(int n) {
  int *total, *other;
  device_alloc(&total, 1);  // want low "`total`"
  device_alloc_zeroed(&other, 1);
  add_up<<<n, 32>>>(total, other);
}
