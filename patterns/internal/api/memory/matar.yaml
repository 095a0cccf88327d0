# MATAR, a library of arrays on Kokkos. A dual array's own subscript reaches the device, and `host` the other side.
model: kokkos
languages: [cpp]
signs: ["*{Array,Matrix}Kokkos", "FOR_ALL{,_CLASS}", "FOR_REDUCE_{SUM,MIN,MAX}*", RUN_CLASS]
api:
  - names: ["{,D}[CF]{Array,Matrix}Kokkos", "{,D,Dynamic}Ragged{Right,Down}ArrayKokkos"]
    space: device
    does: [{do: alloc, to: self, how: container}]
    is: [subscripted]
  - {names: ["View[CF]{Array,Matrix}Kokkos"], is: [subscripted]}
  - {names: [.dims], with: kokkos, is: [describes]}
conventions:
  - {names: [.host], args: [1, 2, 3, 4, 5, 6, 7], with: kokkos, space: host, is: [subscripted]}
  - {names: [FOR_ALL, DO_ALL], with: kokkos, params: [index], does: &launch [{do: launch, timing: queued}]}
  - {names: ["FOR_REDUCE_{SUM,MIN,MAX}"], params: [index], does: &reduce [{do: launch, timing: blocking}]}
  - {names: ["FOR_REDUCE_{SUM,MIN,MAX}_CLASS"], params: [index], does: *reduce, is: [copies-object]}
  - {names: ["{FOR,DO}_ALL_CLASS"], params: [index], does: *launch, is: [copies-object]}
  - {names: [RUN], args: [1], with: kokkos, does: [{do: launch, timing: queued}]}
