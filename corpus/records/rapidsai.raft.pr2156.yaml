repo: rapidsai/raft
pr: 2156
commits:
  - 9f6af2fc7e10f1be18c405afd6c4d86b644519a8
date: '2024-02-06'
state: merged
title: Launch the recall kernel on the handle's stream
summary: >-
  The function received a resource handle but launched with no stream, so the kernel was not ordered with the caller's
  work. It now uses the handle's stream.
symptom: recall score is read before it is computed on a non-default stream
sites:
  - path: cpp/include/raft/stats/detail/neighborhood_recall.cuh
    commit: 9f6af2fc7e10f1be18c405afd6c4d86b644519a8
    hazard: wrong-stream
    model: cuda
    lang: cuda
    decidable: snippet
    set: round-5
    bug_lines: [111, 112]
    before_lines: [92, 113]
    after_lines: [93, 114]
    sketch:
      before: |
        void score_matches(raft::resources const& owner, const int* found, const int* wanted, float* score, int queries) {
          const int lanes = 32;
          compare_lists<<<queries, lanes>>>(found, wanted, score);
          RAFT_CUDA_TRY(cudaPeekAtLastError());
        }
      after: |
        void score_matches(raft::resources const& owner, const int* found, const int* wanted, float* score, int queries) {
          const int lanes = 32;
          compare_lists<<<queries, lanes, 0, raft::resource::get_cuda_stream(owner)>>>(found, wanted, score);
          RAFT_CUDA_TRY(cudaPeekAtLastError());
        }
