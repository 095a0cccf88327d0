repo: QEF/q-e
commits:
  - 17d25d6110a3786b719f24156de775cf9652a5ff
date: '2024-09-11'
state: merged
title: Send the core correction's potential to the device before its transform
summary: >-
  The potential was zeroed on the device, computed by a host routine and then transformed on the device, which never
  saw the result. It is now zeroed on the host and copied over after the call.
symptom: phonons with a nonlinear core correction are wrong on GPUs
sites:
  - path: PHonon/PH/compute_dvloc.f90
    commit: 17d25d6110a3786b719f24156de775cf9652a5ff
    hazard: missing-data-movement
    model: openacc
    lang: fortran
    decidable: project
    set: round-5
    bug_lines: [122, 128]
    before_lines: [110, 151]
    after_lines: [110, 149]
    sketch:
      before: |
        subroutine core_term(pot, n)
          integer :: n
          complex :: pot(n)
          !$acc enter data create(pot)
          call response_on_host(pot, n)
          !$acc host_data use_device(pot)
          call to_reciprocal(pot, n)
          !$acc end host_data
          !$acc exit data copyout(pot)
        end subroutine
      after: |
        subroutine core_term(pot, n)
          integer :: n
          complex :: pot(n)
          !$acc enter data create(pot)
          call response_on_host(pot, n)
          !$acc update device(pot)
          !$acc host_data use_device(pot)
          call to_reciprocal(pot, n)
          !$acc end host_data
          !$acc exit data copyout(pot)
        end subroutine
