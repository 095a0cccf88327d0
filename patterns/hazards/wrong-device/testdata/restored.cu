void visit(int device, bool idle) {
  int before;
  cudaGetDevice(&before);
  cudaSetDevice(device);
  if (idle) return;  // want low "leaves the caller"
  if (device > 3) {
    cudaSetDevice(before);
    return;
  }
  poke<<<1, 1>>>();
  cudaSetDevice(before);
}
