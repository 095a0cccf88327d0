repo: uxlfoundation/oneDPL
pr: 1398
commits:
  - cfdbf285ac5689b14731ca4e474397a6cb83a61f
date: '2024-02-12'
state: merged
title: Widen the stride over a histogram's bins
summary: >-
  A bin's position was the 32-bit work-group size times a round counter, which can wrap when the bin count has a wider
  type. The group size is now held in 64 bits for such counts.
symptom: histogram with an enormous number of bins is wrong
sites:
  - path: include/oneapi/dpl/pstl/hetero/dpcpp/parallel_backend_sycl_histogram.h
    commit: cfdbf285ac5689b14731ca4e474397a6cb83a61f
    hazard: index-overflow
    model: sycl
    lang: cpp
    decidable: file
    set: round-5
    bug_lines: [182, 191]
    before_lines: [176, 200]
    after_lines: [178, 204]
    sketch:
      before: |
        void clear_bins(int* bins, std::size_t count, const sycl::nd_item<1>& it) {
          std::uint32_t span = it.get_local_range(0);
          std::uint32_t me = it.get_local_id(0);
          std::uint32_t rounds = count / span;
          for (std::uint32_t r = 0; r < rounds; ++r) bins[span * r + me] = 0;
        }
      after: |
        void clear_bins(int* bins, std::size_t count, const sycl::nd_item<1>& it) {
          std::uint64_t span = it.get_local_range(0);
          std::uint32_t me = it.get_local_id(0);
          std::uint32_t rounds = count / span;
          for (std::uint32_t r = 0; r < rounds; ++r) bins[span * r + me] = 0;
        }
