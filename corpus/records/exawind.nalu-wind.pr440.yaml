repo: Exawind/nalu-wind
pr: 440
commits:
  - a63146f8e50545c314d0529f44d41a0fe804c2e0
date: '2019-11-14'
state: merged
title: Mark the time-scale field as changed on the device
summary: >-
  A field was filled on the device without being flagged, so later synchronisation kept the old host values and sent
  those to other ranks. It is now marked after the fill.
symptom: momentum diagonal is stale in GPU runs on several ranks
sites:
  - path: src/LowMachEquationSystem.C
    commit: a63146f8e50545c314d0529f44d41a0fe804c2e0
    hazard: missing-data-movement
    model: kokkos
    lang: cpp
    decidable: project
    set: round-5
    bug_lines: [2664, 2664]
    before_lines: [2645, 2714]
    after_lines: [2645, 2715]
    sketch:
      before: |
        void reset_and_share(Kokkos::DualView<double*> scale, double start) {
          Kokkos::deep_copy(scale.view_device(), start);
          scale.sync_host();
          share_with_neighbours(scale.view_host().data(), scale.extent(0));
        }
      after: |
        void reset_and_share(Kokkos::DualView<double*> scale, double start) {
          Kokkos::deep_copy(scale.view_device(), start);
          scale.modify_device();
          scale.sync_host();
          share_with_neighbours(scale.view_host().data(), scale.extent(0));
        }
