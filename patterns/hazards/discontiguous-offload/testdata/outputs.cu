at::Tensor like_input(at::Tensor x) {
  auto out = at::empty_like(x);  // want low "the strides of `x`"
  auto dense = x.contiguous();
  auto other = at::empty_like(dense);
  twice<<<1, 32>>>(dense.data_ptr<float>(), out.data_ptr<float>(), other.data_ptr<float>());
  return out;
}

void lost(at::Tensor& out, at::Tensor& kept) {
  auto dense = out.contiguous();  // want low "nothing copies that back"
  auto also = kept.contiguous();
  fill<<<1, 32>>>(dense.mutable_data_ptr<float>(), also.mutable_data_ptr<float>());
  kept.copy_(also);
}

void all_but_one(const at::Tensor& a, const at::Tensor& b, const at::Tensor& c) {
  auto x = a.contiguous(), y = b.contiguous();
  add<<<1, 32>>>(x.data_ptr<float>(), y.data_ptr<float>(), c.data_ptr<float>());  // want medium "pointer of `c`"
}
