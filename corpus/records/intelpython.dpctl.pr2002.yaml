repo: IntelPython/dpctl
pr: 2002
commits:
  - 7a2f215a5f6cde38167ed858c47072dc0718342d
date: '2025-02-19'
state: merged
title: Reset the owner of a device allocation instead of releasing it
summary: >-
  To free packed shape data at a chosen point, the code called release on its smart pointer, which gives up ownership
  and frees nothing. It now resets the pointer.
symptom: device memory leaks with each masked or cumulative operation on strided arrays
sites:
  - path: dpctl/tensor/libtensor/source/accumulators.cpp
    commit: 7a2f215a5f6cde38167ed858c47072dc0718342d
    hazard: mismatched-free
    model: sycl
    lang: cpp
    decidable: snippet
    set: round-5
    bug_lines: [234, 234]
    before_lines: [105, 238]
    after_lines: [105, 238]
    sketch:
      before: |
        void scan_strided(sycl::queue& q, const long* layout, int rank, float* data) {
          std::unique_ptr<long, DeviceDeleter> holder(sycl::malloc_device<long>(rank, q), DeviceDeleter{q});
          q.copy(layout, holder.get(), rank).wait();
          run_scan(q, holder.get(), data).wait();
          holder.release();
        }
      after: |
        void scan_strided(sycl::queue& q, const long* layout, int rank, float* data) {
          std::unique_ptr<long, DeviceDeleter> holder(sycl::malloc_device<long>(rank, q), DeviceDeleter{q});
          q.copy(layout, holder.get(), rank).wait();
          run_scan(q, holder.get(), data).wait();
          holder.reset();
        }
