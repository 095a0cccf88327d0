subroutine scaled(a, n)
  integer :: n, status
  real :: a(n)
  !$acc data copy(a)
  status = cublasSscal(handle, n, 2.0, a, 1)  ! want medium "host's address of `a`"
  !$acc host_data use_device(a)
  status = cublasSscal(handle, n, 2.0, a, 1)
  !$acc end host_data
  !$acc end data
end subroutine

subroutine upload(grid, mesh)
  type(cells) :: grid, mesh
  !$acc enter data copyin(grid%area)  ! want low "before `grid`"
  !$acc enter data copyin(grid)
  !$acc enter data copyin(mesh)
  !$acc enter data copyin(mesh%area)
end subroutine

subroutine copied(x_d, n)
  integer :: n, i
  real, device :: x_d(n)
  real :: work_d(n)  ! want medium "without the `device`"
  !$cuf kernel do
  do i = 1, n
    work_d(i) = x_d(i)
  end do
end subroutine
