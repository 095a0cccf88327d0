int linked, kept;
#pragma omp declare target link(linked)
#pragma omp declare target to(kept)

void globals(int *x) {
  linked = 3;
  kept = 4;  // want high "only the host copy of `kept`"
#pragma omp target map(to: linked, kept) map(from: x[0:1])
  x[0] = linked + kept;
}

void named_twice(float *x, int n) {
#pragma omp target map(from: x[0:n]) map(to: x[0:n])
  for (int i = 0; i < n; ++i) x[i] *= 2;
}

int stays_on_host(void) {
  int answer = 0;
#pragma omp target if(target: 0) map(tofrom: answer)
  answer = 42;
  return answer;
}

int serial_on_device(void) {
  int answer = 0;
#pragma omp target parallel if(parallel: 0) map(to: answer)
  answer = 42;
  return answer;  // want medium "old copy of `answer`"
}

int tested_once(int n) {
#pragma omp target if(n > 8) map(tofrom: n)
  n = n / 2;
  return n;
}

float only_pointers_present(void) {
  float row[4];
#pragma omp target defaultmap(present: pointer)
  row[0] = 1;
  return row[0];
}

struct Probe { float weights[4]; };

void member_comes_with_whole(float *x) {
  struct Probe probe;
  probe.weights[0] = 2;
#pragma omp target data map(to: probe)
#pragma omp target defaultmap(present) map(from: x[0:1])
  x[0] = probe.weights[0];
}

struct Patch { float *cells; };

void reads_only_the_address(struct Patch *patches, int count, int n) {
  for (int p = 0; p < count; ++p) {
    float *cells = patches[p].cells;
#pragma omp target enter data map(alloc: cells[0:n])
#pragma omp target teams distribute parallel for
    for (int i = 0; i < n; ++i) cells[i] = 0;
  }
}
