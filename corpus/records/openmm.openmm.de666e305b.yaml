repo: openmm/openmm
commits:
  - de666e305b61a1cff0bfc7d7f51c23de5d13ff43
date: '2018-02-07'
state: merged
title: Start the reduction helper with a barrier
summary: >-
  The helper returns the first local slot and is called several times in a row, so one work-item could overwrite that
  slot while others had yet to read the last result. It now begins with a barrier.
symptom: RMSD force varies from run to run
sites:
  - path: platforms/opencl/src/kernels/rmsd.cl
    commit: de666e305b61a1cff0bfc7d7f51c23de5d13ff43
    hazard: missing-barrier
    model: opencl
    lang: opencl
    decidable: snippet
    set: round-5
    bug_lines: [9, 9]
    before_lines: [7, 73]
    after_lines: [7, 74]
    sketch:
      before: |
        float group_total(float mine, __local float* slots) {
          slots[get_local_id(0)] = mine;
          barrier(CLK_LOCAL_MEM_FENCE);
          float total = 0.0f;
          for (int s = 0; s < get_local_size(0); ++s) total += slots[s];
          return total;
        }
        __kernel void centre(__global float2* points, __local float* slots) {
          const float2 p = points[get_local_id(0)];
          const float across = group_total(p.x, slots);
          const float along = group_total(p.y, slots);
          points[get_local_id(0)] = p - (float2)(across, along) / get_local_size(0);
        }
      after: |
        float group_total(float mine, __local float* slots) {
          barrier(CLK_LOCAL_MEM_FENCE);
          slots[get_local_id(0)] = mine;
          barrier(CLK_LOCAL_MEM_FENCE);
          float total = 0.0f;
          for (int s = 0; s < get_local_size(0); ++s) total += slots[s];
          return total;
        }
        __kernel void centre(__global float2* points, __local float* slots) {
          const float2 p = points[get_local_id(0)];
          const float across = group_total(p.x, slots);
          const float along = group_total(p.y, slots);
          points[get_local_id(0)] = p - (float2)(across, along) / get_local_size(0);
        }
