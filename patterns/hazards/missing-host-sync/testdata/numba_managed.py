from numba import cuda


@cuda.jit
def fill(a):
    a[cuda.grid(1)] = 2


def early():
    a = cuda.managed_array(128)
    fill[1, 128](a)
    print(a[0])  # want high "`a` is read on the host"


def waited():
    a = cuda.managed_array(128)
    fill[1, 128](a)
    cuda.synchronize()
    print(a[0])
