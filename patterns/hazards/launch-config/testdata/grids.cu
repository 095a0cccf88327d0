constexpr int kThreads = 256;

void rounds_down(float* a, int n, int m) {
  int blocks = n / kThreads; // want medium "`n / kThreads` rounds down"
  work<<<blocks, kThreads>>>(a, n); // want low "when `n` is 0"
  work<<<ceil(m / kThreads), kThreads>>>(a, m); // want high; want low
  work<<<1000 / kThreads, kThreads>>>(a, 1000); // want high
  work<<<1024 / kThreads, kThreads>>>(a, 1024);
  work<<<n / kThreads + 1, kThreads>>>(a, n);
}

void divides_exactly(float* a, int n) {
  assert(n % kThreads == 0);
  work<<<n / kThreads, kThreads>>>(a, n);
}

void may_be_empty(float* a, int n) {
  work<<<(n + kThreads - 1) / kThreads, kThreads>>>(a, n); // want low "when `n` is 0"
}

void not_empty(float* a, int n) {
  if (n <= 0) return;
  work<<<ceil_div(n, kThreads), kThreads>>>(a, n);
  work<<<kThreads, ceil_div(n, kThreads)>>>(a, n); // want medium "swapped"
}

void limits(float* a, int batch, int heads, int n) {
  dim3 tall(1, 100000), square(64, 32), grid(4);
  grid.y = batch * heads;
  work<<<tall, 32>>>(a); // want high "100000 blocks along y"
  work<<<1, square>>>(a); // want high "larger than the device allows"
  work<<<grid, 32>>>(a); // want low "`batch * heads`"
  work<<<1, n>>>(a); // want low "grows with `n`"
  work<<<dim3(batch * heads, 4), dim3(32, 32)>>>(a); // want low "when `batch` is 0"
  work<<<dim3(1, std::min(batch * heads, 65535)), 32>>>(a);
}
