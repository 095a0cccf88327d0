struct Row { float* cells; int n; };
__global__ void clear(Row* row) { row->cells[threadIdx.x] = 0; }

void shallow(Row* d_row) {
  Row row;
  row.cells = new float[32];
  cudaMemcpy(d_row, &row, sizeof(Row), cudaMemcpyHostToDevice);  // want medium "address in `cells`"
  clear<<<1, 32>>>(d_row);
}

void deep(Row* d_row, float* d_cells) {
  Row row;
  row.cells = new float[32];
  cudaMemcpy(d_row, &row, sizeof(Row), cudaMemcpyHostToDevice);
  cudaMemcpy(&d_row->cells, &d_cells, sizeof(float*), cudaMemcpyHostToDevice);
  clear<<<1, 32>>>(d_row);
}

void factor(cusolverDnHandle_t solver, float* d_a, float* d_work, int* d_pivots, int n) {
  int info;
  cusolverDnSgetrf(solver, n, n, d_a, n, d_work, d_pivots, &info);  // want high "`info`"
}
