struct Stage { unsigned slot; float tile[256]; };
struct Storage { Stage stage; };

__global__ void early(float* out) {
  __shared__ Storage storage;
  if (threadIdx.x == 0) claim(&storage.stage.slot);  // want medium
  consume(storage.stage, out);
}

__global__ void in_order(float* out) {
  __shared__ Storage storage;
  if (threadIdx.x == 0) claim(&storage.stage.slot);
  __syncthreads();
  consume(storage.stage, out);
}
