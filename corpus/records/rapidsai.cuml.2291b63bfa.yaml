repo: rapidsai/cuml
commits:
  - 2291b63bfa278f1f4c8f8ddf70e8e15cf861dad2
date: '2019-11-12'
state: merged
title: Release the differenced series
summary: >-
  One branch of the likelihood took a device buffer from the allocator and never gave it back, unlike the function's
  other buffers. It is now released after the filter.
symptom: GPU memory runs out while fitting an ARIMA model with differencing
sites:
  - path: cpp/src/arima/batched_arima.cu
    commit: 2291b63bfa278f1f4c8f8ddf70e8e15cf861dad2
    hazard: mismatched-free
    model: cuda
    lang: cuda
    decidable: snippet
    set: round-5
    bug_lines: [223, 224]
    before_lines: [186, 252]
    after_lines: [186, 255]
    sketch:
      before: |
        void evaluate(Pool* pool, const double* series, size_t bytes, bool detrend, cudaStream_t queue) {
          if (!detrend) {
            filter(series, queue);
          } else {
            double* steps = static_cast<double*>(pool->allocate(bytes, queue));
            take_steps(series, steps, queue);
            filter(steps, queue);
          }
        }
      after: |
        void evaluate(Pool* pool, const double* series, size_t bytes, bool detrend, cudaStream_t queue) {
          if (!detrend) {
            filter(series, queue);
          } else {
            double* steps = static_cast<double*>(pool->allocate(bytes, queue));
            take_steps(series, steps, queue);
            filter(steps, queue);
            pool->deallocate(steps, bytes, queue);
          }
        }
