namespace for_gpu { __device__ const float weights[] = {0.25f, 0.5f, 0.25f}; }
namespace for_cpu { constexpr float weights[] = {0.25f, 0.5f, 0.25f}; }
using namespace THIS_SIDE;

__global__ void weigh(float* x) { x[threadIdx.x] *= weights[threadIdx.x % 3]; }
