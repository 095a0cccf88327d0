repo: icl-utk-edu/magma
pr: 87
commits:
  - 40f3b1c9023465b28af0417d71d7911d71a56684
date: '2026-04-07'
state: merged
title: Fill each device's workspace on that device's queue
summary: >-
  A loop selected each device in turn but queued the fill of its workspace on one queue that belongs to a single
  device. It now uses the queue of the selected device.
symptom: multi-GPU test of the Hermitian product fails with more than one device
sites:
  - path: testing/testing_zhemv_mgpu.cpp
    commit: 40f3b1c9023465b28af0417d71d7911d71a56684
    hazard: wrong-device
    model: cuda
    lang: cpp
    decidable: snippet
    set: round-5
    bug_lines: [186, 187]
    before_lines: [178, 207]
    after_lines: [178, 207]
    sketch:
      before: |
        void poison_all(double** space, size_t bytes, int cards, cudaStream_t usual, cudaStream_t* own) {
          for (int card = 0; card < cards; ++card) {
            cudaSetDevice(card);
            fill_with_nan<<<64, 256, 0, usual>>>(space[card], bytes);
          }
        }
      after: |
        void poison_all(double** space, size_t bytes, int cards, cudaStream_t usual, cudaStream_t* own) {
          for (int card = 0; card < cards; ++card) {
            cudaSetDevice(card);
            fill_with_nan<<<64, 256, 0, own[card]>>>(space[card], bytes);
          }
        }
