import numpy as np
import pycuda.driver as cuda


def early(d, s):
    h = cuda.pagelocked_empty(1024, np.float32)
    cuda.memcpy_dtoh_async(h, d, s)  # want medium "`h` goes to `print`"
    print(h)


def waited(d, s):
    h = cuda.pagelocked_empty(1024, np.float32)
    cuda.memcpy_dtoh_async(h, d, s)
    s.synchronize()
    print(h)
