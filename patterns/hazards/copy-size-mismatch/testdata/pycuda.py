import numpy as np
import pycuda.driver as cuda


def elements():
    a = np.zeros(16, np.float32)
    g = cuda.mem_alloc(a.size)  # want high "counts elements of 4 bytes"
    cuda.memcpy_htod(g, a)


def in_bytes():
    a = np.zeros(16, np.float32)
    cuda.memcpy_htod(cuda.mem_alloc(a.nbytes), a)
    cuda.memcpy_htod(cuda.mem_alloc(a.size * a.itemsize), a)


def single_bytes():
    a = np.zeros(16, np.uint8)
    cuda.memcpy_htod(cuda.mem_alloc(a.size), a)
