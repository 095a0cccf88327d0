repo: deepspeedai/DeepSpeed
pr: 5187
commits:
  - 9b6ef9e1f0d8acaefd989440b27da9069aa69207
date: '2024-04-22'
state: merged
title: Index the fused optimizer's chunks in 64 bits
summary: >-
  A chunk's offset was the product of two ints and the tensor's length was an int too, so both wrapped beyond two
  billion elements. The functor now takes an index type, which is 64-bit for such tensors.
symptom: fused Adam step hits an illegal memory access on a huge parameter
sites:
  - path: csrc/adam/multi_tensor_adam.cu
    commit: 9b6ef9e1f0d8acaefd989440b27da9069aa69207
    hazard: index-overflow
    model: cuda
    lang: cuda
    decidable: snippet
    set: round-5
    bug_lines: [60, 71]
    before_lines: [33, 126]
    after_lines: [33, 127]
    sketch:
      before: |
        __global__ void decay_piece(const Plan plan, int piece_len, float keep) {
          int piece = plan.piece_of_block[blockIdx.x];
          float* weights = plan.base + piece * piece_len;
          for (int e = threadIdx.x; e < piece_len; e += blockDim.x) weights[e] *= keep;
        }
      after: |
        __global__ void decay_piece(const Plan plan, int piece_len, float keep) {
          int64_t piece = plan.piece_of_block[blockIdx.x];
          float* weights = plan.base + piece * piece_len;
          for (int e = threadIdx.x; e < piece_len; e += blockDim.x) weights[e] *= keep;
        }
