repo: QEF/q-e
commits:
  - 5ac706e32cf9fbf713405b534d76886a1248459a
date: '2023-09-29'
state: merged
title: Close the data region before its array is deallocated
summary: >-
  A work array was deallocated on the host while the data region that had created its device copy was still open. The
  region now ends first.
symptom: device copy of a work array outlives its host array in the augmentation integrals
sites:
  - path: PW/src/newd_gpu.f90
    commit: 5ac706e32cf9fbf713405b534d76886a1248459a
    hazard: mismatched-free
    model: openacc
    lang: fortran
    decidable: snippet
    set: round-5
    bug_lines: [199, 200]
    before_lines: [118, 207]
    after_lines: [118, 207]
    sketch:
      before: |
        subroutine per_species(n, kinds)
          integer :: n, kinds, s
          real, allocatable :: form(:)
          do s = 1, kinds
            allocate(form(n))
            !$acc data create(form)
            call integrate_form(form, s)
            deallocate(form)
            !$acc end data
          end do
        end subroutine
      after: |
        subroutine per_species(n, kinds)
          integer :: n, kinds, s
          real, allocatable :: form(:)
          do s = 1, kinds
            allocate(form(n))
            !$acc data create(form)
            call integrate_form(form, s)
            !$acc end data
            deallocate(form)
          end do
        end subroutine
