# Views count their references, and the last one waits for the device before it frees. So they have no `ends`.
model: kokkos
languages: [cpp]
api:
  - names: [HostSpace, DefaultHostExecutionSpace, Kokkos::Serial, Kokkos::OpenMP, Kokkos::Threads, Experimental::HPX]
    space: host
  - names: [CudaSpace, HIPSpace, SYCLDeviceUSMSpace, Kokkos::Cuda, Kokkos::HIP, Kokkos::SYCL, DefaultExecutionSpace,
      DefaultExecutionSpace::memory_space]
    space: device
  - {names: [Kokkos::SharedSpace, CudaUVMSpace, HIPManagedSpace, SYCLSharedUSMSpace], space: managed}
  - {names: [SharedHostPinnedSpace, CudaHostPinnedSpace, HIPHostPinnedSpace, SYCLHostUSMSpace], space: pinned}
  - names: [scratch_memory_space, ScratchMemorySpace, .team_scratch, .team_shmem, .get_shmem, .get_shmem_aligned]
    space: shared
  - {names: [.thread_scratch], space: private}
  # Template arguments that leave the space as it is.
  - {names: [LayoutLeft, LayoutRight, LayoutStride, MemoryTraits, MemoryUnmanaged, MemoryRandomAccess]}
  - {names: [WithoutInitializing, ViewAllocateWithoutInitializing], is: [leaves-unset]}
  - {names: [SpaceAccessibility, "SpaceAccessibility::*", "MemorySpaceAccess*"], is: [tests-space]}

  # The first argument is a label, or a pointer to memory that the view does not own.
  - names: [Kokkos::View, DynRankView, OffsetView]
    params: [first]
    space: device
    does: &view [{do: alloc, to: self, how: container}]
    is: [subscripted]
  - {names: [View], with: kokkos, params: [first], space: device, does: *view, is: [subscripted]}
  - {names: [HostMirror, host_mirror_type, t_host], space: host, does: *view, is: [subscripted, own-space]}
  - {names: [t_dev], space: device, does: *view, is: [subscripted]}
  - {names: ["Experimental::{require,prefer}"], args: [2], params: [policy], returns: {same: policy}}
  - {names: [subview], params: [view], returns: {view: view}}
  - {names: [.extent_int, .span, .label, .stride, .is_allocated, .span_is_contiguous, .use_count], is: [describes]}
  - names: [Kokkos::resize]
    args: [2]
    params: [view, count]
    does: [{do: alloc, to: view, count: count, how: container}]
  - {names: [kokkos_malloc], does: [{do: alloc, space: device, how: kokkos, unset: true}]}
  - {names: [kokkos_free], params: [pointer], does: [{do: free, to: pointer, timing: blocking, how: kokkos}]}

  # A mirror is new memory in a GPU build. `from` is the view that it mirrors.
  - names: [create_mirror_view]
    args: [1]
    params: [view]
    does: [{do: alloc, from: view, space: host, how: mirror}]
  - names: [create_mirror_view]
    args: [2]
    params: [space, view]
    does: [{do: alloc, from: view, how: mirror}]
  # This one is new memory in every build, and often serves as scratch.
  - {names: [create_mirror], args: [1], params: [view], does: [{do: alloc, from: view, space: host, how: container}]}
  - names: [create_mirror_view_and_copy]
    params: [space, view]
    does: [{do: alloc, from: view, how: mirror}, {do: copy, to: result, from: view, timing: blocking}]

  - {names: [DualView], does: *view}
  - {names: [.view_host], space: host, returns: {view: self}}
  - {names: [.view_device], space: device, returns: {view: self}}
  - {names: [.h_view], space: host, is: [subscripted]}
  - {names: [.d_view], space: device, is: [subscripted]}
  - {names: [.view], args: [0], with: kokkos, returns: {view: self}, is: [picks-side]}
  - {names: [.modify_host], does: [{do: map, to: self, how: modify, space: host}]}
  - {names: [.modify_device], does: [{do: map, to: self, how: modify, space: device}]}
  - {names: [.modify], args: [0], with: kokkos, does: [{do: map, to: self, how: modify}]}
  - {names: [.sync_host], args: [0], does: [{do: map, to: self, how: sync, direction: to-host, timing: blocking}]}
  - {names: [.sync_device], args: [0], does: [{do: map, to: self, how: sync, direction: to-device, timing: blocking}]}
  - names: [.sync_host]
    params: [space]
    does: [{do: map, to: self, how: sync, direction: to-host, on: space, timing: queued}]
  - names: [.sync_device]
    params: [space]
    does: [{do: map, to: self, how: sync, direction: to-device, on: space, timing: queued}]
  - {names: [.sync], args: [0], with: kokkos, does: [{do: map, to: self, how: sync, timing: blocking}]}
  - {names: [.need_sync, .need_sync_host, .need_sync_device], is: [describes]}
conventions:
  - {names: [".*[mM]irror*"], args: [0], is: [makes-mirror]}
