repo: QMCPACK/qmcpack
pr: 3029
commits:
  - 18ae87aaebbbbc0d54cb19b3e092b06f6853d2b2
date: '2021-03-20'
state: merged
title: Place the pointers first in a packed transfer buffer
summary: >-
  One byte buffer held reals, then integers, then pointers, so the pointers began at an address that depended on a
  run-time count and was often no multiple of eight. The widest items now come first.
symptom: offloaded distance table stops with a misaligned address for some particle counts
sites:
  - path: src/Particle/SoaDistanceTableABOMPTarget.h
    commit: 18ae87aaebbbbc0d54cb19b3e092b06f6853d2b2
    hazard: misaligned-access
    model: openmp
    lang: cpp
    decidable: snippet
    set: round-5
    bug_lines: [282, 283]
    before_lines: [229, 341]
    after_lines: [229, 341]
    sketch:
      before: |
        void gather_heads(char* pack, size_t bytes, int items, int owners, float* out) {
        #pragma omp target teams distribute map(to: pack[:bytes]) map(from: out[:items])
          for (int k = 0; k < items; ++k) {
            int* owner = reinterpret_cast<int*>(pack);
            float** table = reinterpret_cast<float**>(pack + items * sizeof(int));
            out[k] = table[owner[k]][0];
          }
        }
      after: |
        void gather_heads(char* pack, size_t bytes, int items, int owners, float* out) {
        #pragma omp target teams distribute map(to: pack[:bytes]) map(from: out[:items])
          for (int k = 0; k < items; ++k) {
            float** table = reinterpret_cast<float**>(pack);
            int* owner = reinterpret_cast<int*>(pack + owners * sizeof(float*));
            out[k] = table[owner[k]][0];
          }
        }
