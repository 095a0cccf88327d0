import pycuda.driver as cuda


def never_written(result):
    out = cuda.mem_alloc(result.nbytes)  # want medium "`out` holds garbage"
    cuda.memcpy_dtoh(result, out)


def written_by_a_library(engine, result):
    out = cuda.mem_alloc(result.nbytes)
    engine.run(addresses=[int(out)])
    cuda.memcpy_dtoh(result, out)
