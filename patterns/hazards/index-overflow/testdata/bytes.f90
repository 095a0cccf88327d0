subroutine upload(host, dev, nx, ny, nz)
  real :: host(:, :), dev(:, :)
  integer :: nx, ny, nz, bytes
  integer(int64) :: cells, wide_bytes
  cells = nx * ny * nz ! want low
  cells = int(nx, int64) * ny * nz
  bytes = size(host) * storage_size(host) ! want medium "32-bit `bytes`"
  wide_bytes = sizeof(host)
  !$acc host_data use_device(dev)
  call acc_memcpy_to_device(dev, host, bytes)
  call acc_memcpy_to_device(dev, host, wide_bytes)
  !$acc end host_data
end subroutine
