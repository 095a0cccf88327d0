import numpy as np
from numba import cuda


@cuda.jit
def twice(a):
    a[cuda.grid(1)] *= 2


def padded(n):
    blocks = (n + 255) // 256
    twice[blocks, 256](np.zeros(blocks * 256))


@cuda.jit
def difference(u, v):
    i = cuda.grid(1)
    if i < u.shape[0]:
        v[i] = u[i + 1] - u[i]  # want medium "lies past the end"


@cuda.jit
def difference_into_shorter(u, v):
    i = cuda.grid(1)
    if i < v.size:
        v[i] = u[i + 1] - u[i]
