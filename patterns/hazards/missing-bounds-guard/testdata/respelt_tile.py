@triton.jit
def spread(rows, gates, count, heads, TILE: tl.constexpr):
    tile = tl.program_id(0)
    inside = tile * TILE + tl.arange(0, TILE) < count
    tl.atomic_add(rows + tile * TILE + tl.arange(0, TILE), 1.0, mask=inside)
    tl.atomic_add(gates + (tile * TILE + tl.arange(0, TILE)) * heads, 1.0)  # want medium


@triton.jit
def spread_masked(rows, gates, count, heads, TILE: tl.constexpr):
    tile = tl.program_id(0)
    inside = tile * TILE + tl.arange(0, TILE) < count
    tl.atomic_add(rows + tile * TILE + tl.arange(0, TILE), 1.0, mask=inside)
    tl.atomic_add(gates + (tile * TILE + tl.arange(0, TILE)) * heads, 1.0, mask=inside)
