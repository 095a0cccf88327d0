subroutine floor_at(x, n)
  integer :: n, i
  real :: x(n), least
  !$acc parallel loop
  do i = 1, n
    least = 10 * epsilon(least)
    x(i) = max(x(i), least)
  end do
end subroutine
