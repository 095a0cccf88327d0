@triton.jit
def narrow(x, y, row_stride, width, BLOCK: tl.constexpr):
    row = tl.program_id(0)
    lanes = tl.arange(0, BLOCK)
    x += row * row_stride  # want low "`row * row_stride`"
    tl.store(y + tl.program_id(1) * width + lanes, tl.load(x + lanes))  # want low
    tl.store(y + row * BLOCK + lanes, 0)


@triton.jit
def wide(x, row_stride):
    row, col = tl.program_id(0).to(tl.int64), tl.program_id(1)
    tl.store(x + row * row_stride + col, 0)
    tl.store(x + tl.cast(col, tl.int64) * row_stride, 0)


@triton.jit
def flat(x, n_elements, width, BLOCK: tl.constexpr):
    at = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)  # want low
    tl.store(x + at, 0, mask=at < n_elements)
    column = tl.program_id(1) * BLOCK + tl.arange(0, BLOCK)
    tl.store(x + column, 0, mask=column < width)


@triton.jit
def row_length(x, heads, width):
    row = tl.program_id(0).to(tl.int64)
    tl.store(x + row * (heads * width), 0)
