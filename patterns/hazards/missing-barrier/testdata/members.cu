struct Reverser {
  Slots& slots;
  int linear_tid;

  __device__ float reverse(float value) {
    slots.values[linear_tid] = value;  // want medium
    return slots.values[255 - linear_tid];
  }

  __device__ float reverse_waiting(float value) {
    slots.values[linear_tid] = value;
    __syncthreads();
    return slots.values[255 - linear_tid];
  }
};

template <class Agent>
__device__ int elect(Agent* agent, bool wants) {
  if (wants) agent->smem.state.leader = threadIdx.x;
  __syncthreads();
  int leader = agent->smem.state.leader;  // want medium
  if (leader == threadIdx.x) agent->smem.state.leader = -1;
  return leader;
}

// Each warp has its own.
struct WarpShifter {
  Room& temp_storage;
  int lane_id;

  __device__ float shift(float value) {
    temp_storage.slots[lane_id] = value;
    __syncwarp();
    return temp_storage.slots[lane_id + 1];
  }
};
