repo: quokka-astro/quokka
commits:
  - ced5b3577553f665e6ce262599a32e16f52ab3df
date: '2021-09-08'
state: merged
title: Copy the substep limit out of the object before the kernel
summary: >-
  A device lambda divided by a data member whose name looked like a local's, so it read through the host object's
  address. The member was renamed and is copied to a local.
symptom: GPU run with radiation and hydrodynamics crashes while choosing the time step
sites:
  - path: src/RadhydroSimulation.hpp
    commit: ced5b3577553f665e6ce262599a32e16f52ab3df
    hazard: this-capture
    model: amrex
    lang: cpp
    decidable: snippet
    set: round-5
    bug_lines: [216, 216]
    before_lines: [191, 226]
    after_lines: [190, 226]
    sketch:
      before: |
        void Stepper::limit_speed(const amrex::Box& cells, amrex::Array4<double> const& speed) {
          amrex::ParallelFor(cells, [=] AMREX_GPU_DEVICE (int x, int y, int z) {
            speed(x, y, z) /= double(subcycles);
          });
        }
      after: |
        void Stepper::limit_speed(const amrex::Box& cells, amrex::Array4<double> const& speed) {
          const int parts = subcycles;
          amrex::ParallelFor(cells, [=] AMREX_GPU_DEVICE (int x, int y, int z) {
            speed(x, y, z) /= double(parts);
          });
        }
