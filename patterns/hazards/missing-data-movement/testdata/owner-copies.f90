subroutine through_the_owner(grid, n)
  use grids
  type(grid_t) :: grid
  integer :: n, i
  real, pointer :: cells(:)
  call grid%lend(cells)
  !$acc parallel loop present(cells)
  do i = 1, n
    cells(i) = i
  end do
  call grid%download()
  print *, cells(1)  ! want low "old copy of `cells`"
end subroutine

subroutine from_a_function(n)
  use grids
  integer :: n, i
  real, pointer :: cells(:)
  cells => device_cells()
  !$acc parallel loop present(cells)
  do i = 1, n
    cells(i) = i
  end do
  print *, cells(1)  ! want high "old copy of `cells`"
end subroutine
