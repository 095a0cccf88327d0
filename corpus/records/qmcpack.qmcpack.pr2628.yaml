repo: QMCPACK/qmcpack
pr: 2628
commits:
  - f371fc77d73d1130339853aaf0645b6ba725f84f
date: '2020-06-22'
state: merged
title: Give the determinant kernels their shared memory in bytes
summary: >-
  The launchers passed the number of complex elements as the size of dynamic shared memory, so each kernel had a
  sixteenth of what it indexed. The count is now multiplied by the element size.
symptom: complex determinants are wrong on AMD devices
sites:
  - path: src/AFQMC/Numerics/detail/HIP/Kernels/determinant.hip.cpp
    commit: f371fc77d73d1130339853aaf0645b6ba725f84f
    hazard: shared-memory-layout
    model: hip
    lang: cuda
    decidable: file
    set: round-5
    bug_lines: [329, 330]
    before_lines: [327, 336]
    after_lines: [327, 336]
    sketch:
      before: |
        __global__ void diagonal_product(const double2* a, int n, double2* result) {
          extern __shared__ double2 part[];
          part[threadIdx.x] = own_factors(a, n);
          __syncthreads();
          if (threadIdx.x == 0) *result = multiply_all(part, blockDim.x);
        }
        void product_of_diagonal(const double2* a, int n, double2* result) {
          size_t room = 128;
          hipLaunchKernelGGL(diagonal_product, dim3(1), dim3(128), room, 0, a, n, result);
        }
      after: |
        __global__ void diagonal_product(const double2* a, int n, double2* result) {
          extern __shared__ double2 part[];
          part[threadIdx.x] = own_factors(a, n);
          __syncthreads();
          if (threadIdx.x == 0) *result = multiply_all(part, blockDim.x);
        }
        void product_of_diagonal(const double2* a, int n, double2* result) {
          size_t room = 128 * sizeof(double2);
          hipLaunchKernelGGL(diagonal_product, dim3(1), dim3(128), room, 0, a, n, result);
        }
