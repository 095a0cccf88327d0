subroutine on_either_side(a)
  real :: a(100)
  integer :: i
  !$acc data copy(a)  ! want low "copies the older `a`"
  do concurrent (i = 1:100)
    a(i) = 2 * a(i)
  end do
  !$acc end data
end subroutine
