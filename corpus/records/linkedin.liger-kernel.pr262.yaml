repo: linkedin/Liger-Kernel
pr: 262
commits:
  - 1dc655574490719a8cfdd4675d37920dff31c9ff
date: '2024-09-30'
state: merged
title: Keep padded lanes of the divergence finite
summary: >-
  Masked lanes load a target of zero, and zero times its logarithm is NaN, which then entered the row's sum. The
  logarithm's argument now has a floor; the commit also sums across blocks properly.
symptom: KL divergence loss is NaN when the vocabulary does not fill the last block
sites:
  - path: src/liger_kernel/ops/kl_div.py
    commit: 1dc655574490719a8cfdd4675d37920dff31c9ff
    hazard: padding-lane-leak
    model: triton
    lang: python
    decidable: snippet
    set: round-5
    bug_lines: [63, 68]
    before_lines: [39, 77]
    after_lines: [39, 80]
    sketch:
      before: |
        @triton.jit
        def entropy_row(shares, totals, width, SPAN: tl.constexpr):
            lanes = tl.arange(0, SPAN)
            share = tl.load(shares + tl.program_id(0) * width + lanes, mask=lanes < width, other=0.0)
            terms = share * tl.log(share)
            tl.store(totals + tl.program_id(0), -tl.sum(terms))
      after: |
        @triton.jit
        def entropy_row(shares, totals, width, SPAN: tl.constexpr):
            lanes = tl.arange(0, SPAN)
            share = tl.load(shares + tl.program_id(0) * width + lanes, mask=lanes < width, other=0.0)
            terms = share * tl.log(tl.maximum(share, 1e-12))
            tl.store(totals + tl.program_id(0), -tl.sum(terms))
