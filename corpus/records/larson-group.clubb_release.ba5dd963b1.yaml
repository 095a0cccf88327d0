repo: larson-group/clubb_release
commits:
  - ba5dd963b14b0238fc5e8b358390af68a66aa3a0
date: '2026-01-09'
state: merged
title: Copy one more moment back before the validity check
summary: >-
  The host check for invalid numbers was given an array that the preceding update left out, so it examined old values.
  The array was added to the update.
symptom: debug check looks at a stale field in GPU runs
sites:
  - path: src/clubb_driver.F90
    commit: ba5dd963b14b0238fc5e8b358390af68a66aa3a0
    hazard: missing-data-movement
    model: openacc
    lang: fortran
    decidable: snippet
    set: round-5
    bug_lines: [3317, 3318]
    before_lines: [3315, 3341]
    after_lines: [3315, 3341]
    sketch:
      before: |
        subroutine check_state(heat, wind, skew, cols)
          integer :: cols, c
          real :: heat(:, :), wind(:, :), skew(:, :)
          !$acc update host(heat, wind)
          do c = 1, cols
            if (has_nan(heat(c, :), wind(c, :), skew(c, :))) stop 1
          end do
        end subroutine
      after: |
        subroutine check_state(heat, wind, skew, cols)
          integer :: cols, c
          real :: heat(:, :), wind(:, :), skew(:, :)
          !$acc update host(heat, wind, skew)
          do c = 1, cols
            if (has_nan(heat(c, :), wind(c, :), skew(c, :))) stop 1
          end do
        end subroutine
