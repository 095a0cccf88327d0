subroutine energies(n, rho, e, total)
  integer :: n, i
  real :: rho(n), e(n), total, part
  !$acc parallel loop
  do i = 1, n
    call exchange(rho(i), part)
    part = 0.75 * part
    e(i) = part
    total = total + part  ! want medium
  end do
end subroutine
