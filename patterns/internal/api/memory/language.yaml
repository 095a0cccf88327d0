# The heap and the containers of C and C++. `how` names an allocator's family: memory goes back to its own family.
# An alloc on a container with no free before it keeps the old elements.
languages: [cpp]
api:
  - names: [malloc]
    args: [1]
    params: [bytes]
    does: [{do: alloc, bytes: bytes, space: host, how: malloc, unset: true}]
  - {names: [calloc], params: [count, size], does: [{do: alloc, space: host, how: malloc}]}
  - names: [aligned_alloc, memalign]
    args: [2]
    params: [alignment, bytes]
    does: [{do: alloc, bytes: bytes, space: host, how: malloc, unset: true}]
  - names: [posix_memalign]
    params: [pointer, alignment, bytes]
    does: [{do: alloc, to: pointer, bytes: bytes, space: host, how: malloc, unset: true}]
  - names: [realloc]
    args: [2]
    params: [pointer, bytes]
    does: [{do: free, to: pointer, how: malloc}, {do: alloc, bytes: bytes, space: host, how: malloc}]
  - {names: [free], args: [1], params: [pointer], does: [{do: free, to: pointer, how: malloc}]}
  - {names: [pmr::vector], params: [count, allocator], does: [{do: alloc, to: self, count: count, how: container}]}
  - names: [std::vector, vector, std::valarray]
    params: [count]
    space: host
    does: [{do: alloc, to: self, count: count, how: container}]
    ends: [{do: free, to: self, how: container}]
  - names: [std::string, std::deque, std::list, std::map, std::unordered_map, std::set, std::unordered_set]
    space: host
    does: [{do: alloc, to: self, how: container}]
    ends: [{do: free, to: self, how: container}]
  - names: [vector.resize, vector.assign]
    params: [count]
    does: [{do: free, to: self, how: container}, {do: alloc, to: self, count: count, how: container}]
  - names: [vector.clear, vector.shrink_to_fit]
    does: [{do: free, to: self, how: container}, {do: alloc, to: self, how: container}]
  - {names: ["{,device_,host_}vector.reserve"], is: [reserves]}
  - {names: [unique_ptr], ends: [{do: free, to: self, how: container}]}
  - {names: [unique_ptr, shared_ptr, std::function], is: [holds-host-object]}
  - {names: [unique_ptr.reset], args: [0], does: [{do: free, to: self, how: container}]}
  - {names: [make_unique, make_shared], does: [{do: alloc, space: host, how: container}]}
  - {names: [std::data, std::begin, std::end, std::cbegin, std::cend], params: [of], returns: {view: of}}
  - {names: [std::next, std::prev, std::span], params: [of], returns: {view: of}}
  - {names: [.subspan, .rbegin, .rend], returns: {view: self}}
  - {names: [mdspan], is: [subscripted]}
  - {names: [.extent, .size_bytes, .max_size, std::ssize, std::empty], is: [describes]}
  - {names: [std::distance, thrust::distance], is: [describes, element-count]}
  - {names: [std::execution::seq, std::execution::unseq], space: host}
conventions:
  # Objects with a copy on each side, which say when to bring one up to date.
  - names: [".{update,sync,copy,move}{_,_to_}{host,cpu}", ".{update,sync,copy,move,Update,Sync,Copy,Move}{,To}{Host,CPU,Cpu}"]
    args: [0]
    does: [{do: map, to: self, how: update, direction: to-host, timing: blocking}]
  - names: [".{update,sync,copy,move}{_,_to_}{device,dev,gpu}",
      ".{update,sync,copy,move,Update,Sync,Copy,Move}{,To}{Device,GPU,Gpu}"]
    args: [0]
    does: [{do: map, to: self, how: update, direction: to-device, timing: blocking}]
  - {names: [.ptr, .get_data, .get_const_data, .raw_ptr], args: [0], returns: {view: self}}
  - {names: [.Size, .num_elements, .rows, .cols, .is_empty, .isEmpty, .Empty, .dim, .shape], is: [describes]}
  - names: ["*[mM]anaged*{Allocator,allocator,Vector,vector}", "*[uU]nified*{Allocator,allocator}", "*_MANAGED"]
    space: managed
  - {names: ["*[pP]inned*{Allocator,allocator,Vector,vector}"], space: pinned}
  - {names: ["*{Device,device_}{Allocator,allocator}"], space: device}
  - {names: ["*_CONSTANT"], space: device}
  - {names: ["*_SHARED", __local], space: shared}
  - {names: ["*_MANAGED", "*_CONSTANT"], is: [qualifier]}
  - names: ["*[hH]ostExec*", "*host_exec*", "host_policy*", "HostPolicy*", "Host*Policy", "Serial*Policy",
      "OpenMP*Policy",
      "host_range_policy*", "*HostSpace*", "*host_space*", "*HostMem*Space", "host_mem*_space"]
    space: host
