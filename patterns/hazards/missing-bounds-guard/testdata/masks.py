@triton.jit
def first_tile_only(a, K, step, BLOCK: tl.constexpr):
    lanes = tl.arange(0, BLOCK)
    pointers = a + lanes * step
    for k in range(0, K, BLOCK):
        tl.store(pointers, 0, mask=lanes < K)  # want medium "within a tile"
        pointers += BLOCK * step


@triton.jit
def each_tile(a, K, step, BLOCK: tl.constexpr):
    lanes = tl.arange(0, BLOCK)
    pointers = a + lanes * step
    for k in range(0, K, BLOCK):
        tl.store(pointers, 0, mask=lanes < K - k)
        pointers += BLOCK * step


@triton.jit
def rows_only(c, M, down, across, BM: tl.constexpr, BN: tl.constexpr):
    rows = tl.program_id(0) * BM + tl.arange(0, BM)
    columns = tl.program_id(1) * BN + tl.arange(0, BN)
    tl.store(c + rows[:, None] * down + columns[None, :] * across, 0, mask=rows[:, None] < M)  # want low "`columns`"
