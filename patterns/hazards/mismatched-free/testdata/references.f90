subroutine under_one_flag(n, stress)
  logical :: stress
  real, allocatable :: work(:)
  if (stress) then
    allocate(work(n))
    !$acc enter data create(work)
  end if
  call relax(n)
  if (stress) then
    !$acc exit data delete(work)
    deallocate(work)
  end if
end subroutine

subroutine entered_twice(n)
  real, allocatable :: work(:)
  allocate(work(n))
  !$acc enter data create(work)
  !$acc enter data create(work)
  !$acc exit data delete(work)
  deallocate(work)  ! want high "`work` is freed on the host"
end subroutine

subroutine wrong_order(this)
  class(table) :: this
  deallocate(this%rows)  ! want medium "`rows` is freed on the host"
  !$acc exit data delete(this%rows)
end subroutine

subroutine leaves_early(n, bad)
  logical :: bad
  real :: lower(n), upper(n)
  !$acc enter data create(lower, upper)
  if (bad) return  ! want medium "this exit skips"
  call sweep(lower, upper)
  !$acc exit data delete(lower, upper)
end subroutine
