__device__ void bins(int (&keys)[4], storage_type& storage) {
  sorter().sort(keys, storage.sort);  // want low
  storage.first[rocprim::flat_block_thread_id()] = 0;
  rocprim::syncthreads();
}

__device__ void bins_waiting(int (&keys)[4], storage_type& storage) {
  sorter().sort(keys, storage.sort);
  rocprim::syncthreads();
  storage.first[rocprim::flat_block_thread_id()] = 0;
}
