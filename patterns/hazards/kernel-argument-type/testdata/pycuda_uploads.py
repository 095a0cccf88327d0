import numpy as np
import pycuda.driver as cuda
from pycuda.compiler import SourceModule

twice = SourceModule("__global__ void twice(float *a) { a[threadIdx.x] *= 2; }").get_function("twice")


def doubles():
    a = np.random.randn(16)
    g = cuda.mem_alloc(a.nbytes)
    cuda.memcpy_htod(g, a)
    twice(g, block=(16, 1, 1))  # want high "has the type float64"


def floats():
    a = np.random.randn(16).astype(np.float32)
    g = cuda.mem_alloc(a.nbytes)
    cuda.memcpy_htod(g, a)
    twice(g, block=(16, 1, 1))
