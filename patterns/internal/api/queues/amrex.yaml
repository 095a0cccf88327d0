model: amrex
languages: [cpp]
api:
  # Other projects have a ParallelFor for the CPU.
  - {names: [ParallelFor], with: amrex, does: [{do: launch, timing: queued}]}
  - {names: [ParallelFor], does: [{do: launch, timing: queued, how: marked}]}
  - names: [ParallelForRNG, HostDeviceParallelFor, HostDeviceFor, amrex::For, amrex::launch, amrex::single_task]
    does: [{do: launch, timing: queued}]
  - {names: [ReduceOps.eval], does: [{do: launch, timing: queued}]}
  - {names: [.eval], with: amrex, args: [3, 4, 5], does: [{do: launch, timing: queued, how: marked}]}
  - names: ["AMREX_*FOR_1D", "AMREX_*FOR_1D_FLAG"]
    args: [3]
    params: [to, index]
    does: [{do: launch, timing: queued}]
  - {names: ["AMREX_*FOR_?D*", "AMREX_LAUNCH_*DEVICE_LAMBDA*"], does: [{do: launch, timing: queued}]}
  - names: [ParReduce, "amrex::Reduce{Sum,Min,Max,LogicalAnd,LogicalOr}", "Reduce::{Sum,Min,Max,MinMax,AnyOf}",
      "Scan::{PrefixSum,InclusiveSum,ExclusiveSum}", "Gpu::{in,ex}clusive_scan", "amrex::{,Stable}Partition"]
    does: [{do: launch, timing: blocking, how: marked}]

  - {names: [hostToDevice], direction: to-device}
  - {names: [deviceToHost], direction: to-host}
  - {names: [deviceToDevice], direction: within-device}
  - {names: [Gpu::copy], params: [kind, src, end, dst], does: [{do: copy, to: dst, from: src, timing: blocking}]}
  - {names: [Gpu::copyAsync], params: [kind, src, end, dst], does: [{do: copy, to: dst, from: src, timing: queued}]}
  - names: [htod_memcpy]
    params: [dst, src, bytes]
    does: [{do: copy, to: dst, from: src, bytes: bytes, direction: to-device, timing: blocking}]
  - names: [dtoh_memcpy]
    params: [dst, src, bytes]
    does: [{do: copy, to: dst, from: src, bytes: bytes, direction: to-host, timing: blocking}]
  - names: [dtod_memcpy]
    params: [dst, src, bytes]
    does: [{do: copy, to: dst, from: src, bytes: bytes, direction: within-device, timing: queued}, {do: wait}]
  - names: [htod_memcpy_async]
    params: [dst, src, bytes]
    does: [{do: copy, to: dst, from: src, bytes: bytes, direction: to-device, timing: queued}]
  - names: [dtoh_memcpy_async]
    params: [dst, src, bytes]
    does: [{do: copy, to: dst, from: src, bytes: bytes, direction: to-host, timing: queued}]
  - names: [dtod_memcpy_async]
    params: [dst, src, bytes]
    does: [{do: copy, to: dst, from: src, bytes: bytes, direction: within-device, timing: queued}]

  - names: [Gpu::synchronize, Device::synchronize, streamSynchronize, streamSynchronizeAll]
    does: [{do: wait}]
  # These give the host a result from the device.
  - names: [ReduceData.value, DeviceScalar.dataValue, Buffer.copyToHost, AsyncArray.copyToHost, "MultiFab::Dot",
      "{,i}MultiFab.{sum,sum_unique,min,max,norm0,norm1,norm2,norminf,contains_nan,contains_inf,minIndex,maxIndex}"]
    does: [{do: wait}]
  - {names: [.dataValue, .copyToHost], with: amrex, does: [{do: wait}]}
  # An iterator waits for all streams when it ends, but not between its passes.
  - names: [MFIter, "Par{,Const}Iter{,SoA,Type}", "Par{,Const}IterBase", FillPatchIterator, StreamIter, SyncAtExitOnly]
    ends: [{do: wait}]
  - {names: [.DisableDeviceSync, NoSyncRegion], is: [no-wait]}
  - {names: [inNoSyncRegion], returns: {constant: 0, type: bool}}
  - {names: [Gpu::gpuStream, Device::gpuStream, "Device::{cuda,hip}Stream"], is: [current-queue]}
  - {names: [amrex::second, ParallelDescriptor::second], is: [reads-clock]}

  - names: ["ParallelDescriptor::{Send,Asend}"]
    params: [src]
    does: [{do: copy, from: src, how: message}]
  - names: ["ParallelDescriptor::{Recv,Arecv}"]
    params: [dst]
    does: [{do: copy, to: dst, how: message}]
  - names: [ParallelDescriptor::Bcast, "ParallelDescriptor::Reduce*", "Parallel{,All}Reduce::*"]
    params: [buffer]
    does: [{do: copy, to: buffer, from: buffer, how: message}]

  - {names: [Array4, RunOn::Device, RunOn::Gpu], is: [for-kernels]}
  - {names: [.array, .const_array, .arrays, .const_arrays], with: amrex, is: [for-kernels]}
  - {names: ["BL_TO_FORTRAN*"], params: [fab], returns: {view: fab}}
  - {names: [.writeOn], with: amrex, does: [{do: copy, from: self}]}
  - names: [TableData.copy]
    params: [src]
    does: [{do: copy, to: self, from: src, timing: queued}]
# Nearly all that works on a whole MultiFab does so in an MFIter loop, or waits by itself.
hints:
  waits: [MultiFab, iMultiFab, FabArray, "FillBoundary*", "ParallelCopy*", SumBoundary, "Redistribute*", "FillPatch*",
    "average_down*"]
conventions:
  - {names: [".{sum,norm0,norm1,norm2,norminf}"], with: amrex, does: [{do: wait}]}
  - {names: [.value], with: amrex, args: [0, 1], does: [{do: wait}]}
  - {names: [.copy], with: amrex, args: [1], params: [src], does: [{do: copy, to: self, from: src, timing: queued}]}
  - {names: ["*Par{,Const}Iter", "*ParIter*Type", "*ParticleIterator"], ends: [{do: wait}]}
