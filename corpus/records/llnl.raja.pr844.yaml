repo: LLNL/RAJA
pr: 844
commits:
  - 36ebcc798b9e7c3464b087afe150a5a63fca5cbc
date: '2020-08-14'
state: merged
title: Synchronise the team between two thread loops
summary: >-
  One thread set a team-shared value in a first thread loop and all threads read it in a second, with nothing between
  them. A team barrier was added.
symptom: team example prints a stale shared value on the GPU
sites:
  - path: examples/raja-teams.cpp
    commit: 36ebcc798b9e7c3464b087afe150a5a63fca5cbc
    hazard: missing-barrier
    model: raja
    lang: cpp
    decidable: snippet
    set: round-5
    bug_lines: [149, 156]
    before_lines: [137, 160]
    after_lines: [137, 162]
    sketch:
      before: |
        void spread_first(double* grid, int rows, int cols) {
          RAJA::launch<Policy>(RAJA::LaunchParams(RAJA::Teams(rows), RAJA::Threads(cols)),
            [=] RAJA_HOST_DEVICE(RAJA::LaunchContext team) {
              RAJA::loop<PerTeam>(team, RAJA::RangeSegment(0, rows), [&](int y) {
                RAJA_TEAM_SHARED double head[1];
                RAJA::loop<PerThread>(team, RAJA::RangeSegment(0, cols), [&](int x) {
                  if (x == 0) head[0] = grid[y * cols];
                });
                RAJA::loop<PerThread>(team, RAJA::RangeSegment(0, cols), [&](int x) {
                  grid[y * cols + x] -= head[0];
                });
              });
            });
        }
      after: |
        void spread_first(double* grid, int rows, int cols) {
          RAJA::launch<Policy>(RAJA::LaunchParams(RAJA::Teams(rows), RAJA::Threads(cols)),
            [=] RAJA_HOST_DEVICE(RAJA::LaunchContext team) {
              RAJA::loop<PerTeam>(team, RAJA::RangeSegment(0, rows), [&](int y) {
                RAJA_TEAM_SHARED double head[1];
                RAJA::loop<PerThread>(team, RAJA::RangeSegment(0, cols), [&](int x) {
                  if (x == 0) head[0] = grid[y * cols];
                });
                team.teamSync();
                RAJA::loop<PerThread>(team, RAJA::RangeSegment(0, cols), [&](int x) {
                  grid[y * cols + x] -= head[0];
                });
              });
            });
        }
