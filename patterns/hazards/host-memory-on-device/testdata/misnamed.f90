subroutine overlap(a_d, n)
  use cudafor
  integer :: n
  real, device :: a_d(n, n)
  real, allocatable :: s_d(:, :)  ! want low "named for the device"
  real, allocatable, device :: t_d(:, :)
  allocate(s_d(n, n), t_d(n, n))
  call multiply(n, a_d, s_d, t_d)
end subroutine
