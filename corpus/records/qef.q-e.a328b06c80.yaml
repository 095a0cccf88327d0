repo: QEF/q-e
commits:
  - a328b06c80136c102afa0b56d21c6c8f5ca0d06a
date: '2024-12-19'
state: merged
title: Clear the overlaps on the device, where they are summed
summary: >-
  The overlap vector was zeroed on the host, while each rank filled only its own part on the device and the whole
  device copy was then summed over ranks. The zeroing now runs on the device.
symptom: conjugate-gradient diagonalisation goes wrong on GPUs with band groups
sites:
  - path: KS_Solvers/CG/rcgdiagg_gpu.f90
    commit: a328b06c80136c102afa0b56d21c6c8f5ca0d06a
    hazard: missing-data-movement
    model: openacc
    lang: fortran
    decidable: snippet
    set: round-5
    bug_lines: [252, 252]
    before_lines: [250, 283]
    after_lines: [250, 285]
    sketch:
      before: |
        subroutine shared_overlaps(dots, n, first, last, comm)
          integer :: n, first, last, comm
          real :: dots(n)
          dots(1:n) = 0.0
          !$acc host_data use_device(dots)
          call own_overlaps(dots(first), last - first + 1)
          call add_over_ranks(dots, n, comm)
          !$acc end host_data
        end subroutine
      after: |
        subroutine shared_overlaps(dots, n, first, last, comm)
          integer :: n, first, last, comm
          real :: dots(n)
          !$acc kernels present(dots)
          dots(1:n) = 0.0
          !$acc end kernels
          !$acc host_data use_device(dots)
          call own_overlaps(dots(first), last - first + 1)
          call add_over_ranks(dots, n, comm)
          !$acc end host_data
        end subroutine
