void asks_for_its_number(float *x, int *owner, int *teams, int n) {
#pragma omp target teams distribute parallel for map(tofrom: x[0:n], owner[0:n], teams[0:1])
  for (int i = 0; i < n; ++i) {
    owner[i] = omp_get_thread_num();
    if (omp_get_team_num() == 0 && omp_get_thread_num() == 0) teams[0] += omp_get_num_teams();
    x[i] += 1;
  }
}

void asks_and_races(float *x, int *owner, int n) {
#pragma omp target teams distribute parallel for map(tofrom: x[0:n], owner[0:n])
  for (int i = 0; i < n; ++i) {
    owner[i] = omp_get_thread_num();
    x[0] += i;  // want high
  }
}

float one_team(const float *x, int n) {
  float sum = 0;
#pragma omp target parallel map(to: x[0:n]) map(tofrom: sum)
  {
#pragma omp for reduction(+: sum)
    for (int i = 0; i < n; ++i) sum += x[i];
  }
  return sum;
}

float many_teams(const float *x, int n) {
  float sum = 0;
#pragma omp target teams map(to: x[0:n]) map(tofrom: sum)
#pragma omp parallel
  {
#pragma omp for reduction(+: sum)  // want medium "only an inner loop"
    for (int i = 0; i < n; ++i) sum += x[i];
  }
  return sum;
}

int lowest(const int *x, int n) {
  int low = x[0];
#pragma omp target parallel for map(to: x[0:n]) map(tofrom: low)
  for (int i = 0; i < n; ++i) {
#pragma omp atomic compare
    if (x[i] < low) { low = x[i]; }
  }
  return low;
}

void every_third(int *x, int n) {
  int at = 0;
#pragma omp target parallel for linear(at: 3) map(from: x[0:n])
  for (int i = 0; i < n; ++i) {
    x[i] = at;
    at += 3;
  }
}
