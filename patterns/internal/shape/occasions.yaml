# What code must do to have a hazard at all. An occasion is met when the code has one trait of each of its lists, and
# lies at the first statement with one of the first list. A trait is an API name, a clause, a fact or a role; "@host" or
# "@device" says where, and "~word" is a part of a name. The odds, from 1 to 3, say how strongly it points to the hazard.
# The text completes "this line ...". A hazard's first occasion that is met counts.

arch-guard:
  - {odds: 2, text: uses an instruction that not every GPU has, has: [[an instruction of newer GPUs]]}
  - {odds: 1, text: uses an instruction that not every GPU has, has: [[a narrow or complex number, maskless, atomic, warp collective]]}
  - {odds: 1, text: has a side on the host and one on the device, has: [[both marker, ~arch, a launch with 2 settings, a launch with 4 settings]]}
async-buffer-lifetime:
  - odds: 2
    text: makes or releases a buffer beside queued work
    has:
      - [free at the end of a scope@host, free@host, keep, ~temp, ~tmp, ~resize]
      - &queued [queued launch, queued copy, async clause, nowait clause, a launch with 4 settings, a launch with 2 settings, queue, ~async]
  - {odds: 1, text: queues work that outlives the call, has: [*queued]}
async-copy-ordering:
  - {odds: 3, text: copies to shared memory in the background, has: [[~async, ~pipeline, ~mbarrier, ~tma], [shared memory@device, ~smem]]}
  - {odds: 2, text: belongs to a pipeline of asynchronous copies, has: [[~pipeline, ~mbarrier, ~tma, ~async], [~stage, ~stages], [~barrier, ~commit, ~producer]]}
autotune-side-effect:
  - {odds: 1, text: has a kernel run many times for tuning, has: [[tunes]]}
broken-spin-lock:
  - {odds: 3, text: takes part in a lock between threads, has: [[~lock, ~mutex, ~spin], [atomic]]}
copy-size-mismatch:
  - odds: 2
    text: gives the size of a transfer or an allocation
    has: [[sizeof@host, an array section in a clause, byte-count], [copy@host, alloc@host, fills@host, map, an array section in a clause, ~memcpy, ~malloc, ~memset]]
  - {odds: 1, text: copies or fills a number of elements, has: [[copy@host, fills@host, ~memcpy, ~memset]]}
degenerate-normalizer:
  - {odds: 2, text: may divide by a sum or a norm, has: [[exponential@device, root@device, logarithm@device], [greatest, sums, infinite, ~norm, ~sum, ~softmax]]}
  - {odds: 1, text: takes a maximum, an exponential or a sum that may be zero, has: [[greatest@device, sums@device, exponential@device, ~exp, ~softmax, ~lse]]}
dependent-launch-order:
  - {odds: 3, text: lets a kernel start before the last one ends, has: [[~pdl, ~programmatic, ~gdc]]}
  - {odds: 1, text: waits for the kernel before it, has: [[~griddepcontrol, ~dependency]]}  # the rule sees such waits
device-allocation:
  - {odds: 3, text: allocates in device code, has: [[alloc@device, allocates@device, new@device, delete@device, host memory@device, free at the end of a scope@device]]}
  - {odds: 1, text: calls a procedure that may allocate on the device, has: [[a procedure called@device]]}
device-memory-on-host:
  - odds: 2
    text: touches an element on the host, in code that has device memory
    has:
      - [a read of an element@host, a write of an element@host, an update of an element@host]
      - [device memory@host, device alloc, use_device clause, tensor]
  - {odds: 1, text: has device memory in host code, has: [[device memory@host, device alloc, use_device clause, tensor, ~device]]}
deviceptr-attribute:
  - {odds: 3, text: passes a device pointer to a directive, has: [[deviceptr clause, is_device_ptr clause, has_device_addr clause]]}
discontiguous-offload:
  - {odds: 2, text: depends on how an array is laid out, has: [[an array section in a clause, raw-pointer, stride, checks-layout, ~pitch]]}
  - {odds: 1, text: hands an array to the device as one block, has: [[copy@host, map, tensor]]}
divergent-collective:
  - odds: 2
    text: needs all threads of a group, in code that branches on the thread
    has:
      - [a collective under a branch on the thread, barrier, collective, block-primitive, thread range]
      - [a collective under a branch on the thread, a return that only some threads take, continue@device, a collective in a loop]
  - {odds: 1, text: needs all threads of a group, has: [[barrier, collective, block-primitive, thread range, ~reduce, ~sync]]}
graph-capture-unsafe:
  - {odds: 3, text: works with a captured graph, has: [[begins-capture, ~graph, ~capture, ~capturing, ~cudagraph]]}
  - {odds: 2, text: makes the host wait in an operator that a framework may capture, has: [[wait@host, blocking copy, ~item, ~tolist], [tensor, current-queue, ~workspace]]}
  - {odds: 2, text: passes a seed that a replay would freeze, has: [[~seed, ~philox], [tensor, ~torch, ~generator]]}
host-call-in-kernel:
  - {odds: 2, text: calls a function of the host's library in device code, has: [[host-only@device, throw@device, a string@device, host-constexpr@device, some-compilers@device]]}
  - {odds: 1, text: calls a function from device code, has: [[a procedure called@device, a method called@device, both marker, device marker]]}
host-memory-on-device:
  - {odds: 2, text: has host memory beside a kernel, has: [[host memory, a pointer followed@device], [launch, a kernel that captures by =]]}
  - {odds: 1, text: gives a kernel data from the host's side, has: [&launches [launch, a kernel that captures by =, acc parallel loop, acc parallel, acc kernels, omp target, ~teams]]}
in-place-neighbor-race:
  - {odds: 1, text: reads another element of an array that the kernel writes, has: [[a read of another element than the kernel writes]]}
index-overflow:
  - {odds: 2, text: multiplies a thread's or block's index, has: [[a product of a thread's or block's index]]}
  - {odds: 1, text: computes a size or an offset, has: [[~size, ~offset, ~stride, ~count, ~num, ~idx, ~index, element-count, a 64-bit integer, sizeof]]}
kernel-argument-type:
  - {odds: 2, text: passes arguments that no compiler checks, has: [[compiles, ~rawkernel, ~kernelarg, cuLaunchKernel, cudaLaunchKernel, clSetKernelArg]]}
launch-config:
  - odds: 2
    text: chooses the shape of a launch
    has: [[a launch with 1 settings, a launch with 2 settings, a launch with 3 settings, a launch with 4 settings, dim3, nd_range, ~grid, launch-limit]]
  - {odds: 1, text: launches a kernel, has: [[launch, ~launch, ~blocks, launch-bounds]]}
low-precision-accumulation:
  - {odds: 2, text: computes in half precision, has: [[a narrow or complex number, ~half, ~fp16, ~bf16, ~float16], [sums, contracts, ~sum, ~acc, ~accum]]}
  - {odds: 1, text: takes a statistic of values that may have 16 bits, has: [[sums, ~sum, ~mean, ~variance], [root@device, ~rsqrt, ~eps, ~epsilon]]}
misaligned-access:
  - {odds: 2, text: may load several elements as one, has: [[float4, float2, int4, int2, uint4, uint2, double2, half2, ~vec, ~vectorized, ~aligned, ~reinterpret]]}
  - {odds: 2, text: hands complex numbers to code that may align them otherwise, has: [[~complex], [~cast, ~reinterpret]]}
  - {odds: 1, text: may lay several types out in one buffer, has: [[shared memory], [extern, ~extern, double]]}
mismatched-free:
  - odds: 3
    text: releases memory by hand
    has: [[free@host, delete clause, delete modifier, release modifier, acc exit data, delete@host, ~free, ~deallocate, ~destroy, ~finalize]]
  - {odds: 2, text: allocates memory that must be released by hand, has: [[device alloc, pinned alloc, acc enter data, omp target enter data, ~malloc]]}
  - {odds: 1, text: makes something that may have to be released, has: [[~alloc, ~allocate, ~create, new@host]]}
missing-barrier:
  - {odds: 2, text: shares memory among the threads of a block, has: [[a write of shared memory, an update of shared memory, a read of shared memory, block-primitive, thread range]]}
  - {odds: 2, text: makes threads wait for each other, has: [[barrier]]}
  - {odds: 1, text: belongs to threads that work together, has: [[shared memory, block group, ~shared, ~smem, ~scratch, a read of another element than the kernel writes]]}
missing-bounds-guard:
  - odds: 2
    text: picks an element by the thread's index
    has: [[a write of the thread's own element, a write of an element chosen by a table, load, store], [thread index, block index, global index]]
  - {odds: 1, text: uses the thread's index, has: [[thread index, block index, global index]]}
  - odds: 1
    text: works with an index in device code
    has: [[a write of an element chosen by a table, a read of an element chosen by a table, a write of the thread's own element, an update of the thread's own element, a write of an element that threads share, a thread's value compared by <, ~tid, ~tidx, ~lane]]
missing-data-movement:
  - odds: 2
    text: has data with one copy on the host and one on the device
    has: [[acc update, acc data, acc enter data, omp target update, map clause, copyin clause, create clause, present clause, default clause, map, ~dual, ~mirror, ~modify, ~modified]]
  - {odds: 1, text: works on data that the other side needs too, has: [[acc parallel loop, acc kernels, acc parallel, ~teams, ~host, copy@host]]}
missing-host-sync:
  - odds: 2
    text: queues work whose result the host may need
    has: [*queued, [copy to-host, a read of an element@host, host memory@host, managed memory, pinned memory, ~mpi, ~host, self clause, host clause]]
  - {odds: 1, text: queues work and goes on, has: [*queued]}
  - {odds: 1, text: works with a stream, has: [[~stream, copy@host, launch]]}
missing-memory-fence:
  - {odds: 2, text: passes data between blocks, has: [[fence, ~volatile, ~flag, ~flags, ~signal, ~semaphore], [atomic, fence, ~volatile]]}
  - {odds: 2, text: may wait for the state of another block, has: [[a loop that runs until a test fails], [~status, ~flag, ~flags, ~ready, ~signal, ~semaphore]]}
  - {odds: 1, text: belongs to a scan that looks back at other blocks, has: [[~lookback, ~prefix], [~tile], [~state, ~status]]}
missing-private:
  - odds: 2
    text: runs a loop in parallel by a directive
    has: [[acc parallel loop, acc loop, acc parallel, acc kernels, ~teams, private clause, collapse clause]]
padding-lane-leak:
  - {odds: 1, text: reduces a tile that may have padding, has: [[sums@device, greatest@device], [load]]}
  - {odds: 2, text: may leave part of a shared tile unwritten, has: [[~pred, ~predicate, ~zfill], [shared memory@device, ~smem]]}
racy-accumulation:
  - odds: 3
    text: updates a place that other threads may update too
    has: [[an update of an element that threads share, an update of an element chosen by a table, an update of a variable from outside the kernel]]
  - odds: 1
    text: writes to a place that other threads may write too
    has: [[a write of an element that threads share, a write of an element chosen by a table, a write of a variable from outside the kernel, an update of the thread's own element, an update of shared memory, atomic]]
reference-capture:
  - {odds: 3, text: captures by reference for a kernel, has: [[a kernel that captures by &]]}
sentinel-index:
  - odds: 2
    text: takes an index from a kind of table that often holds markers
    has:
      - &gathers [a read of an element chosen by a table, a write of an element chosen by a table, an update of an element chosen by a table]
      - [~slot, ~slots, ~page, ~pages, ~paged, ~cache, ~expert, ~experts, ~neighbor, ~neighbour, ~topk, ~label, ~labels]
  - {odds: 1, text: takes an index from a table, has: [*gathers]}
  - {odds: 1, text: works with a table of indices, has: [[~indices, ~slot, ~ids]]}
shared-memory-layout:
  - {odds: 2, text: divides shared memory whose size the launch gives, has: [[shared memory], [extern, ~extern]]}
  - {odds: 1, text: lays out shared memory, has: [[shared memory, a launch with 3 settings, ~smem, ~shmem]]}
this-capture:
  - {odds: 2, text: uses a member of the class in a kernel, has: [[a member of the class@device]]}
  - {odds: 1, text: makes a kernel of a lambda, has: [[a kernel that captures by =, a kernel that captures by &, lambda-macro]]}
unchecked-gpu-error:
  - {odds: 1, text: makes a GPU call that can fail, has: [[status, a launch with 2 settings, a launch with 3 settings, a launch with 4 settings]]}
uninitialized-device-memory:
  - {odds: 2, text: allocates memory without setting it, has: [[uninitialised alloc, uninitialised map, leaves-unset, create clause, alloc modifier, ~empty, ~malloc, ~alloc]]}
  - {odds: 1, text: has memory that may start with no value, has: [[shared memory, alloc, workspace, private clause, ~workspace, ~scratch, ~resize, ~allocate, ~buffer, ~tmp]]}
unsupported-atomic-type:
  - {odds: 2, text: uses an atomic operation, has: [[atomic, atomic-ref, atomic-type, ~atomic], [a narrow or complex number, atomic-ref, atomic-type, ~complex, ~half, ~bool, ~scalar, ~value, ~type]]}
  - {odds: 1, text: uses an atomic operation, has: [[atomic, ~atomic]]}
warp-size-assumption:
  - {odds: 1, text: depends on the width of a warp, has: [[warp-width, lane-mask, counts-32-bits, warp collective, ~warp, ~lane, ~wavefront, ~subgroup]]}
warp-synchronous:
  - {odds: 2, text: exchanges data within a warp, has: [[maskless, warp collective, warp barrier, ~volatile, ~lane]]}
  - {odds: 1, text: may rely on the lanes of a warp moving together, has: [[~warp, an update of shared memory, a read of shared memory]]}
wrong-device:
  - {odds: 2, text: deals with more than one GPU, has: [[selects-device, asks-device, ~gpus, ~devices, ~peer]]}
  - {odds: 2, text: starts work for a tensor that may lie on any GPU, has: [[launch, current-queue, a launch with 1 settings, ~grid], [tensor, ~torch, ~tensor]]}
  - {odds: 1, text: works on whichever GPU is current, has: [[on-current-device, ~device]]}
wrong-stream:
  - {odds: 2, text: puts work on a stream, has: [[queue, current-queue, default-queue, queue-policy, async clause, ~stream]]}
  - {odds: 1, text: queues work on the default stream, has: [[queued launch, copy@host, a launch with 2 settings]]}
wrong-thread-index:
  - {odds: 1, text: computes a thread's place in the grid, has: [[thread count, block count], [thread index], [block index]]}
