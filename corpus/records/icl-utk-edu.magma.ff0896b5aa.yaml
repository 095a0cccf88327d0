repo: icl-utk-edu/magma
commits:
  - ff0896b5aa0883a413a7517e3b153c063b4c6b52
date: '2012-06-19'
state: merged
title: Release pinned memory with the pinned deallocator
summary: >-
  The wrapper that frees page-locked host memory called the deallocator for device memory, which rejects such
  pointers. It now calls the one that matches the allocation.
symptom: pinned host memory is never returned and freeing it reports an error
sites:
  - path: interface_cuda/alloc.cpp
    commit: ff0896b5aa0883a413a7517e3b153c063b4c6b52
    hazard: mismatched-free
    model: cuda
    lang: cpp
    decidable: snippet
    set: round-5
    bug_lines: [57, 57]
    before_lines: [41, 61]
    after_lines: [41, 61]
    sketch:
      before: |
        bool take_pinned(void** block, size_t bytes) {
          return cudaMallocHost(block, bytes) == cudaSuccess;
        }
        bool return_pinned(void* block) {
          return cudaFree(block) == cudaSuccess;
        }
      after: |
        bool take_pinned(void** block, size_t bytes) {
          return cudaMallocHost(block, bytes) == cudaSuccess;
        }
        bool return_pinned(void* block) {
          return cudaFreeHost(block) == cudaSuccess;
        }
