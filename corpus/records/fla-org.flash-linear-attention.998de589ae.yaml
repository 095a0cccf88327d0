repo: fla-org/flash-linear-attention
commits:
  - 998de589ae645d9bd29e6dbf658e37102a5e7835
date: '2024-01-18'
state: merged
title: Take the gate gradient's running sum in float32
summary: >-
  The backward pass summed the gate gradient along the whole sequence in the inputs' type, usually bfloat16, and then
  subtracted such sums. It converts to float32 first.
symptom: gate gradients of fused chunk GLA have large errors in bfloat16
sites:
  - path: fla/ops/triton/gla/chunk_fuse.py
    commit: 998de589ae645d9bd29e6dbf658e37102a5e7835
    hazard: low-precision-accumulation
    model: triton
    lang: python
    decidable: snippet
    set: round-5
    bug_lines: [308, 310]
    before_lines: [252, 311]
    after_lines: [251, 311]
    sketch:
      before: |
        def gate_gradient(query, key, query_grad, key_grad):
            local = query * query_grad - key * key_grad
            so_far = local.cumsum(dim=1)
            remaining = so_far[:, -1:] - so_far + local
            return remaining.to(query.dtype)
      after: |
        def gate_gradient(query, key, query_grad, key_grad):
            local = query * query_grad - key * key_grad
            local = local.float()
            so_far = local.cumsum(dim=1)
            remaining = so_far[:, -1:] - so_far + local
            return remaining.to(query.dtype)
