subroutine private_by_default(x, n)
  integer :: n, i
  real :: x(n), pair(2)
  !$omp target teams distribute parallel do default(firstprivate) shared(x)
  do i = 1, n
    pair(1) = x(i)
    x(i) = pair(1) * pair(1)
  end do
end subroutine

subroutine shared_by_name(x, n)
  integer :: n, i
  real :: x(n), pair(2)
  !$omp target teams distribute parallel do default(firstprivate) shared(x, pair)  ! want high "`pair`"
  do i = 1, n
    pair(1) = x(i)
    x(i) = pair(1) * pair(1)
  end do
end subroutine

subroutine array_statements(x, y, n)
  integer :: n
  real :: x(n), y(n)
  !$omp target teams workdistribute
  x = 2 * y
  y = x + 1
  !$omp end target teams workdistribute
end subroutine
