repo: fla-org/flash-linear-attention
pr: 794
commits:
  - 91d870f89f6f8f57adacd4c5c32606b0754a3f4d
date: '2026-03-27'
state: merged
title: Mask the decay of padded rows in the off-diagonal blocks
summary: >-
  Gates beyond the sequence load as zero, so the exponential of their difference from a real gate overflowed and, times
  zero, gave NaN. Only the diagonal blocks were masked; now all are.
symptom: gated delta rule outputs NaN when the last chunk is partial and the decay is strong
sites:
  - path: fla/ops/gated_delta_rule/chunk_fwd.py
    commit: 91d870f89f6f8f57adacd4c5c32606b0754a3f4d
    hazard: padding-lane-leak
    model: triton
    lang: python
    decidable: snippet
    set: round-5
    bug_lines: [175, 194]
    before_lines: [31, 212]
    after_lines: [31, 216]
    sketch:
      before: |
        @triton.jit
        def decayed_block(gates, scores, length, TILE: tl.constexpr):
            early = tl.arange(0, TILE)
            late = early + TILE
            g_early = tl.load(gates + early, mask=early < length, other=0.0)
            g_late = tl.load(gates + late, mask=late < length, other=0.0)
            fade = tl.exp(g_late[:, None] - g_early[None, :])
            return tl.dot(scores * fade, scores)
      after: |
        @triton.jit
        def decayed_block(gates, scores, length, TILE: tl.constexpr):
            early = tl.arange(0, TILE)
            late = early + TILE
            g_early = tl.load(gates + early, mask=early < length, other=0.0)
            g_late = tl.load(gates + late, mask=late < length, other=0.0)
            fade = tl.exp(g_late[:, None] - g_early[None, :])
            fade = tl.where((late < length)[:, None], fade, 0.0)
            return tl.dot(scores * fade, scores)
