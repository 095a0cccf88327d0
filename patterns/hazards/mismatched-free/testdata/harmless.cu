cudaError_t make_event(cudaEvent_t* event) { return cudaEventCreate(event); }

void drop_events(int n) {
  cudaEvent_t* events = (cudaEvent_t*)malloc(n * sizeof(cudaEvent_t));
  record_all(events, n);
  for (int i = 0; i < n; i++) cudaEventDestroy(events[i]);
  free(events);
}

void staged(size_t bytes) {
  void* pinned;
  hipHostMalloc(&pinned, bytes);
  if (!pinned) return;
  hipFree(pinned);
}

TEST(Filter, RefusesAnOddWidth) {
  char* image;
  cudaMalloc(&image, 64);  // want low "`image`"
  sharpen<<<1, 63>>>(image);
}
