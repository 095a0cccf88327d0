repo: Hi-PACE/hipace
pr: 219
commits:
  - 1b908a53e5176aa084828ce2386b2e41adc149b8
date: '2020-11-13'
state: merged
title: Copy a static setting into a local before the particle push
summary: >-
  The device lambda named a static data member of the simulation class, which lives in host memory and is not
  captured. Its value is now copied to a local first.
symptom: external focusing field does not work in GPU builds
sites:
  - path: src/particles/pusher/BeamParticleAdvance.cpp
    commit: 1b908a53e5176aa084828ce2386b2e41adc149b8
    hazard: host-memory-on-device
    model: amrex
    lang: cpp
    decidable: snippet
    set: round-5
    bug_lines: [109, 109]
    before_lines: [8, 155]
    after_lines: [8, 156]
    sketch:
      before: |
        struct Settings { static double focus; };
        void kick(double* momentum, const double* offset, int n) {
          amrex::ParallelFor(n, [=] AMREX_GPU_DEVICE (int p) {
            momentum[p] -= Settings::focus * offset[p];
          });
        }
      after: |
        struct Settings { static double focus; };
        void kick(double* momentum, const double* offset, int n) {
          const double focus = Settings::focus;
          amrex::ParallelFor(n, [=] AMREX_GPU_DEVICE (int p) {
            momentum[p] -= focus * offset[p];
          });
        }
