repo: ECP-copa/Cabana
pr: 8
commits:
  - 9b628b912c9bfe46dbc6d045d46125363cb7ad9d
date: '2018-10-02'
state: merged
title: Bin particles with a local copy of the grid
summary: >-
  The lambdas that count and place particles called methods of a grid member, and so used the host object's address on
  the device. They now use a local copy.
symptom: building a cell list fails with the CUDA back end
sites:
  - path: core/src/Cabana_LinkedCellList.hpp
    commit: 9b628b912c9bfe46dbc6d045d46125363cb7ad9d
    hazard: this-capture
    model: kokkos
    lang: cpp
    decidable: snippet
    set: round-5
    bug_lines: [235, 238]
    before_lines: [214, 280]
    after_lines: [216, 286]
    sketch:
      before: |
        void Buckets::fill(Kokkos::View<double*> where, Kokkos::View<int*> load) {
          auto tally = KOKKOS_LAMBDA(int p) {
            Kokkos::atomic_add(&load(_mesh.cell_of(where(p))), 1);
          };
          Kokkos::parallel_for("tally", where.extent(0), tally);
        }
      after: |
        void Buckets::fill(Kokkos::View<double*> where, Kokkos::View<int*> load) {
          auto mesh = _mesh;
          auto tally = KOKKOS_LAMBDA(int p) {
            Kokkos::atomic_add(&load(mesh.cell_of(where(p))), 1);
          };
          Kokkos::parallel_for("tally", where.extent(0), tally);
        }
