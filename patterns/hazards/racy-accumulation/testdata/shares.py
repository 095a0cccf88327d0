import triton
import triton.language as tl


@triton.jit
def tile_sums(x_ptr, out_ptr, M, N, ROWS: tl.constexpr, COLUMNS: tl.constexpr):
    across = tl.cdiv(N, COLUMNS)
    band = tl.program_id(0) // across
    rows = band * ROWS + tl.arange(0, ROWS)
    columns = tl.program_id(0) % across * COLUMNS + tl.arange(0, COLUMNS)
    x = tl.load(x_ptr + rows[:, None] * N + columns[None, :])
    tl.store(out_ptr + band, tl.sum(x))  # want low


@triton.jit
def row_parts(x_ptr, out_ptr, parts_ptr, N, COLUMNS: tl.constexpr):
    row, part = tl.program_id(0), tl.program_id(1)
    x = tl.load(x_ptr + row * N + part * COLUMNS + tl.arange(0, COLUMNS))
    tl.store(out_ptr + row, tl.sum(x, axis=0))  # want low
    tl.store(parts_ptr + row * 64 + part, tl.sum(x, axis=0))
