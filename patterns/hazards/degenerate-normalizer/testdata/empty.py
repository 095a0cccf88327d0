@triton.jit
def ragged(scores, lengths, out, BLOCK: tl.constexpr):
    length = tl.load(lengths + tl.program_id(0))
    top, total, acc = float("-inf"), 0.0, 0.0
    for start in range(0, length, BLOCK):
        s = tl.load(scores + start + tl.arange(0, BLOCK))
        new_top = tl.maximum(top, tl.max(s))
        total = total * tl.exp(top - new_top) + tl.sum(tl.exp(s - new_top))
        top = new_top
    tl.store(out, acc / total)  # miss low "a segment can be empty"


@triton.jit
def inner(top, scores, keep, n, BLOCK: tl.constexpr):
    for start in range(0, n, BLOCK):
        lanes = start + tl.arange(0, BLOCK)
        s = tl.where(tl.load(keep + lanes), tl.load(scores + lanes), float("-inf"))
        top = tl.maximum(top, tl.max(s))
        tl.store(scores + lanes, tl.exp(s - top))  # want low "minus infinity"
