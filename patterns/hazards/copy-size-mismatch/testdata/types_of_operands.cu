template <class T>
void upload_scale(T* scale_d) {
  const T unit(1);
  const T* scale = &unit;
  cudaMemcpy(scale_d, scale, sizeof(*scale), cudaMemcpyHostToDevice);
}

void table_of_handles(int n) {
  field_ref* rows;
  cudaMalloc((void**)&rows, n * sizeof(double*));  // want low "`field_ref`"
  cudaFree(rows);
}

void table_of_cells(int n) {
  Cell* cells;
  cudaMalloc((void**)&cells, n * sizeof(Cell*));  // want high "`Cell`"
  cudaFree(cells);
}
