repo: mfem/mfem
pr: 4757
commits:
  - 8dcd0d6349c629bd789e4f7d250d3fcd19be1938
date: '2025-06-26'
state: merged
title: Wait for the packing kernel before the exchange starts
summary: >-
  A kernel filled a device buffer that was handed to the message layer straight away, and a later kernel's input was
  freed right after its launch. The device is now synchronised at both places.
symptom: boundary elimination in a parallel matrix is occasionally wrong with GPU-aware MPI
sites:
  - path: linalg/hypre.cpp
    commit: 8dcd0d6349c629bd789e4f7d250d3fcd19be1938
    hazard: missing-host-sync
    model: cuda
    lang: cpp
    decidable: snippet
    set: round-5
    bug_lines: [2568, 2580]
    before_lines: [2507, 2665]
    after_lines: [2507, 2670]
    sketch:
      before: |
        void send_marks(const int* marks, const int* pick, int* outbox, int n, int peer, MPI_Request* req) {
          mfem::forall(n, [=] MFEM_HOST_DEVICE (int k) {
            outbox[k] = marks[pick[k]];
          });
          MPI_Isend(outbox, n, MPI_INT, peer, 0, MPI_COMM_WORLD, req);
        }
      after: |
        void send_marks(const int* marks, const int* pick, int* outbox, int n, int peer, MPI_Request* req) {
          mfem::forall(n, [=] MFEM_HOST_DEVICE (int k) {
            outbox[k] = marks[pick[k]];
          });
          MFEM_DEVICE_SYNC;
          MPI_Isend(outbox, n, MPI_INT, peer, 0, MPI_COMM_WORLD, req);
        }
