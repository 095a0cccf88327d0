repo: larson-group/clubb_release
commits:
  - 13ad3cfe7872df2fe91250265f4a81baa621a882
date: '2025-03-28'
state: merged
title: Copy the initial soil temperatures to the device
summary: >-
  A loop that requires its arrays to be present read three arrays of starting temperatures that the enclosing data
  region did not list. They were added to its inputs.
symptom: GPU run stops at start-up because an array is not present on the device
sites:
  - path: src/clubb_driver.F90
    commit: 13ad3cfe7872df2fe91250265f4a81baa621a882
    hazard: missing-data-movement
    model: openacc
    lang: fortran
    decidable: file
    set: round-5
    bug_lines: [2321, 2327]
    before_lines: [2308, 2518]
    after_lines: [2308, 2519]
    sketch:
      before: |
        subroutine start_ground(ground, air, ground0, air0, cols)
          integer :: cols, c
          real :: ground(cols), air(cols), ground0(1), air0(1)
          !$acc data copyin(air0) copyout(ground, air)
          !$acc parallel loop default(present)
          do c = 1, cols
            air(c) = air0(1)
            ground(c) = ground0(1)
          end do
          !$acc end data
        end subroutine
      after: |
        subroutine start_ground(ground, air, ground0, air0, cols)
          integer :: cols, c
          real :: ground(cols), air(cols), ground0(1), air0(1)
          !$acc data copyin(air0, ground0) copyout(ground, air)
          !$acc parallel loop default(present)
          do c = 1, cols
            air(c) = air0(1)
            ground(c) = ground0(1)
          end do
          !$acc end data
        end subroutine
