at::Tensor counts(at::Tensor keys, int64_t bins) {
  auto out = at::empty({bins}, keys.options());
  if (bins == 0) return out;
  if (keys.numel() == 0) return out;  // want low "returns it so"
  write_all<<<1, 32>>>(out.data_ptr<int>());
  return out;
}
