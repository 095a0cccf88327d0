repo: glotzerlab/hoomd-blue
commits:
  - 2c2b6325058d37922be19c85ce2c4e99a859d61d
date: '2008-10-13'
state: merged
title: Drop a host delete of device memory
summary: >-
  The destructor released each device's generator state through the runtime and then also passed the same pointer to
  array delete. The second release was removed.
symptom: crash when the stochastic force is destroyed
sites:
  - path: src/computes_gpu/StochasticForceComputeGPU.cc
    commit: 2c2b6325058d37922be19c85ce2c4e99a859d61d
    hazard: mismatched-free
    model: cuda
    lang: cpp
    decidable: snippet
    set: round-5
    bug_lines: [161, 161]
    before_lines: [143, 164]
    after_lines: [143, 163]
    sketch:
      before: |
        Noise::~Noise() {
          for (int card = 0; card < cards; ++card) {
            cudaFree(seeds_on_card[card]);
            delete[] seeds_on_card[card];
            delete[] seeds_on_host[card];
          }
        }
      after: |
        Noise::~Noise() {
          for (int card = 0; card < cards; ++card) {
            cudaFree(seeds_on_card[card]);
            delete[] seeds_on_host[card];
          }
        }
