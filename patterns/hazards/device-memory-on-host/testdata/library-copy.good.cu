__device__ int limit;

void upload(Queue& queue, Buffer& values) { alpaka::memcpy(queue, limit, values); }
