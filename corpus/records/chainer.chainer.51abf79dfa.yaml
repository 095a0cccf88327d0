repo: chainer/chainer
commits:
  - 51abf79dfa3f7c27deb55b0e0bfef06be7d194b4
date: '2017-07-29'
state: merged
title: Hand cuDNN contiguous arrays in softmax
summary: >-
  A reshaped view, which may keep its strides, went to cuDNN by raw pointer with one descriptor for input and output.
  The input and the incoming gradient are now made contiguous first.
symptom: softmax through cuDNN misbehaves on transposed or sliced input
sites:
  - path: chainer/functions/activation/softmax.py
    commit: 51abf79dfa3f7c27deb55b0e0bfef06be7d194b4
    hazard: discontiguous-offload
    model: cupy
    lang: python
    decidable: project
    set: round-5
    bug_lines: [39, 44]
    before_lines: [32, 54]
    after_lines: [32, 55]
    sketch:
      before: |
        def probabilities(session, logits):
            flat = logits.reshape(len(logits), -1)
            result = cupy.empty(flat.shape, flat.dtype)
            dense_softmax(session, flat.data.ptr, result.data.ptr, *flat.shape)
            return result
      after: |
        def probabilities(session, logits):
            flat = cupy.ascontiguousarray(logits.reshape(len(logits), -1))
            result = cupy.empty(flat.shape, flat.dtype)
            dense_softmax(session, flat.data.ptr, result.data.ptr, *flat.shape)
            return result
