namespace detail {
inline int two() { return 2; }
}

__device__ int first(const Payload& payload) {
  const mylib::device_vector<const int> items(payload.items);
  return items[0];
}
