model: sycl
languages: [cpp]
api:
  - {names: [malloc_device], params: [count], does: [{do: alloc, count: count, space: device, how: sycl, unset: true}]}
  - {names: [malloc_shared], params: [count], does: [{do: alloc, count: count, space: managed, how: sycl, unset: true}]}
  - {names: [malloc_host], params: [count], does: [{do: alloc, count: count, space: pinned, how: sycl, unset: true}]}
  - names: [aligned_alloc_device]
    params: [alignment, count]
    does: [{do: alloc, count: count, space: device, how: sycl, unset: true}]
  - names: [aligned_alloc_shared]
    params: [alignment, count]
    does: [{do: alloc, count: count, space: managed, how: sycl, unset: true}]
  - names: [aligned_alloc_host]
    params: [alignment, count]
    does: [{do: alloc, count: count, space: pinned, how: sycl, unset: true}]
  - {names: [sycl::malloc], params: [count], does: [{do: alloc, count: count, how: sycl, unset: true}]}
  - names: [sycl::aligned_alloc]
    params: [alignment, count]
    does: [{do: alloc, count: count, how: sycl, unset: true}]
  - names: ["malloc_{device,shared,host}", "aligned_alloc_{device,shared,host}", sycl::malloc, sycl::aligned_alloc]
    is: [counts-template-type]
  - {names: [sycl::free], params: [pointer, queue], does: [{do: free, to: pointer, how: sycl}]}
  - {names: [free], args: [2], with: sycl, params: [pointer, queue], does: [{do: free, to: pointer, how: sycl}]}
  - {names: [sycl::reduction], args: [2], is: [adds-to]}
  - {names: [sycl::buffer], is: [writes-back]}
  - {names: [buffer], with: sycl, is: [writes-back]}
  - {names: [alloc::device], space: device}
  - {names: [alloc::shared], space: managed}
  - {names: [alloc::host], space: pinned}
  - {names: [local_accessor, local_ptr, target::local, "group_local_memory*"], space: shared}
  # The runtime moves a buffer's data to where its accessors are used.
  - {names: [sycl::buffer], is: [copies-elements]}
  - {names: [.get_pointer, .get_multi_ptr], returns: {view: self}}
  - {names: [.get_range, .get_count, .byte_size], with: sycl, is: [describes]}
