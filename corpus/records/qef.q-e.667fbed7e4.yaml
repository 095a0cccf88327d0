repo: QEF/q-e
commits:
  - 667fbed7e4630b0b01d0491728eb463789941838
date: '2018-12-04'
state: merged
title: Bring the wavefunctions up to date when there is one k point
summary: >-
  The device copy of the wavefunctions was refreshed only in a branch taken for several k points, and a host branch
  read them with no refresh either. Both copies are now requested before use.
symptom: charge density is wrong in GPU runs with a single k point
sites:
  - path: PW/src/sum_band_gpu.f90
    commit: 667fbed7e4630b0b01d0491728eb463789941838
    hazard: missing-data-movement
    model: cuda-fortran
    lang: fortran
    decidable: project
    set: round-5
    bug_lines: [554, 554]
    before_lines: [518, 660]
    after_lines: [519, 661]
    sketch:
      before: |
        subroutine add_density(wave, wave_d, points, n)
          integer :: points, n, p
          complex :: wave(n)
          complex, device :: wave_d(n)
          do p = 1, points
            if (points > 1) then
              call read_wave(wave, p)
              wave_d = wave
            end if
            call square_and_add<<<n / 64, 64>>>(wave_d)
          end do
        end subroutine
      after: |
        subroutine add_density(wave, wave_d, points, n)
          integer :: points, n, p
          complex :: wave(n)
          complex, device :: wave_d(n)
          wave_d = wave
          do p = 1, points
            if (points > 1) then
              call read_wave(wave, p)
              wave_d = wave
            end if
            call square_and_add<<<n / 64, 64>>>(wave_d)
          end do
        end subroutine
