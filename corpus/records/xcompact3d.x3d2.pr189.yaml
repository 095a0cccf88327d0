repo: xcompact3d/x3d2
pr: 189
commits:
  - 296df4e1d174a5339ad594453d3ccc60209e8615
date: '2025-07-03'
state: merged
title: Keep the transposes' blocks within the thread limit
summary: >-
  The reordering kernels were launched with a square block whose side is the pencil width, which is 4096 threads at a
  width of 64. The side is now at most 32, and each thread moves several elements.
symptom: reordering kernels do not launch when the pencil width is raised to 64
sites:
  - path: src/backend/cuda/backend.f90
    commit: 296df4e1d174a5339ad594453d3ccc60209e8615
    hazard: launch-config
    model: cuda-fortran
    lang: fortran
    decidable: project
    set: round-5
    bug_lines: [546, 547]
    before_lines: [521, 639]
    after_lines: [521, 639]
    sketch:
      before: |
        subroutine turn_field(dst, src, tiles)
          integer, parameter :: side = 64
          real, device :: dst(:, :, :), src(:, :, :)
          integer :: tiles
          type(dim3) :: crew
          crew = dim3(side, side, 1)
          call turn_tile<<<tiles, crew>>>(dst, src)
        end subroutine
      after: |
        subroutine turn_field(dst, src, tiles)
          integer, parameter :: side = 64
          real, device :: dst(:, :, :), src(:, :, :)
          integer :: tiles
          type(dim3) :: crew
          crew = dim3(min(side, 32), min(side, 32), 1)
          call turn_tile_in_parts<<<tiles, crew>>>(dst, src)
        end subroutine
