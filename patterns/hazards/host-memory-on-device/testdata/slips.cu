void scratch(at::Tensor x) {
  auto count = at::zeros({1}, at::kInt), total = at::zeros({1}, x.options().dtype(at::kInt));
  tally<<<1, 32>>>(count.data_ptr<int>(), total.data_ptr<int>());  // want medium "`count`"
}

void wrong_one(float* x, float* y, int n) {
  cudaMemcpy(y, x, n * sizeof(float), cudaMemcpyHostToDevice);
  twice<<<1, 32>>>(x);  // want low "`x`"
  twice<<<1, 32>>>(y);
}
