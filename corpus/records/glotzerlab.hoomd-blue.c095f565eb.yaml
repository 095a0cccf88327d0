repo: glotzerlab/hoomd-blue
commits:
  - c095f565eb4911ef5edd7759f6eec6c01f5c5d0e
date: '2011-08-29'
state: merged
title: Finish reading the friction table before its memory is reused
summary: >-
  Two dynamic shared arrays began at the same address, and fast threads wrote their energies into one while others
  still read friction coefficients from the other. A barrier now precedes the reuse.
symptom: Langevin runs with per-type friction go wrong when the energy tally is on
sites:
  - path: libhoomd/cuda/TwoStepBDNVTGPU.cu
    commit: c095f565eb4911ef5edd7759f6eec6c01f5c5d0e
    hazard: missing-barrier
    model: cuda
    lang: cuda
    decidable: file
    set: round-5
    bug_lines: [207, 207]
    before_lines: [94, 226]
    after_lines: [94, 228]
    sketch:
      before: |
        extern __shared__ float drag[];
        extern __shared__ float work[];
        __global__ void damp(const float* by_kind, int kinds, const int* kind, float* speed, float* lost) {
          int p = blockIdx.x * blockDim.x + threadIdx.x;
          if (threadIdx.x < kinds) drag[threadIdx.x] = by_kind[threadIdx.x];
          __syncthreads();
          float loss = drag[kind[p]] * speed[p];
          work[threadIdx.x] = loss;
          __syncthreads();
          if (threadIdx.x == 0) lost[blockIdx.x] = add_up(work, blockDim.x);
        }
      after: |
        extern __shared__ float drag[];
        extern __shared__ float work[];
        __global__ void damp(const float* by_kind, int kinds, const int* kind, float* speed, float* lost) {
          int p = blockIdx.x * blockDim.x + threadIdx.x;
          if (threadIdx.x < kinds) drag[threadIdx.x] = by_kind[threadIdx.x];
          __syncthreads();
          float loss = drag[kind[p]] * speed[p];
          __syncthreads();
          work[threadIdx.x] = loss;
          __syncthreads();
          if (threadIdx.x == 0) lost[blockIdx.x] = add_up(work, blockDim.x);
        }
