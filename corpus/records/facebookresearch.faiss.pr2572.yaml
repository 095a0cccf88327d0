repo: facebookresearch/faiss
pr: 2572
commits:
  - ab13122669231c445ecf7c0b33b9d0b02b04cf74
date: '2022-11-10'
state: merged
title: Cap the query axis of the list scan's grid
summary: >-
  The number of queries went on grid y unchecked, so a batch of more than 65535 could not be launched. The extent is
  capped and the kernels stride over the queries.
symptom: IVF search on the GPU fails for very large query batches
sites:
  - path: faiss/gpu/impl/IVFInterleaved.cuh
    commit: ab13122669231c445ecf7c0b33b9d0b02b04cf74
    hazard: launch-config
    model: cuda
    lang: cuda
    decidable: project
    set: round-5
    bug_lines: [218, 218]
    before_lines: [216, 268]
    after_lines: [219, 271]
    sketch:
      before: |
        void shortlist(const float* distances, int* best, int slices, int questions, cudaStream_t queue) {
          auto layout = dim3(slices, questions);
          keep_best<<<layout, 128, 0, queue>>>(distances, best, questions);
          CHECK(cudaGetLastError());
        }
      after: |
        void shortlist(const float* distances, int* best, int slices, int questions, cudaStream_t queue) {
          auto layout = dim3(slices, std::min(questions, 65535));
          keep_best<<<layout, 128, 0, queue>>>(distances, best, questions);
          CHECK(cudaGetLastError());
        }
