import cupy as cp

spread = cp.RawKernel("""extern "C" __global__ void spread(double* x) {
  extern __shared__ double s[];
  s[threadIdx.x] = x[threadIdx.x];
  __syncthreads();
  x[threadIdx.x] = s[0];
}""", "spread")


def without(x):
    spread((1,), (256,), (x,))  # want high "gives it no bytes"


def sized(x):
    spread((1,), (256,), (x,), shared_mem=256 * 8)


def handed_on(x, **options):
    spread((1,), (256,), (x,), **options)
