repo: openmm/openmm
pr: 4148
commits:
  - ae5bc677fe1f8ce92922e0d8164af74f39be83c0
date: '2023-07-21'
state: merged
title: Split the tiles among warps in 64-bit arithmetic
summary: >-
  Each warp's range was its number times the tile count over the number of warps, and the 32-bit product wrapped for
  large systems. One factor is widened before the multiplication.
symptom: custom nonbonded forces with large interaction groups are wrong
sites:
  - path: platforms/common/src/kernels/customNonbondedGroups.cc
    commit: ae5bc677fe1f8ce92922e0d8164af74f39be83c0
    hazard: index-overflow
    model: cuda
    lang: cuda
    decidable: snippet
    set: round-5
    bug_lines: [158, 159]
    before_lines: [139, 198]
    after_lines: [140, 199]
    sketch:
      before: |
        __global__ void visit_patches(const Patch* patches, unsigned patch_count) {
          const unsigned crews = gridDim.x * blockDim.x / 32;
          const unsigned crew = (blockIdx.x * blockDim.x + threadIdx.x) / 32;
          const unsigned from = crew * patch_count / crews, to = (crew + 1) * patch_count / crews;
          for (unsigned p = from; p < to; ++p) visit(patches[p]);
        }
      after: |
        __global__ void visit_patches(const Patch* patches, unsigned patch_count) {
          const unsigned crews = gridDim.x * blockDim.x / 32;
          const unsigned long long crew = (blockIdx.x * blockDim.x + threadIdx.x) / 32;
          const unsigned from = crew * patch_count / crews, to = (crew + 1) * patch_count / crews;
          for (unsigned p = from; p < to; ++p) visit(patches[p]);
        }
