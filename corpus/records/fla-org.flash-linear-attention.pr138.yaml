repo: fla-org/flash-linear-attention
pr: 138
commits:
  - 7e0a97287f363b71611daaf97fa00b0be61b54f5
date: '2025-01-23'
state: merged
title: Widen the offset of each chunk's state
summary: >-
  The offset into the per-chunk states, a chunk number times both head sizes, was computed in 32 bits. The chunk number
  is cast to 64 bits first.
symptom: chunked linear attention hits an illegal memory access on long inputs with large heads
sites:
  - path: fla/ops/common/chunk_h.py
    commit: 7e0a97287f363b71611daaf97fa00b0be61b54f5
    hazard: index-overflow
    model: triton
    lang: python
    decidable: snippet
    set: round-5
    bug_lines: [77, 81]
    before_lines: [28, 137]
    after_lines: [28, 141]
    sketch:
      before: |
        @triton.jit
        def keep_states(history, pieces, ROWS: tl.constexpr, COLS: tl.constexpr):
            head = tl.program_id(0)
            state = tl.zeros([ROWS * COLS], dtype=tl.float32)
            for piece in range(pieces):
                start = (head * pieces + piece) * ROWS * COLS
                tl.store(history + start + tl.arange(0, ROWS * COLS), state)
                state = advance(state, piece)
      after: |
        @triton.jit
        def keep_states(history, pieces, ROWS: tl.constexpr, COLS: tl.constexpr):
            head = tl.program_id(0)
            state = tl.zeros([ROWS * COLS], dtype=tl.float32)
            for piece in range(pieces):
                start = (head * pieces + piece).to(tl.int64) * ROWS * COLS
                tl.store(history + start + tl.arange(0, ROWS * COLS), state)
                state = advance(state, piece)
