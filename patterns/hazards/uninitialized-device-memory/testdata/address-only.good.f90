subroutine addresses(at, n)
  integer :: n, i
  integer(8) :: at(n)
  real :: arena(64, n)
  !$acc parallel loop create(arena) copyout(at)
  do i = 1, n
    at(i) = loc(arena(1, i))
  end do
end subroutine
