subroutine smooth(u, nx, ny)
  use operators
  integer :: nx, ny, i, j, last(2)
  real :: u(nx, ny), slope(nx, ny), level(nx, ny)
  last(:) = shape(u) - 1
  !$acc enter data create(slope, level)  ! want high "without its values"
  slope(:, :) = gradient_on_device(nx, ny, u)
  level(:, :) = 0.5  ! want high "`level`"
  !$acc parallel loop collapse(2) default(present)
  do j = 1, last(2)
    do i = 1, last(1)
      u(i, j) = slope(i, j)
    end do
  end do
  !$acc kernels present(u, level)
  u(:, :) = level(:, :)
  !$acc end kernels
  !$acc exit data delete(slope, level)
end subroutine
