repo: yambo-code/yambo
commits:
  - 7ce3d5ec177adf667b6cdb5c8f336a7f07b9deeb
date: '2021-06-23'
state: merged
title: Drop the device copy of an index table before the host copy
summary: >-
  The table was freed and allocated again on the host while its old device copy still existed, and the later device
  release named the host array in every build. The device copy is now released first, under its proper name.
symptom: rebuilding the table of opposite vectors breaks GPU runs
sites:
  - path: src/setup/eval_minus_G.F
    commit: 7ce3d5ec177adf667b6cdb5c8f336a7f07b9deeb
    hazard: mismatched-free
    model: openacc
    lang: fortran
    decidable: project
    set: round-5
    bug_lines: [43, 43]
    before_lines: [26, 62]
    after_lines: [26, 64]
    sketch:
      before: |
        subroutine rebuild_mirror(n)
          use tables, only: mirror
          integer :: n
          if (allocated(mirror)) deallocate(mirror)
          allocate(mirror(n))
          call fill_mirror(mirror)
          !$acc enter data copyin(mirror)
        end subroutine
      after: |
        subroutine rebuild_mirror(n)
          use tables, only: mirror
          integer :: n
          !$acc exit data delete(mirror) if(allocated(mirror))
          if (allocated(mirror)) deallocate(mirror)
          allocate(mirror(n))
          call fill_mirror(mirror)
          !$acc enter data copyin(mirror)
        end subroutine
