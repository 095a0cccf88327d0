struct Tally { int* slots; unsigned& used; };

__global__ void named(int* slots) {
  __shared__ unsigned used;
  lib::collect(Tally{.slots = slots, .used = used});
  slots[0] = used;
}

__global__ void listed(int* slots) {
  __shared__ unsigned used;
  lib::collect({slots, used});
}

__global__ void computed(int* slots) {
  __shared__ unsigned used;  // want high "`used`"
  lib::collect({slots, used + 1});
}
