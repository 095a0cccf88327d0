__global__ void nearest(const float* distance, int* votes, int n) {
  int best = -1;
  float least = 1e30f;
  for (int i = 0; i < n; i++)
    if (distance[i] < least) least = distance[i], best = i;
  atomicAdd(&votes[best], 1);  // want low "stays -1"
}

__global__ void first_match(const int* keys, int* values, int n, int key) {
  int at = -1;
  for (int i = 0; i < n; i++) {
    if (keys[i] == key) {
      at = i;
      break;
    }
  }
  values[at] = 0;  // want low "stays -1"
}

__global__ void tested(const int* keys, int* values, int n, int key) {
  int at = -1;
  for (int i = 0; i < n; i++)
    if (keys[i] == key) at = i;
  if (at >= 0) values[at] = 0;
}

__global__ void flagged(const int* keys, int* values, int n, int key) {
  int at = -1;
  bool found = false;
  for (int i = 0; i < n; i++)
    if (keys[i] == key) at = i, found = true;
  if (found) values[at] = 0;
}
