subroutine species(n)
  use cudafor
  integer :: n, kind
  real, device, pointer :: a_d(:), b_d(:)
  do kind = 1, n
    call pool%acquire(a_d, n)  ! want low "each pass takes `a_d`"
    call pool%acquire(b_d, n)
    call work(a_d, b_d)
    call pool%release(b_d)
  end do
  call pool%release(a_d)
end subroutine
