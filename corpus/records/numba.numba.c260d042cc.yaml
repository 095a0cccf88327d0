repo: numba/numba
commits:
  - c260d042cc891944fd75c95f21345e7ab897b3e0
date: '2020-08-12'
state: merged
title: Name every calling lane in the reduction's warp sync
summary: >-
  All 32 lanes called the warp sync with a mask of only the lower 16, which is undefined. The full mask is used now.
symptom: CUDA reduction has undefined behaviour or fails on newer GPUs
sites:
  - path: numba/cuda/kernels/reduction.py
    commit: c260d042cc891944fd75c95f21345e7ab897b3e0
    hazard: warp-synchronous
    model: numba
    lang: python
    decidable: snippet
    set: round-5
    bug_lines: [33, 38]
    before_lines: [19, 40]
    after_lines: [19, 38]
    sketch:
      before: |
        @cuda.jit(device=True)
        def fold_warp(cells):
            lane = cuda.threadIdx.x & 31
            for reach in (16, 8, 4, 2, 1):
                if lane < reach:
                    cells[lane] += cells[lane + reach]
                cuda.syncwarp(0xFFFF)
      after: |
        @cuda.jit(device=True)
        def fold_warp(cells):
            lane = cuda.threadIdx.x & 31
            for reach in (16, 8, 4, 2, 1):
                if lane < reach:
                    cells[lane] += cells[lane + reach]
                cuda.syncwarp(0xFFFFFFFF)
