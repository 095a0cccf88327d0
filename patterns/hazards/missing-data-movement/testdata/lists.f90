subroutine sample(a, b, c, d, n, wanted)
  integer :: n
  logical :: wanted
  real :: a(n), b(n), c(n), d(n)
  if (wanted) then
    !$acc update host(a, b, c)  ! want low "except `d`"
    call tally(a)
    call tally(b)
    call tally(c)
    call tally(d)
  end if
end subroutine

subroutine total(a, n)
  integer :: n, i, ierr
  real :: a(n)
  !$acc data copy(a)
  !$acc parallel loop
  do i = 1, n
    a(i) = 1
  end do
  call mpi_allreduce(mpi_in_place, a, n, mpi_real, mpi_sum, mpi_comm_world, ierr)  ! want high "`a`"
  !$acc end data
end subroutine
