import torch
import triton
import triton.language as tl


@triton.jit
def column_sums(x, out, rows, BLOCK: tl.constexpr):
    column = tl.arange(0, BLOCK)
    total = tl.zeros([BLOCK], dtype=tl.bfloat16)
    for row in range(rows):
        total += tl.load(x + row * BLOCK + column)  # want medium "`total`"
    tl.store(out + column, total)


@triton.jit
def in_the_outputs_type(x, out, rows, BLOCK: tl.constexpr):
    column = tl.arange(0, BLOCK)
    total = tl.zeros([BLOCK], out.dtype.element_ty)
    for row in range(rows):
        total = total + tl.load(x + row * BLOCK + column)  # want low "`out`"
    tl.store(out + column, total)


@triton.jit
def narrowed_first(x, out, BLOCK: tl.constexpr):
    values = tl.load(x + tl.arange(0, BLOCK)).to(tl.float32)
    squares = (values * values).to(tl.float16)
    tl.store(out, tl.sum(squares, axis=0))  # want medium


@triton.jit
def inverse_norm(x, saved, BLOCK: tl.constexpr):
    values = tl.load(x + tl.arange(0, BLOCK)).to(tl.float32)
    tl.store(saved, tl.rsqrt(tl.sum(values * values, axis=0) + 1e-6))  # want low "`saved`"


def norm(x):
    saved = torch.empty(1, dtype=x.dtype, device=x.device)
    inverse_norm[(1,)](x, saved, BLOCK=256)
    return saved


def weight_gradient(weight, chunks):
    gradient = torch.zeros_like(weight)
    for left, right in chunks:
        gradient += left @ right  # want low "`weight`"
    return gradient


def bias_gradient(bias, chunks):
    gradient = torch.zeros(bias.shape, dtype=torch.bfloat16)
    for chunk in chunks:
        gradient.add_(chunk)  # want low "`gradient`"
    return gradient


@triton.jit
def squares_as_loaded(x, y, BLOCK: tl.constexpr):
    values = tl.load(x + tl.arange(0, BLOCK))
    tl.store(y + tl.arange(0, BLOCK), values * tl.rsqrt(tl.sum(values * values) + 1e-6))  # want low "`x`"


@triton.jit
def corrected_afterwards(x, label, BLOCK: tl.constexpr):
    i = tl.arange(0, BLOCK)
    tl.store(x + i, tl.exp(tl.load(x + i).to(tl.float32)))
    tl.debug_barrier()
    tl.store(x + label, tl.load(x + label) + -1.0)  # want low "already rounded"
