template <class Engine> struct rand { static constexpr int bits = 31; };

struct Lcg {
  unsigned state;
  __device__ int rand() { return state = state * 69069u + 1u; }
  __device__ int below(int n) { return rand() % n; }
};

struct Show {
  template <class Backend>
  __host__ __device__ auto operator()(Backend, int n) const -> std::enable_if_t<is_cpu<Backend>> {
    std::cout << n;  // want low
  }
};

struct ShowElsewhere {
  template <class Backend>
  __host__ __device__ auto operator()(Backend, int n) const -> std::enable_if_t<!is_cpu<Backend>> {
    std::cout << n;  // want high
  }
};
