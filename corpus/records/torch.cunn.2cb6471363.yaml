repo: torch/cunn
commits:
  - 2cb6471363e186bfe7650f7f5ded983c264fc3bf
date: '2016-01-26'
state: merged
title: Run the loss's Thrust calls on the current stream
summary: >-
  Thrust algorithms were called with no execution policy and so ran on the default stream, while the tensor library
  queues its work on a selectable one. They are now given that stream.
symptom: mean squared error is computed from stale data when a non-default stream is selected
sites:
  - path: MSECriterion.cu
    commit: 2cb6471363e186bfe7650f7f5ded983c264fc3bf
    hazard: wrong-stream
    model: thrust
    lang: cuda
    decidable: project
    set: round-5
    bug_lines: [92, 92]
    before_lines: [69, 97]
    after_lines: [77, 110]
    sketch:
      before: |
        void residuals(Context& ctx, thrust::device_ptr<float> guess, thrust::device_ptr<float> truth, int count) {
          cudaStream_t active = ctx.stream();
          predict<<<(count + 255) / 256, 256, 0, active>>>(guess.get(), count);
          thrust::transform(guess, guess + count, truth, guess, thrust::minus<float>());
        }
      after: |
        void residuals(Context& ctx, thrust::device_ptr<float> guess, thrust::device_ptr<float> truth, int count) {
          cudaStream_t active = ctx.stream();
          predict<<<(count + 255) / 256, 256, 0, active>>>(guess.get(), count);
          thrust::transform(thrust::cuda::par.on(active), guess, guess + count, truth, guess, thrust::minus<float>());
        }
