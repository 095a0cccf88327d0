template <class Acc>
ALPAKA_FN_ACC void count(Acc const& acc, int tid, int* out) {
  auto* total = alpaka::getDynSharedMem<int>(acc);
  if (tid == 0) total[0] = 0;
  alpaka::syncBlockThreads(acc);
  alpaka::atomicAdd(acc, &total[0], tid);  // want medium
  out[tid] = total[0];
}
