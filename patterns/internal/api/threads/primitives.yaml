# The block and warp primitives of CUB, hipCUB and rocPRIM. The "to" of a collective is its temporary storage: CUB's
# object holds it as its one field, and rocPRIM takes it as an argument.
model: thrust
languages: [cpp]
api:
  - names: ["{cub,hipcub}::Block{Reduce,Scan,RadixSort,MergeSort,Exchange,Discontinuity,AdjacentDifference}",
      "{cub,hipcub}::Block{Histogram,RadixRank,Shuffle,Load,Store}",
      "{cub,hipcub}::Warp{Reduce,Scan,MergeSort,Exchange}"]
    fields: [storage]
  - names: ["{cub,hipcub}::Block{Reduce,Scan,RadixSort,MergeSort,Exchange,Discontinuity,AdjacentDifference}.*",
      "{cub,hipcub}::Block{Histogram,RadixRank,Shuffle}.*"]
    does: &block [{do: collective, scope: block, to: self}]
    returns: {varies: true}
  - names: ["{cub::,hipcub::,}WarpScan.Broadcast"]
    params: [value, lane]
    does: &warp [{do: collective, scope: warp, to: self}]
    returns: {uniform: warp}
  - names: ["{cub,hipcub}::Warp{Reduce,Scan,MergeSort,Exchange}.*"]
    does: *warp
    returns: {varies: true}
  # The direct algorithms of these two need no other thread.
  - names: ["{cub,hipcub}::Block{Load.Load,Store.Store}"]
    does: [{do: collective, scope: block, to: self, how: partial}]
  - names: ["rocprim::block_{reduce,scan,radix_sort,sort,exchange,discontinuity,histogram}.*",
      "rocprim::block_{adjacent_difference,radix_rank,shuffle}.*"]
    does: [{do: collective, scope: block}]
    returns: {varies: true}
  # This one only zeroes each thread's bins, and waits for no other thread.
  - {names: [rocprim::block_histogram.init_histogram], does: [{do: collective, scope: block, how: partial}]}
  - names: ["rocprim::warp_{reduce,scan,sort,exchange}.*",
      "rocprim::block_exchange.{blocked_to_warp_striped,warp_striped_to_blocked}"]
    does: &wavefront [{do: collective, scope: warp}]
    returns: {varies: true}
  - {names: [rocprim::warp_scan.broadcast], params: [value, lane], does: *wavefront, returns: {uniform: warp}}
  - {names: [rocprim::block_reduce.reduce], params: [input, output]}
  - {names: [ROCPRIM_SHARED_MEMORY], space: shared, is: [qualifier]}
  - {names: [cub::CTA_SYNC], does: [{do: barrier, scope: block}]}
  - {names: [cub::WARP_SYNC], params: [mask], does: [{do: barrier, scope: warp, mask: mask}]}
  - {names: [cub::LaneId, raft::laneId, rocprim::lane_id], returns: {index: lane}}
  # The library calls these bare. Its namespace detail is left out, because every project's own would then count as known.
  - {names: ["rocprim::{flat_,}block_thread_id"], args: [0], returns: {index: thread}, is: [device-only]}
  - {names: ["rocprim::{flat_,}block_id"], args: [0], returns: {index: block}, is: [device-only]}
  - {names: ["rocprim::{flat_,}block_size"], args: [0], returns: {extent: thread}}
  - {names: [rocprim::warp_id], args: [0], returns: {index: warp}}
  - {names: [grid_1d::global_thread_id], returns: {index: global, type: int64_t}, is: [device-only]}
  - {names: [grid_1d::grid_stride], returns: {extent: global, type: int64_t}, is: [device-only]}
  - {names: [".{In,Ex}clusive{Sum,Scan}", ".{in,ex}clusive_scan"], params: [input, output]}
conventions:
  # The aliases that CUB's own examples use.
  - names: ["Block{Reduce,Scan,RadixSort,MergeSort,Exchange,Discontinuity,Load,Store}{,T,_t,Type}",
      "Warp{Reduce,Scan}{,T,_t,Type}"]
    fields: [storage]
  - names: ["Block{Reduce,Scan,RadixSort,MergeSort,Exchange,Discontinuity}*.[A-Z]*", "block_{reduce,scan}*.[A-Z]*"]
    does: *block
    returns: {varies: true}
  - {names: ["Warp{Reduce,Scan}*.[A-Z]*", "warp_{reduce,scan}*.[A-Z]*"], does: *warp, returns: {varies: true}}
  - {names: ["BlockLoad*.Load", "BlockStore*.Store"], does: [{do: collective, scope: block, to: self, how: partial}]}
