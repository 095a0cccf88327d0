repo: fla-org/flash-linear-attention
commits:
  - a9dac8b17b57e50353ff72959a75907b6803157e
date: '2025-08-29'
state: merged
title: Mask the gate gradient's atomic add
summary: >-
  The value gradient was added under a mask for the sequence's end, but the gate gradient beside it was not, so the last
  tile wrote beyond the sequence. It now has the same mask.
symptom: PaTH attention with a gate gets NaN gradients when the length is not a multiple of the tile
sites:
  - path: fla/ops/path_attn/parallel_path_bwd_inter_dkv.py
    commit: a9dac8b17b57e50353ff72959a75907b6803157e
    hazard: missing-bounds-guard
    model: triton
    lang: python
    decidable: snippet
    set: round-5
    bug_lines: [118, 118]
    before_lines: [8, 118]
    after_lines: [8, 118]
    sketch:
      before: |
        @triton.jit
        def spread(source, main_grad, side_grad, length, TILE: tl.constexpr):
            steps = tl.program_id(0) * TILE + tl.arange(0, TILE)
            live = steps < length
            change = tl.load(source + steps, mask=live)
            tl.atomic_add(main_grad + steps, change, mask=live)
            tl.atomic_add(side_grad + steps, -change)
      after: |
        @triton.jit
        def spread(source, main_grad, side_grad, length, TILE: tl.constexpr):
            steps = tl.program_id(0) * TILE + tl.arange(0, TILE)
            live = steps < length
            change = tl.load(source + steps, mask=live)
            tl.atomic_add(main_grad + steps, change, mask=live)
            tl.atomic_add(side_grad + steps, -change, mask=live)
