repo: mfem/mfem
pr: 1506
commits:
  - a250b07a34c89d5b541d67cfacd84b1ed583fff5
date: '2020-05-20'
state: merged
title: Fetch the row counts before the host adds to them
summary: >-
  A host loop over faces incremented an array through its subscript operator while the valid copy was on the device.
  It now asks for host access for reading and writing first.
symptom: sparse matrix assembled from element matrices has a wrong pattern on the GPU
sites:
  - path: fem/restriction.cpp
    commit: a250b07a34c89d5b541d67cfacd84b1ed583fff5
    hazard: missing-data-movement
    model: cuda
    lang: cpp
    decidable: project
    set: round-5
    bug_lines: [1429, 1430]
    before_lines: [1418, 1433]
    after_lines: [1419, 1435]
    sketch:
      before: |
        void count_links(Array<int>& links, const Array<int>& ends) {
          int* on_device = links.Write();
          MFEM_FORALL(c, links.Size(), { on_device[c] = 1; });
          for (int e = 0; e < ends.Size(); ++e) {
            links[ends[e]] += 1;
          }
        }
      after: |
        void count_links(Array<int>& links, const Array<int>& ends) {
          int* on_device = links.Write();
          MFEM_FORALL(c, links.Size(), { on_device[c] = 1; });
          int* on_host = links.HostReadWrite();
          for (int e = 0; e < ends.Size(); ++e) {
            on_host[ends[e]] += 1;
          }
        }
