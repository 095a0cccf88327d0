import triton


def tokens_on_y(x):
    batch, seq_len, heads = x.shape
    kernel[(batch * heads, seq_len)](x)  # want low "along y"


def tokens_on_x(x):
    batch, seq_len, heads = x.shape
    kernel[(seq_len, batch * heads)](x)
