struct Halo { double* edge; double* corner; };

void open(Halo* halo, size_t bytes) {
#ifdef WITH_PINNING
  cudaMallocHost(&halo->edge, bytes);
  cudaMallocHost(&halo->corner, bytes);
#endif
}

void close(Halo* halo) {
#ifdef PINNED_BUILD
  cudaFreeHost(halo->edge);
#else
  free(halo->edge);  // want low "`edge`"
#endif
  free(halo->corner);  // want medium "`corner`"
}
