languages: [cpp, opencl, metal, glsl, hlsl, wgsl]
api:
  - {names: ["adjCell{,Lo,Hi}", "bdry{Lo,Hi,Node}", makeSlab, .makeSlab], with: amrex, is: [thin-range]}
  - {names: ["{std,cuda::std,thrust,cub}::{swap,Swap}", Kokkos::kokkos_swap, amrex::Swap], is: [swaps]}
conventions:
  - {names: ["*TempStorage*", "*temp_storage*", "*tempStorage*", storage_type], is: [workspace]}
  - {names: ["*SYNC_WARPS"], does: [{do: barrier, scope: warp}]}
hints:
  own-work: [~async, ~commit, ~wait, ~fence, ~pipeline, ~prefetch, ~advance, ~next, ~clear, ~reset, ~init, ~zero]
  colour: [~color, ~colors, ~colour, ~colours, ~colored, ~coloured]
