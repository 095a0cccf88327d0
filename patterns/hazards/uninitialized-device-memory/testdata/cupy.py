import cupy as cp

count = cp.RawKernel('extern "C" __global__ void count(double* o) { atomicAdd(o, 1.0); }', "count")


def unset():
    o = cp.empty(1)  # want high "`o` holds garbage"
    count((1,), (32,), (o,))


def filled():
    o = cp.empty(1)
    o.fill(0)
    count((1,), (32,), (o,))


def assigned():
    o = cp.empty(1)
    o[...] = 0
    count((1,), (32,), (o,))
