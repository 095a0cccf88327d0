void scale(at::Tensor x) {
  LAUNCH_1D(scale_kernel, x.numel(), x.data_ptr<float>());  // want low "`LAUNCH_1D`"
}

void guarded(at::Tensor x) {
  c10::cuda::CUDAGuard guard(x.device());
  LAUNCH_1D(scale_kernel, x.numel(), x.data_ptr<float>());
}
