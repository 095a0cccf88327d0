void replace(int& count);

void run() {
  int count = 0;
  detail::replace<<<1, 32>>>(count);
}
