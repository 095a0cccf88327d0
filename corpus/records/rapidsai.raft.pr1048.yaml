repo: rapidsai/raft
pr: 1048
commits:
  - 026b78effb4da3335f1eef7c294fe360197f8543
date: '2022-11-29'
state: merged
title: Order the seeding's arg-min with the rest of its work
summary: >-
  A CUB reduction was left on the default stream amid calls on the handle's stream, and the index copied back from it
  was used with no wait. The call gets the stream and a sync follows the copy.
symptom: k-means++ sometimes picks an invalid or poor centroid
sites:
  - path: cpp/include/raft/cluster/detail/kmeans.cuh
    commit: 026b78effb4da3335f1eef7c294fe360197f8543
    hazard: wrong-stream
    model: cuda
    lang: cuda
    decidable: snippet
    set: round-5
    bug_lines: [235, 242]
    before_lines: [168, 262]
    after_lines: [168, 265]
    sketch:
      before: |
        int cheapest(float* costs, int options, cub::KeyValuePair<int, float>* winner, void* room, size_t bytes, cudaStream_t lane) {
          price_options<<<options, 128, 0, lane>>>(costs);
          cub::DeviceReduce::ArgMin(room, bytes, costs, winner, options);
          int choice = 0;
          CHECK(cudaMemcpyAsync(&choice, &winner->key, sizeof(int), cudaMemcpyDeviceToHost, lane));
          return choice;
        }
      after: |
        int cheapest(float* costs, int options, cub::KeyValuePair<int, float>* winner, void* room, size_t bytes, cudaStream_t lane) {
          price_options<<<options, 128, 0, lane>>>(costs);
          cub::DeviceReduce::ArgMin(room, bytes, costs, winner, options, lane);
          int choice = 0;
          CHECK(cudaMemcpyAsync(&choice, &winner->key, sizeof(int), cudaMemcpyDeviceToHost, lane));
          CHECK(cudaStreamSynchronize(lane));
          return choice;
        }
