repo: larson-group/clubb_release
commits:
  - 8033a1492b3b2ce6c8d314942d2fba00669188c3
date: '2026-01-09'
state: merged
title: Record a budget term on the host
summary: >-
  An offloaded loop over columns called the statistics routine, which exists only for the host. The loop now runs on
  the host after its inputs are copied back.
symptom: GPU build breaks once the extra Coriolis term's statistics are added
sites:
  - path: src/CLUBB_core/advance_xp2_xpyp_module.F90
    commit: 8033a1492b3b2ce6c8d314942d2fba00669188c3
    hazard: host-call-in-kernel
    model: openacc
    lang: fortran
    decidable: project
    set: round-5
    bug_lines: [774, 780]
    before_lines: [758, 784]
    after_lines: [758, 784]
    sketch:
      before: |
        subroutine log_turning(rate, flux, book, cols)
          use diagnostics, only: ledger, note_profile
          integer :: cols, c
          real :: rate(:), flux(:, :)
          type(ledger) :: book(:)
          !$acc parallel loop default(present)
          do c = 1, cols
            call note_profile(rate(c) * flux(c, :), book(c))
          end do
        end subroutine
      after: |
        subroutine log_turning(rate, flux, book, cols)
          use diagnostics, only: ledger, note_profile
          integer :: cols, c
          real :: rate(:), flux(:, :)
          type(ledger) :: book(:)
          !$acc update host(rate, flux)
          do c = 1, cols
            call note_profile(rate(c) * flux(c, :), book(c))
          end do
        end subroutine
