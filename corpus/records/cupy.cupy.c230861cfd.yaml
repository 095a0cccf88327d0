repo: cupy/cupy
commits:
  - c230861cfd57e0d793072b27ba26415dd57f7027
date: '2025-09-01'
state: merged
title: Pass the grid before the block in the 2-D resampler
summary: >-
  The raw kernel was called with the block shape where the grid belongs and the reverse, so larger inputs asked for too
  many threads in a block. The arguments were exchanged.
symptom: upfirdn on a large two-dimensional array fails to launch
sites:
  - path: cupyx/scipy/signal/_upfirdn.py
    commit: c230861cfd57e0d793072b27ba26415dd57f7027
    hazard: launch-config
    model: cupy
    lang: python
    decidable: snippet
    set: round-5
    bug_lines: [411, 411]
    before_lines: [354, 429]
    after_lines: [353, 431]
    sketch:
      before: |
        def resample(module, image, taps, result):
            tile = (16, 16)
            tiles = tuple((extent + 15) // 16 for extent in result.shape)
            run = module.get_function("resample_rows")
            run(tile, tiles, (image, taps, result))
      after: |
        def resample(module, image, taps, result):
            tile = (16, 16)
            tiles = tuple((extent + 15) // 16 for extent in result.shape)
            run = module.get_function("resample_rows")
            run(tiles, tile, (image, taps, result))
