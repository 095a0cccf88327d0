from numba import cuda, float32


@cuda.jit
def total(a):
    s = cuda.shared.array(8, float32)
    t = cuda.threadIdx.x
    s[t] = a[t]
    cuda.syncthreads()
    for k in (4, 2, 1):
        if t < k:
            s[t] += s[t + k]
        cuda.syncthreads()
    a[t] = s[0]


@cuda.jit
def total_without_barriers(a):
    s = cuda.shared.array(8, float32)
    t = cuda.threadIdx.x
    s[t] = a[t]
    cuda.syncthreads()
    for k in (4, 2, 1):
        if t < k:
            s[t] += s[t + k]  # want near or missing-barrier
    if t == 0:
        a[0] = s[0]
