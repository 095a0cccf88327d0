subroutine weigh(a, b, n)
  real :: a(n), b(n), pair(2), own(2)
  !$acc parallel loop  ! want high "`pair`"
  do i = 1, n
    pair(1) = a(i)
    pair(2) = 2 * a(i)
    b(i) = sum(pair(1:2))
  end do
  !$acc parallel loop private(own)
  do i = 1, n
    own(1) = a(i)
    own(2) = 2 * a(i)
    b(i) = sum(own(:))
  end do
end subroutine
