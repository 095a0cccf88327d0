void wrong_one(const at::Tensor& x, const at::Tensor& bias, at::Tensor& out) {
  auto dense = x.contiguous();
  auto flipped = dense.transpose(0, 1);
  add<<<1, 32>>>(x.data_ptr<float>(), // want high "pass the copy"
                 bias.data_ptr<float>(), // want low "other tensors"
                 flipped.data_ptr<float>(), // want medium "view"
                 dense.data_ptr<float>(),
                 out.data_ptr<float>()); // want low
}

void unchecked(at::Tensor x) {
  auto out = at::empty({4});
  copy<<<1, 32>>>(x.data_ptr<float>(), // want low "every caller"
                  out.data_ptr<float>());
}

void handled(at::Tensor a, at::Tensor b, at::Tensor c, at::Tensor d) {
  a = a.contiguous();
  TORCH_CHECK(b.is_contiguous());
  CHECK_INPUT(c);
  sum<<<1, 32>>>(a.data_ptr<float>(), b.data_ptr<float>(), c.data_ptr<float>(), d.data_ptr<float>(), d.stride(0));
}
