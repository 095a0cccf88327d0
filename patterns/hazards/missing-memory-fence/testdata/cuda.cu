__global__ void last_block(float* partial, unsigned* tickets, float* sum) {
  __shared__ bool last;
  if (threadIdx.x == 0) {
    partial[blockIdx.x] = blockIdx.x;
    last = atomicInc(tickets, gridDim.x) == gridDim.x - 1;  // want high "no fence lies between"
  }
  __syncthreads();
  if (last) atomicAdd(sum, partial[threadIdx.x]);
}

__global__ void narrow(float* partial, unsigned* tickets, float* sum) {
  if (threadIdx.x != 0) return;
  partial[blockIdx.x] = blockIdx.x;
  __threadfence_block();
  if (atomicAdd(tickets, 1) + 1 == gridDim.x) *sum = partial[0];  // want high "only its own block"
}

__global__ void fence_too_late(float* box, volatile int* full, float* out) {
  if (threadIdx.x != 0) return;
  if (blockIdx.x == 0) {
    *box = 1;
    *full = 1;  // want medium "other blocks can see `full`"
    __threadfence();
  } else {
    while (*full == 0) {}  // want medium "can still find old data"
    out[blockIdx.x] = *box;
  }
}

__global__ void unlock(int* gate, float* total, const float* in) {
  if (threadIdx.x != 0) return;
  while (atomicCAS(gate, 0, 1) != 0) {}
  __threadfence();
  *total += in[blockIdx.x];
  atomicExch(gate, 0);  // want high "other blocks can see `gate`"
}

__device__ int started;

__global__ void hoisted(float* out) {
  while (!started) {}  // want high "only once"
  out[threadIdx.x] = 1;
}

__global__ void relaxed_ref(float* mail, int* posted) {
  cuda::atomic_ref<int, cuda::thread_scope_device> word(*posted);
  if (threadIdx.x != 0) return;
  if (blockIdx.x == 0) {
    mail[0] = 1;
    word.store(1, cuda::memory_order_relaxed);  // want medium
  } else {
    while (word.load(cuda::memory_order_acquire) == 0) {}
    mail[blockIdx.x] = mail[0];
  }
}

__global__ void count_all(int* hits, const int* bin) {
  atomicAdd_block(&hits[bin[blockIdx.x * blockDim.x + threadIdx.x]], 1);  // want medium "all blocks make it"
}

__global__ void ticket_through_shuffle(float4* totals, int* remaining, const int* group, float* out) {
  int g = group[blockIdx.x], left;
  atomicAdd(&totals[g * 32 + threadIdx.x].x, out[blockIdx.x]);
  if (threadIdx.x == 0) left = atomicAdd(&remaining[g], -1);  // want high "other blocks can see `remaining`"
  if (__shfl_sync(~0u, left, 0) > 1) return;
  float4 total = totals[g * 32 + threadIdx.x];
  out[g * 32 + threadIdx.x] = total.x;
}

__global__ void flag_beside_data(uint4* lines, const float* in, float* out, unsigned round) {
  out[blockIdx.x] = in[blockIdx.x];
  unsigned a, b, c, d;
  asm volatile("st.volatile.global.v4.u32 [%0], {%1,%1,%1,%1};" ::"l"(lines + blockIdx.x), "r"(round));
  do {
    asm volatile("ld.volatile.global.v4.u32 {%0,%1,%2,%3}, [%4];" : "=r"(a), "=r"(b), "=r"(c), "=r"(d) : "l"(lines));
  } while (a != round);
  out[0] += in[1];
}

__global__ void counter_reset(volatile int* arrived, float* results) {
  results[blockIdx.x] = 1;
  if (blockIdx.x == 0 && threadIdx.x == 0) {
    while (*arrived != gridDim.x) {}
    *arrived = 0;
  }
}

__global__ void gives_up(float* results, int* errorFlag, int limit) {
  results[blockIdx.x] = limit;
  if (threadIdx.x == 0 && limit < 0) atomicExch(errorFlag, 1);
}

__global__ void one_block(int* total, int n) {
  atomicAdd_block(total, n);  // want low "all blocks make it"
}

__device__ int claim_slot(int* taken, int slots) {
  int slot = blockIdx.x % slots;
  while (atomicCAS(&taken[slot], 0, 1) != 0) slot = (slot + 1) % slots;  // want low
  return slot;
}
