repo: torch/cunn
commits:
  - d63ed053943b98e7b5e7ccf572f8415c64fc01da
date: '2015-02-27'
state: merged
title: Make the pooling gradient contiguous before the kernel reads it
summary: >-
  The backward pass handed the incoming gradient's raw pointer to kernels that assume dense rows. It now takes
  contiguous copies first and releases them afterwards.
symptom: max pooling gradients are wrong after a transpose or a narrow
sites:
  - path: SpatialMaxPooling.cu
    commit: d63ed053943b98e7b5e7ccf572f8415c64fc01da
    hazard: discontiguous-offload
    model: cuda
    lang: cuda
    decidable: snippet
    set: round-5
    bug_lines: [294, 294]
    before_lines: [265, 361]
    after_lines: [265, 368]
    sketch:
      before: |
        void unpool(const at::Tensor& upstream, const at::Tensor& winners, at::Tensor& result) {
          const int planes = upstream.size(0), cells = upstream.size(1) * upstream.size(2);
          const float* source = upstream.data_ptr<float>();
          route_back<<<planes, 256>>>(source, winners.data_ptr<int>(), result.data_ptr<float>(), cells);
        }
      after: |
        void unpool(const at::Tensor& upstream, const at::Tensor& winners, at::Tensor& result) {
          const int planes = upstream.size(0), cells = upstream.size(1) * upstream.size(2);
          const at::Tensor dense = upstream.contiguous();
          const float* source = dense.data_ptr<float>();
          route_back<<<planes, 256>>>(source, winners.data_ptr<int>(), result.data_ptr<float>(), cells);
        }
