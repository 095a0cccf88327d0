repo: xcompact3d/x3d2
pr: 7
commits:
  - 71f177fb5a429ed5ba8b75d5eca97a83612bf844
date: '2023-11-22'
state: merged
title: Pass the grid and the block in the order that the launcher expects
summary: >-
  The three directional wrappers handed the block shape to the launcher's grid argument and the grid to its block
  argument. The two were exchanged.
symptom: transport terms are wrong or fail to launch in the CUDA back end
sites:
  - path: src/cuda/backend.f90
    commit: 71f177fb5a429ed5ba8b75d5eca97a83612bf844
    hazard: launch-config
    model: cuda-fortran
    lang: fortran
    decidable: file
    set: round-5
    bug_lines: [193, 194]
    before_lines: [185, 196]
    after_lines: [185, 196]
    sketch:
      before: |
        subroutine sweep(f, grid, crew)
          real, device :: f(:, :, :)
          type(dim3) :: grid, crew
          call sweep_lines<<<grid, crew>>>(f)
        end subroutine
        subroutine sweep_east(f, lines)
          real, device :: f(:, :, :)
          integer :: lines
          call sweep(f, dim3(32, 1, 1), dim3(lines, 1, 1))
        end subroutine
      after: |
        subroutine sweep(f, grid, crew)
          real, device :: f(:, :, :)
          type(dim3) :: grid, crew
          call sweep_lines<<<grid, crew>>>(f)
        end subroutine
        subroutine sweep_east(f, lines)
          real, device :: f(:, :, :)
          integer :: lines
          call sweep(f, dim3(lines, 1, 1), dim3(32, 1, 1))
        end subroutine
