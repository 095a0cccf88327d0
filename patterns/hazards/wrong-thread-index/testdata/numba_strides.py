from numba import cuda


@cuda.jit
def by_block(a, o):
    for i in range(cuda.grid(1), a.size, cuda.blockDim.x):  # want medium "more than once"
        cuda.atomic.add(o, 0, a[i])


@cuda.jit
def by_grid(a, o):
    for i in range(cuda.grid(1), a.size, cuda.gridsize(1)):
        cuda.atomic.add(o, 0, a[i])
