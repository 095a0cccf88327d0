repo: AMReX-Codes/amrex
pr: 428
commits:
  - 0445d6e9b533da0a9cda9f34bc86ece2fab0ba97
date: '2019-03-20'
state: merged
title: Seed all generator states, the spare ones too
summary: >-
  The array of generator states was grown to twice the requested length, but only the requested part was seeded, and
  later requests that fitted used the rest as it was. The seeding loop now covers the whole array.
symptom: random numbers on the GPU are poor after the particle count grows
sites:
  - path: Src/Base/AMReX_Utility.cpp
    commit: 0445d6e9b533da0a9cda9f34bc86ece2fab0ba97
    hazard: uninitialized-device-memory
    model: amrex
    lang: cpp
    decidable: snippet
    set: round-5
    bug_lines: [544, 548]
    before_lines: [533, 551]
    after_lines: [533, 551]
    sketch:
      before: |
        void reserve_streams(amrex::Gpu::DeviceVector<curandState_t>& pool, int wanted) {
          if (pool.size() >= wanted) return;
          const int room = wanted + wanted / 2;
          pool.resize(room);
          curandState_t* state = pool.data();
          amrex::ParallelFor(wanted, [=] AMREX_GPU_DEVICE (int s) { curand_init(7, s, 0, state + s); });
        }
      after: |
        void reserve_streams(amrex::Gpu::DeviceVector<curandState_t>& pool, int wanted) {
          if (pool.size() >= wanted) return;
          const int room = wanted + wanted / 2;
          pool.resize(room);
          curandState_t* state = pool.data();
          amrex::ParallelFor(room, [=] AMREX_GPU_DEVICE (int s) { curand_init(7, s, 0, state + s); });
        }
