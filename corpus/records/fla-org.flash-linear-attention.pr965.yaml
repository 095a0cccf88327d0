repo: fla-org/flash-linear-attention
pr: 965
commits:
  - f0394d2ec700425e958baaec5d30913850aed1d4
date: '2026-06-21'
state: merged
title: Widen the row number in the attention backward's preprocessing
summary: >-
  The program id, one for each token and head, was multiplied by the value size in 32 bits. It is now cast to 64 bits,
  as are the sequence starts in the other kernels.
symptom: attention backward faults at very long sequence lengths
sites:
  - path: fla/ops/attn/parallel.py
    commit: f0394d2ec700425e958baaec5d30913850aed1d4
    hazard: index-overflow
    model: triton
    lang: python
    decidable: snippet
    set: round-5
    bug_lines: [191, 196]
    before_lines: [183, 199]
    after_lines: [183, 199]
    sketch:
      before: |
        @triton.jit
        def row_products(result, upstream, products, WIDTH: tl.constexpr):
            line = tl.program_id(0)
            cells = line * WIDTH + tl.arange(0, WIDTH)
            tl.store(products + line, tl.sum(tl.load(result + cells) * tl.load(upstream + cells)))
      after: |
        @triton.jit
        def row_products(result, upstream, products, WIDTH: tl.constexpr):
            line = tl.program_id(0).to(tl.int64)
            cells = line * WIDTH + tl.arange(0, WIDTH)
            tl.store(products + line, tl.sum(tl.load(result + cells) * tl.load(upstream + cells)))
