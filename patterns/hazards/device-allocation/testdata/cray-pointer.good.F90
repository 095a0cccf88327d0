subroutine carve(t, nlev, arena)
  !$acc routine seq
  integer, intent(in) :: nlev
  integer(8), intent(in) :: arena
  real, intent(inout) :: t(nlev)
  real :: up(nlev), down(nlev)
  pointer (at_up, up), (at_down, down)
  at_up = arena
  at_down = arena + 4 * nlev
  up(1) = t(1)
  down(1) = -t(1)
end subroutine
