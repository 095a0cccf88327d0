# Arenas are pools: what is freed may be handed out again at once, without a wait.
model: amrex
languages: [cpp]
api:
  - {names: [The_Arena, The_Device_Arena, ArenaAllocator, DeviceArenaAllocator], space: device}
  - {names: [The_Async_Arena, AsyncArenaAllocator], space: device, is: [stream-ordered]}
  - {names: [The_Managed_Arena, ManagedArenaAllocator], space: managed}
  - {names: [The_Pinned_Arena, PinnedArenaAllocator], space: pinned}
  - {names: [The_Cpu_Arena], space: host}
  - {names: [The_Async_Arena.free], params: [pointer], does: [{do: free, to: pointer, timing: queued, how: arena}]}
  - names: ["The_*Arena.alloc", Arena.alloc]
    params: [bytes]
    does: [{do: alloc, bytes: bytes, how: arena, unset: true}]
  - {names: ["The_*Arena.free", Arena.free], params: [pointer], does: [{do: free, to: pointer, how: arena}]}
  - {names: [Gpu::freeAsync], params: [arena, pointer], does: [{do: free, to: pointer, timing: queued, how: arena}]}

  - names: [DeviceVector, NonManagedDeviceVector, AsyncVector, DeviceScalar, FArrayBox, IArrayBox, EBCellFlagFab, CutFab, TagBox, BaseFab, MultiFab,
      iMultiFab, FabArray, TableData]
    space: device
  - {names: [ManagedVector, ManagedDeviceVector], space: managed}
  - {names: [PinnedVector, Gpu::HostVector], space: pinned}
  - names: [Gpu::AsyncVector]
    ends: [{do: free, to: self, timing: queued, how: container}]
    is: [stream-ordered]
  - names: [&vectors "{Gpu::Device,NonManagedDevice,Gpu::Async,Managed,ManagedDevice,Pinned,Gpu::Host,POD}Vector"]
    args: [0, 1]
    params: [count]
    does: [{do: alloc, to: self, count: count, how: container, unset: true}]
  - names: [*vectors]
    params: [count]
    does: [{do: alloc, to: self, count: count, how: container}]
    ends: [{do: free, to: self, how: container}]
  # A vector that grows waits for its copy before it frees, and clear() frees nothing.
  - names: [&resize "{Device,NonManagedDevice,Async,Managed,ManagedDevice,Pinned,Host,POD}Vector.resize"]
    args: [1]
    params: [count]
    does: [{do: alloc, to: self, count: count, how: container, unset: true}]
  - {names: [*resize], params: [count], does: [{do: alloc, to: self, count: count, how: container}]}
  - names: ["{Device,NonManagedDevice,Managed,ManagedDevice,Pinned,Host,POD}Vector.shrink_to_fit"]
    does: [{do: free, to: self, how: container}, {do: alloc, to: self, how: container}]
  - {names: [FArrayBox, IArrayBox, EBCellFlagFab, CutFab, TagBox, BaseFab, TableData], params: [box, components, allocator]}
  - {names: [MultiFab, iMultiFab, FabArray], params: [boxes, ranks, components, ghosts, allocator], is: [holds-parts]}
  - names: [FArrayBox, IArrayBox, EBCellFlagFab, CutFab, TagBox, BaseFab, MultiFab, iMultiFab, FabArray, TableData]
    does: [{do: alloc, to: self, how: container, unset: true}]
    ends: [{do: free, to: self, how: container}]
    is: [in-default-arena]
  - {names: [.array, .const_array, .arrays, .const_arrays], with: amrex, is: [in-default-arena]}
  - {names: [.GetArrayOfStructs], returns: {view: self}, is: [in-default-arena]}
  - {names: [MFIter], is: [describes]}
  - {names: [Geometry, BoxArray, DistributionMapping], with: amrex, is: [holds-host-object]}
  - names: ["MultiFab::{Add,Subtract,Saxpy,AddProduct}", .ParallelAdd, "{MultiFab,FArrayBox}.{plus,atomicAdd,saxpy}"]
    is: [adds-to]
  - names: ["{FArrayBox,IArrayBox,EBCellFlagFab,CutFab,TagBox,BaseFab,TableData}.resize", "{MultiFab,iMultiFab,FabArray}.define"]
    does: [{do: free, to: self, how: container}, {do: alloc, to: self, how: container, unset: true}]
  - names: ["{FArrayBox,IArrayBox,EBCellFlagFab,CutFab,TagBox,BaseFab,TableData,MultiFab,iMultiFab,FabArray}.clear"]
    does: [{do: free, to: self, how: container}]
  - names: [DeviceScalar, Gpu::Buffer, DenseBins, SparseBins, amrex::Parser, ParticleTile, ParticleTileType,
      ParticleVector]
    does: [{do: alloc, to: self, how: container}]
    ends: [{do: free, to: self, how: container}]
  - names: [AsyncArray]
    space: device
    does: [{do: alloc, to: self, how: container}]
    ends: [{do: free, to: self, timing: queued, how: container}]
  - names: [amrex::Vector]
    params: [count]
    space: host
    does: &host-vector [{do: alloc, to: self, count: count, how: container}]
    ends: &host-vector-ends [{do: free, to: self, how: container}]
  - {names: [Vector], with: amrex, params: [count], space: host, does: *host-vector, ends: *host-vector-ends}
  - {names: [make_alias, MakeType::make_alias], is: [borrows]}
  - {names: [.elixir], does: [{do: keep, to: self}]}

  - {names: [Array4, "Table[1-4]D", "Array[1-3]D"], is: [subscripted]}
  - names: [.array, .const_array, .arrays, .const_arrays, .table, .const_table]
    returns: {view: self}
    with: amrex
  - names: [.dataPtr, .const_data, .getParticleTileData, .getConstParticleTileData, .permutationPtr, .offsetsPtr,
      .compile]
    returns: {view: self}
  - {names: [makeArray4], params: [pointer], returns: {view: pointer}}
  - {names: [.CellSize, .InvCellSize, .ProbLo, .ProbHi, .loVect, .hiVect, .getVect], args: [0], is: [points-into]}
  - names: [.boxArray, .DistributionMap, .nGrow, .nGrowVect, .nComp, .nBytes, .ixType, .Factory, .arena, ignore_unused]
    is: [describes]
  - {names: [.box, .numPts, .local_size], with: amrex, is: [describes]}
  - names: [isManaged, .isManaged, .isPinned, .isDevice, .isHostAccessible, .isDeviceAccessible]
    is: [tests-space, describes]
  - {names: [inLaunchRegion, notInLaunchRegion], is: [tests-space]}
  - {names: [RunOn::Host, RunOn::Cpu], space: host}
  - {names: [AMREX_GPU_MANAGED], space: managed, is: [qualifier]}
  - {names: [AMREX_GPU_CONSTANT], space: device, is: [qualifier]}
