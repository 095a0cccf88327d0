void ignores(float* x, void* stream) {
  twice<<<1, 32>>>(x);  // want low "`stream`"
}

void keeps_to(float* x, void* stream) { twice<<<1, 32, 0, (cudaStream_t)stream>>>(x); }
