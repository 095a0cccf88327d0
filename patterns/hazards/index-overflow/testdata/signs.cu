__global__ void send(char* buffer, const int4* rows, int slot_bytes, int width) {
  int slot = blockIdx.x;
  int offset = slot * slot_bytes;  // want low "make `slot` 64 bits"
  *(int4*)(buffer + offset) = rows[(int64_t)slot * width];
}

__global__ void normalise(double* field, int n) {
  field[threadIdx.x] = field[threadIdx.x] / (n * n * n);  // want low "volume"
}

void step(torch::Tensor weights, int row, int columns) {
  update_row(weights.data_ptr<float>() + row * columns, columns);  // want low "into a tensor"
}
