title: Marker used as an index
group: sizes
models: [cuda, hip, triton, pytorch, sycl, kokkos]
summary: An index from a table goes into an address, though the table holds -1 or another marker for entries that are padding.
advice: Test each entry for the marker before the first address that is made from it, for loads as well as stores.
what: |
  Tables of cache slots, pages, experts, neighbours, top-k results and work tiles have a fixed size. Entries with nothing in
  them hold a marker: -1, the largest integer, or the number of rows. Batches that are padded for a CUDA graph, experts on
  another rank and searches with too few hits all make such entries.

  A kernel that multiplies -1 by a stride reads or writes the row before the array. Under a caching allocator that is mostly
  another tensor, so nothing faults. As an unsigned number the marker points far outside.

  A search that starts with `best = -1` leaves the same marker when it finds nothing, as an argmax over NaNs does.

  The test is often there for the store and missing for a load, or there in the forward kernel and missing in the backward
  one. Multiplying the result by 0 afterwards does not help when the stray value is NaN.
why_hidden: |
  The table is filled elsewhere, often in Python, where index -1 is legal and means the last element. Unit tests build
  tables in which every entry is real.
symptoms:
  - Illegal memory access or corrupted cache only with padded batches, CUDA graphs or expert parallelism.
  - A slot, page, expert id, label or neighbour index of -1 is read or written out of bounds.
  - A crash or garbage when a search finds fewer than k results, or when tokens are padding or ignored.
  - Another tensor is overwritten just before the start of a buffer.
errors:
  - bytes before the nearest allocation
confirm: |
  Print the least and greatest entry of the table before the launch. Run `compute-sanitizer --tool memcheck` with a marker in
  the table, and in PyTorch with `PYTORCH_NO_CUDA_MEMORY_CACHING=1`, so that each tensor is an allocation of its own.
remedies:
  - title: Return, or mask every access, where the entry is a marker
    when: Nothing is to be done for it. Write a neutral output if a later kernel reads one, and keep barriers outside the test.
  - title: Send markers to a spare slot
    when: The kernel must stay free of branches.
