subroutine early(n)
  real, allocatable :: work(:)
  allocate(work(n))
  !$acc data create(work)
  call fill(work)
  deallocate(work)  ! want medium "inside the data region"
  !$acc end data
end subroutine

subroutine late(n)
  real, allocatable :: work(:)
  allocate(work(n))
  !$acc data create(work)
  call fill(work)
  !$acc end data
  deallocate(work)
end subroutine
