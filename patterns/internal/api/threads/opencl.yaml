# A work-group is a block, a work-item a thread and a sub-group a warp.
model: opencl
languages: [opencl]
api:
  - {names: [reqd_work_group_size], is: [block-size]}
  - {names: ["{intel,qcom}_reqd_sub_group_size"], is: [fixes-width]}
  - {names: [get_local_id], params: [dim], returns: {index: thread, dim: dim, type: size_t}}
  - {names: [get_group_id], params: [dim], returns: {index: block, dim: dim, type: size_t}}
  - {names: [get_global_id], params: [dim], returns: {index: global, dim: dim, type: size_t}}
  - {names: [get_local_size, get_enqueued_local_size], params: [dim], returns: {extent: thread, dim: dim, type: size_t}}
  - {names: [get_num_groups], params: [dim], returns: {extent: block, dim: dim, type: size_t}}
  - {names: [get_global_size], params: [dim], returns: {extent: global, dim: dim, type: size_t}}
  - {names: [get_local_linear_id], returns: {index: thread, type: size_t}, is: [flat]}
  - {names: [get_global_linear_id], returns: {index: global, type: size_t}}
  - {names: [get_sub_group_local_id], returns: {index: lane}}
  - {names: [get_sub_group_id], returns: {index: warp}}
  - {names: ["get_{,enqueued_}num_sub_groups"], returns: {extent: warp}}
  - {names: [get_sub_group_size, get_max_sub_group_size], returns: {extent: lane}, is: [warp-width]}

  - {names: [barrier, work_group_barrier], params: [fences], does: [{do: barrier, scope: block}]}
  - {names: [sub_group_barrier], params: [fences], does: [{do: barrier, scope: warp}]}
  - {names: ["{,read_,write_}mem_fence", atomic_work_item_fence], params: [fences], does: [{do: fence, scope: block}]}
  - {names: [CLK_LOCAL_MEM_FENCE], space: shared}
  - {names: [CLK_GLOBAL_MEM_FENCE, CLK_IMAGE_MEM_FENCE], space: device}
  - names: ["work_group_{all,any,broadcast,reduce_*}"]
    params: [value]
    does: &group [{do: collective, scope: block, value: value}]
    returns: {uniform: block}
  - {names: ["work_group_scan_*"], params: [value], does: *group, returns: {varies: true}}
  - names: ["async_work_group_{,strided_}copy"]
    params: [dst, src]
    does: [{do: copy, to: dst, timing: queued, how: tracked-copy}]
  - {names: [wait_group_events], does: [{do: wait, how: tracked-copy}, {do: collective, scope: block}]}

  - names: ["sub_group_{all,any,reduce_*}"]
    params: [value]
    does: &subgroup [{do: collective, scope: warp, value: value}]
    returns: {uniform: warp}
  - names: [sub_group_broadcast, sub_group_shuffle, intel_sub_group_shuffle]
    params: [value, lane]
    does: *subgroup
    returns: {uniform: warp}
  - {names: ["sub_group_shuffle_{up,down}"], params: [value, lane], does: *subgroup}
  - names: [sub_group_shuffle_xor, intel_sub_group_shuffle_xor]
    params: [value, lane]
    does: [{do: collective, scope: warp, value: value, how: butterfly}]
  - names: ["sub_group_scan_*"]
    params: [value]
    does: *subgroup
    returns: {varies: true}
  - names: ["sub_group_non_uniform_{all,any,all_equal,reduce_*}", sub_group_ballot, sub_group_broadcast_first]
    params: [value]
    does: &active [{do: collective, scope: warp, value: value, how: partial}] # among the lanes that are active
    returns: {uniform: warp}
  - {names: [sub_group_non_uniform_broadcast], params: [value, lane], does: *active, returns: {uniform: warp}}
  - names: ["sub_group_non_uniform_scan_*", "sub_group_clustered_*", sub_group_rotate]
    params: [value]
    does: *active
    returns: {varies: true}
  - {names: ["intel_sub_group_shuffle_{up,down}"], params: [value, other, lane], does: *subgroup}
  - {names: [sub_group_elect], returns: {varies: true}, is: [leader]}

  - names: ["atom{,ic}_add", "atomic_fetch_add{,_explicit}"]
    params: [address, value]
    does: [{do: atomic, to: address, value: value, how: "+"}]
  - names: ["atom{,ic}_sub", "atomic_fetch_sub{,_explicit}"]
    params: [address, value]
    does: [{do: atomic, to: address, value: value, how: "-"}]
  - names: ["atom{,ic}_min", "atomic_fetch_min{,_explicit}"]
    params: [address, value]
    does: [{do: atomic, to: address, value: value, how: min}]
  - names: ["atom{,ic}_max", "atomic_fetch_max{,_explicit}"]
    params: [address, value]
    does: [{do: atomic, to: address, value: value, how: max}]
  - names: ["atom{,ic}_and", "atomic_fetch_and{,_explicit}"]
    params: [address, value]
    does: [{do: atomic, to: address, value: value, how: "&"}]
  - names: ["atom{,ic}_or", "atomic_fetch_or{,_explicit}"]
    params: [address, value]
    does: [{do: atomic, to: address, value: value, how: "|"}]
  - names: ["atom{,ic}_xor", "atomic_fetch_xor{,_explicit}"]
    params: [address, value]
    does: [{do: atomic, to: address, value: value, how: "^"}]
  - {names: ["atom{,ic}_inc"], params: [address], does: [{do: atomic, to: address, how: "+"}]}
  - {names: ["atom{,ic}_dec"], params: [address], does: [{do: atomic, to: address, how: "-"}]}
  - names: ["atom{,ic}_xchg", "atomic_exchange{,_explicit}"]
    params: [address, value]
    does: [{do: atomic, to: address, value: value, how: exchange}]
  - names: ["atom{,ic}_cmpxchg", "atomic_compare_exchange_*"]
    params: [address, expected, value]
    does: [{do: atomic, to: address, value: value, how: cas}]
  - names: ["atomic_store{,_explicit}"]
    params: [address, value]
    does: [{do: atomic, to: address, value: value, how: store}]
  - {names: ["atomic_load{,_explicit}"], params: [address], does: [{do: atomic, to: address, how: load}]}
conventions:
  - {names: [GLOBAL_SIZE], returns: {extent: global}}
  - {names: [LOCAL_SIZE], returns: {extent: thread}}
  - {names: [NUM_GROUPS], returns: {extent: block}}
