# What the classifier looks for. Phrases are matched against whole words of a message, in lower case, with all
# punctuation read as a space; a final * lets the last word go on. Tokens are patterns over the names in a diff, in lower
# case; "$word" is a word of a directive, "$clause:name" a clause's argument, and "@shape" comes from shapes.go.
#
# "%role" is any name that has that role in the API model (see patterns.Roles), so a new API belongs there and not here.
# Names stand here only as keywords, as parts of what projects call their wrappers, or where no role tells them apart.

# Words that say that something was wrong.
fix: [fix*, bugfix*, hotfix*, bug, bugs, buggy, missing, missed, forgot*, wrong*, incorrect*, correct, corrected, corrects,
  correctly, correction*, avoid*, prevent*, crash*, segfault*, seg fault*, hang, hangs, hanging, deadlock*, race, races, racy,
  broke*, invalid, illegal, fail*, need to, needs to, needed, need, have to, has to, must, should be, properly, proper,
  workaround, work around, not allowed, not permit*, not supported, does not support, do not support, cannot, can t,
  error in, errors in, issue with, problem*, repair*, resolve*, solve, solved, patch, patching, mistake*, oops, unsafe, safe,
  safety, nan, nans, corrupt*, leak*, ensure*, make sure, overflow*, uninitialized, uninitialised, disallow*, out of bound*, inadvertent*, accidental*,
  off by one, overrun*, memleak*, garbage, regression, erroneous*, faulty, mismatched, misaligned, too many, too large, too small, exceed*]

# Those of them that other work uses as often. Evidence that is weak by itself needs another.
mild: [fixup*, avoid*, workaround, work around, need to, needs to, needed, need, have to, has to, must, should be, proper, properly, correct, make sure,
  ensure*, not supported, does not support, do not support, patch, patching, resolve*, solve, safe, safety, nan, nans]

# Words of a subject that say so only beside a known repair.
care: [handle, handling, guard*, protect*, check for, issue, issues, error, errors, work with, work on, work for, working, large, larger, big, empty,
  edge case*, corner case*, limit, clamp*, respect*]

# Words of a subject for a run that went wrong, as opposed to a build.
symptoms: [bug, bugs, bugfix*, crash*, wrong*, incorrect*, garbage, nan, nans, runtime, run time, memory issue*, memory error*,
  out of bound*, oob, off by one, invalid]

# Words of a subject for the failures that GPU hazards cause.
grave: [race, races, racy, hang, hangs, hanging, deadlock*, illegal memory, illegal address, invalid memory, misaligned address, segfault*,
  seg fault*, corrupt*, racecheck, memcheck, initcheck, synccheck, compute sanitizer, nondeterminis*, non determinis*, thread safe*, gpu safe]

# Words that say that it is about GPUs.
gpu: [gpu*, cuda*, hip, rocm, sycl, dpc*, openacc, acc, offload*, omp target, openmp target, device, devices, kernel, kernels,
  nvcc, nvhpc, nvfortran, pgi, warp*, wavefront*, triton, volta, pascal, ampere, hopper, a100, v100, h100, mi250*, mi300*,
  shared memory, smem, managed memory, uvm, xpu, thread block*, threadblock*,
  opencl, metal, vulkan, webgpu, shader*, workgroup*, work group*, threadgroup*, groupshared, subgroup*, simdgroup*,
  illegal memory, illegal address, misaligned address, racecheck, compute sanitizer, omptarget, target region*, oneapi, nvidia, amdgpu, gfx9*, gfx1*]

# Those of them that in a GPU project may merely say where the code is.
vague: [device, devices, kernel, kernels, triton, nvfortran, nvcc]

# Words of a subject that say that the change is something else.
other: [port, ports, ported, porting, implement, implements, implementing, add support, adds support, added support,
  support for, feat, wip, draft, in progress, optimize, optimized, optimizes, optimizing, optimization*, optimise, optimised, optimising, optimisation*,
  perf, performance, faster, speed*,
  tune*, tuning, refactor*, cleanup*, clean*, tidy, simplif*, rename*, renaming, reorganiz*, style, format*, clang, lint*, flake8,
  whitespace*, indent*, spelling, doc, docs, doxygen, documentation, docstring*, comment, comments, warning*, unused, shadow*,
  deprecat*, unnecessary, unneeded, redundant, not needed, no need, excessive, avoid sync*, revert*, back out, merge, merging, rebase, conflict*, review*, copyright,
  license, cmake, chore, bump, upgrade, expose, exposes, without gpu, without cuda, non gpu, non cuda, cpu only, cpu build*]

# Words that say so only in a subject that speaks of no fault.
chores: [remov*, replac*, create*, switch*, consistent, compatible, successfully, more, drop*, delete*, implemented, feature, new, initial, first, start*, extra, include, includes, header*, link*, benchmark*,
  timer*, timing*, profil*, nvtx, debug*, print*, log, logging, message*, ci, enable*, overload*, param, parameter*, option*]

# Words of a subject that say that the build was broken. Few such fixes are of a hazard.
build: [build*, compil*, syntax, msvc, windows, gcc*, typo*, namespace*, signature*, declaration*, ifdef*, macro*, template*,
  test, tests, gtest*, unittest*, pytest*, example*, api, interface*, import*, include, includes, header*, link*, print*, message*, undeclared, const, compatib*, dependencies]

# Words of a body that say so.
compiler: [compil*, build, builds, undeclared, undefined reference, warning, warnings]

# Words of the paths of files with GPU code.
paths: [cu, cuh, cuf, hip, cuda*, gpu*, mgpu, kokkos, triton, rocm, ocl, omptarget, offload, sycl, dpcpp, acc, openacc, opencl, cl, metal, glsl, comp, hlsl, wgsl, shader, shaders]

# Signs of GPU code: texts that are no API's names, and the roles of those that are.
signs:
  cpp: ["<<<", "pragma acc", "omp target", cuda, CUDA, HIP_, sycl, SYCL, Kokkos, RAJA, alpaka, "Gpu::", _GPU, GPU_, OFFLOAD, FORALL, FOR_ALL, _DEVICE, _gpu]
  fortran: ["$acc", "$ACC", "$Acc", "omp target", "OMP TARGET", "omp declare target", "OMP DECLARE TARGET", "$cuf", "$CUF", "$gpu", CUDA,
    "attributes(", "ATTRIBUTES(", GPU_, _GPU, _gpu, _DEVICE, "do concurrent"]
  python: [triton, "cuda.", Kernel(, Module(, _kernel(, .kernel, _C.]
gpu-roles:
  cpp: ["%kernel marker", "%device marker", "%both marker", "%launch", "%* index", "%barrier", "%queue", "%keep", "%wait at the end of a scope",
    "%free by cuda*", "%free by handle", "%sign of cuda", "%sign of hip", "%sign of sycl", "%sign of kokkos", "%sign of raja", "%sign of thrust"]
  fortran: ["%* index", "%device alloc", "%free by cuda*", "%sign of cuda-fortran", "%sign of openmp"]
  python: ["%kernel marker", "%device marker", "%* index", "%sign of triton", "%sign of numba", "%sign of cupy"]

# Tokens that start GPU work. A change that gains them is a port or a feature.
launches: ["%kernel marker", "%queued launch", "<<<", $parallel, $kernels, $teams, $kernel, parallel_for, parallel_reduce, "*forall*"]

# Tokens by which code indexes threads, launches, waits, and holds or moves memory.
mechanics: ["<<<", dim3, "%* index", "%thread count", "%block count", "%barrier", "%collective", "%atomic", "%shared memory",
  "%managed memory", "%pinned memory", "%queued launch", "%queued copy", "%copy to-*", "%map*", "%plain wait", "%queue", "%device alloc", "%warp-width"]

# What projects call things on the device, and their twins on the host.
names: ["d_*", "*_d", "h_*", "dev_*", "*_dev", "device_*", "*_device", "*device*data*", host, "host_*", "*_host", "*stream", "*streams", "*queue*", "*smem*", "*shmem*", "*warp*size*"]

# Tokens that a compiler asks for, and that change nothing in a run.
spelling: [const, constexpr, static, inline, typename, template, class, struct, std, "std::*", void, "(", ")"]

hazards:
  async-buffer-lifetime:
    says: [use after free, elixir*, async arena, lifetime*, out of scope, dangling, freed before, destroyed before, keep alive, kept alive, record stream, premature*, freed memory, freed device memory, outlive*]
    hints: [temporaries, temporary array*, temporary buffer*, temporary memory, freed, destruct*, dealloc*, alive, scope, sync, syncs, synchroni*]
    diff:
      - {gains: ["%keep", "%stream-ordered", "*elixir*", "asyncarray", "record*stream", "*keep*alive*"], weight: 6, text: keeps a buffer alive for queued work}
      - {moves: ["%keep", "*elixir*"], weight: 5, text: moves what keeps a buffer alive}
      - {gains: ["@wait-before-release"], weight: 5, text: waits for the device before memory is released}
      - {gains: &waits ["%plain wait", "synchronize", "synchronize_*", "*stream*sync*", "*sync_stream*", "*dev*sync", "*device_sync*", "*sync_device*",
          "fence", "wait", "wait_and_*", "$wait", "$taskwait"], unless: &mpi ["mpi_*"], where: host, weight: 3, text: adds a wait for the device}
  missing-host-sync:
    says: [missing sync*, missing fence*, missing wait*, stream sync*, streamsync*, device sync*, devicesync*, cudastreamsync*, cudadevicesync*, add fence*, added fence*, missing stream sync*]
    hints: [sync, syncs, synchroni*, fence*, wait, waits, async*, mpi, device to host, d2h, on host, on the host]
    diff:
      - {gains: *waits, unless: *mpi, where: host, weight: 5, text: adds a wait for the device}
      - {moves: *waits, unless: *mpi, where: host, weight: 2, text: moves a wait for the device}
      - {loses: ["%queued copy", "*_async", "$async", "$nowait"], gains: ["%blocking copy", "*memcpy", "copy", "@nothing"], weight: 3, text: makes a transfer blocking}
  wrong-stream:
    says: [wrong stream*, correct stream*, missing stream, default stream, current stream, stream argument*, pass stream, stream order*, same stream, null stream, async queue*, event dependenc*]
    hints: [stream, streams, async, asyncs, queue*, dependenc*, event, events]
    diff:
      - {gains: ["@stream-argument"], weight: 4, text: passes a stream}
      - {gains: ["%current-queue", "%wait by orders", "*current*stream*", "*wait*event*", "depends_on", "$depend*"], weight: 4, text: orders work by a stream or an event}
      - {gains: ["$async*"], weight: 3, text: changes the queue of a directive}
  mismatched-free:
    ordinary: true
    says: [exit data, mismatched free, mismatched alloc*, double free, data deletion, gpu memory leak*, device memory leak*, cudafree*, hipfree*]
    hints: [leak*, memory leak*, mem leak*, memleak*, free, freed, dealloc*, delet*, release*]
    diff:
      - {gains: ["%blocking free", "%queued free", "%free by cuda*", "%free by stream", "%free by event", "%free by handle", "%free by sycl", "%free by acc",
          "%free by omp-target", "*free*gpu*", "*gpu*free*", "*cuda*free*", "cuda*destroy*", "*dev*free*", "*free*device*"], weight: 4, text: releases device memory}
      - {gains: ["$exit", "$delete*"], weight: 3, text: releases device memory}
      - {gains: ["@wrapped-release"],
          unless: ["*cuda*free*", "*gpu*free*"], weight: 2, text: releases a resource}
  racy-accumulation:
    says: [use atomic*, missing atomic*, add atomic*, added atomic*, missing reduction*, reduction clause*, acc reduction, safe reduction*, safe min*, safe max*, write conflict*, reduction race*, lost update*, atomic update*]
    hints: [atomic, atomics, atomicadd, atomically, reduction*, race, races, data race*, thread safe*, nondeterministic, non deterministic, accumulat*]
    diff:
      - {gains: ["%atomic", "%atomic-ref", "%atomic-type", "atomic*", "*::atomic*", "$atomic"], weight: 4, text: makes an update atomic}
      - {gains: ["$reduction*"], weight: 5, text: adds to a reduction clause}
      - {gains: ["%joins", "%launch by single", "reduce_add", "reduce*sum", "reduce*min", "reduce*max", "reduceops", "*devicereduce*", "single"], weight: 3, text: uses a reduction}
      - {loses: ["+=", "-=", "++"], gains: ["%atomic", "*atomic*", "*reduc*", "*add*"], weight: 2, text: replaces a plain update}
  in-place-neighbor-race:
    says: [loop carried, vertical dependenc*, data dependenc*, loop dependenc*, in place race, read after write]
    hints: [in place, inplace, dependency, stencil]
    diff:
      - {gains: ["$seq"], weight: 2, text: makes a loop sequential}
      - {loses: ["$collapse*"], weight: 2, text: collapses fewer loops}
  missing-private:
    says: [missing private*, declared private, private clause*, private variable*, privatiz*, privatis*, be private, firstprivate]
    hints: [private]
    diff:
      - {gains: ["$private*", "$firstprivate*"], weight: 5, text: makes a variable private}
  missing-barrier:
    says: [syncthread*, team barrier*, missing barrier*, add barrier*, added barrier*, racecheck, shared memory race*, smem race*, block sync*, thread sync*, group barrier*,
      workgroupbarrier*, threadgroup barrier*, execution barrier*]
    hints: [barrier*, race, races, sync, syncs, synchroni*, shared memory, smem, hazard*]
    diff:
      - {gains: &barriers ["%block barrier", "%grid barrier", "%block fence", "*sync*thread*", "*barrier", "*barrier_*", "*block*sync*", "*team*sync*"],
          unless: ["mpi_barrier", "*descriptor::barrier", "$barrier", "sync", "dist*.barrier"], weight: 6, text: adds a barrier}
      - {gains: ["sync", "*_sync"], where: device, weight: 3, text: adds a synchronisation to device code}
      - {moves: *barriers, weight: 3, text: moves a barrier}
  warp-synchronous:
    says: [syncwarp*, warp sync*, warp synchronous, independent thread scheduling, shfl sync*, ballot sync*, activemask, active mask, lockstep, lock step]
    hints: [volta, sm 70, warp, shfl*, shuffle*, ballot*, racecheck]
    diff:
      - {gains: ["%warp barrier", "*sync*warp*", "*warp_sync*", "*warpsync*"], weight: 7, text: adds a warp barrier}
      - {gains: ["%masked collective", "%active-lanes", "*shfl*sync"], weight: 3, text: uses a warp primitive with a mask}
      - {loses: ["%maskless"], weight: 3, text: drops a warp primitive without a mask}
      - {gains: ["sync"], where: device, weight: 2, text: synchronises a group of threads}
  divergent-collective:
    says: [divergent, thread divergence, barrier divergence, warp divergence, all threads, inside a conditional, thread conditional*, wrong team barrier, synccheck, threads fail*, every thread, some threads,
      uniform control flow]
    hints: [early exit, early return*, divergence, hang, hangs, hanging, deadlock*, dead lock*, syncthread*, barrier*, conditional*, reduction*, freez*]
    diff:
      - {gains: ["@exit-before-barrier"], weight: 5, text: drops an early exit before a barrier}
      - {moves: *barriers, weight: 3, text: moves a barrier}
      - {loses: *barriers, weight: 2, text: drops a barrier}
      - {gains: ["@branch-around-barrier"], weight: 3, text: changes the branch or loop around a collective}
  device-allocation:
    says: [automatic array*, new delete, new and delete, dynamic allocation*, device malloc, device heap, allocation in kernel*, allocations in kernel*, private array*, array temporar*, stack memory, variable length array*]
    hints: [allocation*, allocat*, heap, malloc, std vector, stdlib]
    diff:
      - {loses: ["%host alloc", "%alloc by container", "%allocates", "new", "delete", "allocate", "allocatable"], where: device, weight: 3, text: drops an allocation from device code}
  unsupported-atomic-type:
    says: [bit atomic*, half atomic*, complex atomic*, atomic arch*, atomic add for, atomicadd for, atomicadd on, unsupported atomic*, atomic not supported, atomics not supported, atomic64]
    hints: [atomic, atomics, atomicadd]
    with: {first: [atomic, atomics, atomicadd], second: [complex, half, fp16, bf16, bfloat16, bool, boolean, double, not support*, unsupported, int64, 16 bit, 64 bit]}
    diff:
      - {gains: ["@type-near-atomic"], weight: 2, text: changes the type or architecture test of an atomic}
  this-capture:
    says: [local copies of, local copy of, copies of member*, implicit capture*, implicit this, capture of this, capturing this, capture this, this capture*, this pointer, implicitly captur*, class lambda, implicit lambda capture*]
    hints: [captur*, lambda*, member*, local copy, local copies, local reference*, local scope]
    diff:
      - {gains: ["@local-copy-of-member"], weight: 4, text: copies a member into a local for a kernel}
      - {gains: ["@local-copy"], weight: 2, text: copies a value into a local for a kernel}
      - {gains: ["%copies-object", "@captures-object"], weight: 4, text: captures the object by value}
  reference-capture:
    says: [capture by value, captured by reference, capture by reference, capturing by reference, reference capture*]
    hints: [captur*, lambda*, by value, by reference]
    diff:
      - {loses: ["[&]"], gains: ["[=]", "%lambda-macro"], weight: 5, text: captures by value}
  host-memory-on-device:
    says: [host pointer*, host memory access*, host variable*, devicevector, gpuarray]
    hints: [host memory, host array*, host data, captur*, illegal memory, illegal address, std vector, device code, on device, on the device, managed, on gpu, on gpus, for gpu]
    diff:
      - {gains: ["%managed memory", "*sizearray", "prob*array", "gpuarray", "asyncarray", "*device*vector", "*alloc*gpu"], weight: 3, text: uses memory that the device can read}
      - {loses: ["%points-into", "vector"], gains: ["%device memory", "%managed memory", "*array", "*view", "data", "dataptr"], weight: 2, text: drops a host container}
      - {gains: ["@local-copy"], weight: 2, text: copies a value into a local for a kernel}
      - {gains: ["@device-side"], where: device, weight: 3, text: uses the device's copy}
  device-memory-on-host:
    says: [device memory access*, host access*, access by cpu, accessed on host, accessed from host, from the host, not using managed, without managed, arena is managed, without uvm, non uvm, inaccessible memory, host mirror*, mirror view*]
    hints: [segfault*, seg fault*, managed, uvm, pinned, mirror, mirrors, on host, on the host, host]
    diff:
      - {gains: ["%makes-mirror", "create_mirror*", "%pinned memory", "%map to-host", "%copy to-host", "host*mirror", "*pinned*", "h_view", "view_host", "*tohost", "*fromsymbol"], weight: 3, text: gives the host its own copy}
      - {gains: ["@host-side"], weight: 4, text: uses the host's copy}
  host-call-in-kernel:
    says: [host function*, host only, acc routine*, routine seq, declare target, calling a host, routine directive*, host device annotation*, device annotation*, missing device, device function*]
    hints: [device code, from device, in device, offload region*, in kernel*, virtual, throw, on device, decorat*]
    diff:
      - {gains: ["$routine*", "$declare"], weight: 3, text: compiles a routine for the device}
      - {gains: ["%device marker", "%both marker", "$gpu"], unless: ["%lambda-macro"], weight: 2, text: compiles a function for the device}
      - {loses: ["%host-only", "std::*", "throw", "exit", "print", "write", "stop", "abort", "*_error"], unless: ["std::size_t", "std::*int*_t", "std::is_*"], where: device, weight: 2, text: drops a host call from device code}
  warp-size-assumption:
    says: [warp size*, warpsize, wavefront size*, wave32, wave64, wavefront64, wave 32, wave 64, warp width, subgroup size*, sub group size*,
      wave size*, wave lane*, lane count*]
    hints: [wavefront*, gfx9*, navi, navi1*, navi2*, navi3*, navi4*, rdna*, gfx10*, gfx11*, gfx12*]
    diff:
      - {gains: ["%warp-width", "*warp*size*", "*wave*size*"], loses: ["32", "64", "31", "63", "0xffffffff", "5"], weight: 5, text: replaces a literal warp size}
      - {gains: ["%warp-width", "%lane count", "__*ll", "*wavefront*", "*warp*size*"], weight: 2, text: allows for another warp size}
  index-overflow:
    ordinary: true
    says: [integer overflow*, int overflow*, int32 overflow*, index overflow*, offset overflow*, 32 bit overflow*, 32bit overflow*, int64 index*, 64 bit index*, 64 bit offset*, int64 offset*, overflow in]
    hints: [overflow*, int64*, int32*, 64 bit, 32 bit, 64bit, 32bit, large, larger, huge, long ind*, use long, int max, 2gb, 4gb, size t, 2 31, illegal memory]
    diff:
      - {gains: ["@widened-product"], weight: 3, text: widens a product or an index to 64 bits}
      - {gains: ["@widened-type"], weight: 3, text: widens a product or an index to 64 bits}
      - {loses: ["*accessor32"], gains: ["*accessor64"], weight: 4, text: widens a product or an index to 64 bits}
      - {gains: ["%a 64-bit integer", "*int64*", "long", "long_*", "*size_t", "*index_type"], where: device, weight: 2, text: uses a wider integer in device code}
  missing-bounds-guard:
    ordinary: true
    says: [out of bound*, oob, bounds check*, bound check*, boundary check*, out of range, past the end, buffer overflow*, buffer overrun*, memory access error*, memory access fault*, beyond the end, invalid read*, invalid write*, invalid global]
    hints: [bounds, illegal memory, invalid memory, memcheck, mask, masks, guard, overrun*, illegal address, memory access*, off by one, boundary, partial, tail, last block, last chunk, last tile, multiple of, divisible, bound, range check*, valid index]
    diff:
      - {gains: ["@bounds-test"], where: device, weight: 3, text: adds or tightens a bounds test}
      - {gains: ["@changed-bound"], where: device, weight: 2, text: adds or tightens a bounds test}
      - {gains: ["@narrowed-mask"], where: device, weight: 2, text: masks an access}
      - {gains: ["@clamp"], where: device, weight: 2, text: clamps an index}
      - {gains: ["boundary_check", "@mask-argument"], weight: 4, text: masks an access}
  kernel-argument-type:
    ordinary: true
    says: [argument type*, arg type*, kernel argument dtype*, dtype mismatch*, type mismatch*, scalar arg*, invalid arg size, wrong dtype*]
    hints: [dtype*, rawkernel, raw kernel*, kernel arg*, cast*]
  launch-config:
    says: [invalid config*, invalid configuration, launch config*, grid dim*, max grid, "65535", 48kb, 48 kb, too many resources, shared memory size*, launch bound*, zero blocks, empty grid*, empty input*, grid overflow*, invalid launch, launch param*, launch failure*, grid limit*, configuration error]
    hints: [launch*, grid size*, empty, zero size*, zero length, block size*, blocksize, grid, shared memory, threads per block, number of blocks, number of threads, work group size*, workgroup size*, team size*, thread count*, block count*, num warps, invocation*, zero element*]
    diff:
      - {gains: ["%launch-limit", "%launch-bounds", "65535", "max*gridsize", "max*threads*block"], weight: 4, text: heeds a limit of launches}
      - {gains: ["@empty-test"], where: host, weight: 3, text: skips a launch on empty input}
      - {gains: ["@launch-shape"], weight: 2, text: changes the shape of a launch}
  copy-size-mismatch:
    ordinary: true
    says: [copy size*, memcpy size*, memset size*, missing sizeof, wrong size*, incorrect size*, memcpy direction, memcopy direction, copy direction, number of bytes, size in bytes, missing colon, array range*, array bounds in]
    hints: [sizeof, memcpy*, memcopy, cudamemcpy*, memset*, cudamemset*, bytes, copies, copied]
    diff:
      - {gains: ["@transfer-size"], weight: 4, text: changes the size or direction of a transfer}
      - {gains: ["@transfer-argument"], where: host, weight: 2, text: changes the size or direction of a transfer}
      - {gains: ["@clause-range"], weight: 3, text: changes a range in a data clause}
  uninitialized-device-memory:
    ordinary: true
    says: [uninitialized, uninitialised, uninit, initcheck, zero init*, not initiali*, missing memset, missing cudamemset*, forgot to zero, garbage]
    hints: [initiali*, init, reset, memset*, cudamemset*, zero, zeroed, zeroing, zero out, nan, nans]
    diff:
      - {gains: ["%fill", "*memset*", "*zeros", "zeros_*", "zero_", "setval", "*fill", "fill_*", "*clearbuffer", "setzero"], weight: 3, text: initialises a buffer}
      - {loses: ["%leaves-unset", "*empty", "empty_*"], gains: ["*zeros*", "full*", "@nothing"], weight: 3, text: drops an uninitialised allocation}
  discontiguous-offload:
    says: [contiguous, contiguity, noncontig*, non contig*, discontig*]
    hints: [strided, stride*, slice*, pitch*, subarray*, array section*]
    diff:
      - {gains: ["%densifies", "*contiguous*"], weight: 4, text: makes or checks data contiguous}
      - {gains: ["*memcpy2d*", "*memcpy3d*"], weight: 3, text: copies with a pitch}
      - {gains: ["@clause-range"], weight: 2, text: changes a range in a data clause}
  deviceptr-attribute:
    says: [deviceptr, is device ptr, has device addr]
    hints: [dummy argument*, pointer attribute]
    diff:
      - {gains: ["@deviceptr-edit"], weight: 3, text: changes how a device pointer reaches a directive}
  missing-data-movement:
    says: [update device, update host, update self, acc update, target update, copyin, copyout, missing update, missing acc, not present, partially present, missing copy, missing transfer*, missing data transfer*, dualview*, stale, sync host, sync device, modify host, modify device, data movement*]
    hints: [present, host, modify, to device, to the device, to host, transfer*, data region*, map, mapping, copied]
    diff:
      - {gains: ["$update", "$self*", "$host:*", "$device:*", "$to:*", "$from:*"], weight: 4, text: updates data between host and device}
      - {gains: ["$copy*", "$pcopy*", "$map*", "$enter", "$create*", "$pcreate*", "$attach*", "$use_device*"], weight: 3, text: changes what is mapped to the device}
      - {gains: ["%map*", "*update*host", "*update*device", "@device-twin"], weight: 4, text: copies data between host and device}
      - {gains: ["%copy to-device", "modify", "modified", "deep_copy", "updateto", "updatefrom", "*to*device", "*to*host", "*device*data*", "*upload*", "*download*", "*h2d*", "*d2h*", "*htod*", "*dtoh*"], weight: 2, text: copies data between host and device}
  unchecked-gpu-error:
    says: [launch error*, unchecked, getlasterror, cudagetlasterror, launch check*, check cuda error*, check return*, missing error check*]
    hints: [error check*, return code*, return value*, error code*, status]
    diff:
      - {gains: ["%last-error", "%checks"], weight: 2, text: checks the status of a GPU call}
  wrong-device:
    says: [device guard*, deviceguard, cudaguard, cuda guard, cudasetdevice, hipsetdevice, wrong device, incorrect device, correct device, current device, set device, device not set, wrong gpu, tensor device]
    hints: [multi gpu, multigpu, multiple gpus, device id, device index, multi device]
    diff:
      - {gains: ["%selects-device", "*device*guard*", "*set*device", "*set_device_*"], unless: ["*reset*", "*offset*", "%checks-layout"], weight: 5, text: selects the device}
      - {gains: ["@tensor-device"], weight: 5, text: takes the device from a tensor}
  misaligned-access:
    says: [misalign*, unaligned access*, unaligned load*, unaligned store*, unaligned memory, unaligned pointer*, alignment issue*, alignment bug*, alignment error*, alignment requirement*, memory alignment, address alignment, byte aligned, byte alignment]
    hints: [align*, unaligned, vectorized, vectorised, float4, int4]
    diff:
      - {gains: ["@changed-alignment", "alignas", "__align__", "alignof", "is_aligned*", "*align_up", "*_aligned"], weight: 3, text: aligns or tests an address}
      - {gains: ["uintptr_t", "intptr_t", "std::uintptr_t"], weight: 2, text: looks at the bits of an address}
  shared-memory-layout:
    says: [smem size, shmem size, smem offset*, smem overlap*, shared memory offset*, shared memory layout, shared memory overlap*, shared memory overflow*, shared memory indexing, shared memory allocation, oob shared, out of bounds shared, illegal shared]
    hints: [smem, shmem, shared memory, shared mem]
    diff:
      - {gains: ["@shared-size"], weight: 4, text: changes the size of shared memory}
      - {loses: ["%shared memory"], weight: 1, text: changes how shared memory is declared}
  wrong-thread-index:
    says: [thread index calculation, thread index computation, wrong thread index, wrong thread id, wrong tid, incorrect thread index, fix grid stride, wrong block index]
    hints: [thread index, thread id, grid stride, blockdim, griddim, blockidx, threadidx]
    diff:
      - {loses: ["%block count"], gains: ["%thread count"], weight: 4, text: counts threads in place of blocks}
      - {gains: ["%block count"], weight: 1, text: takes the size of the grid into account}
  graph-capture-unsafe:
    says: [graph capture, stream capture, while capturing, during capture, under capture, cuda graph compat*, cudagraph compat*, graph safe, capture safe, cuda graph fix, is capturing]
    hints: [cuda graph*, cudagraph*, hip graph*, hipgraph*, capturing, replay*]
    diff:
      - {gains: ["%asks-capture", "%relaxed-capture", "*is*capturing", "*capturestatus*", "*capturemode*"], weight: 5, text: asks whether the stream is captured}
      - {loses: ["%plain wait"], where: host, weight: 1, text: drops a wait for the device}
  low-precision-accumulation:
    says: [fp32 accum*, accumulate in fp32, accumulate in float*, accumulation precision, precision loss, precision issue*]
    hints: [precision, fp32, float32, upcast*, bf16, bfloat16, accumul*]
    diff:
      - {gains: ["*float32", "acc_type", "opmath_t", "accscalar_t"], weight: 2, text: widens to single precision}
  padding-lane-leak:
    says: [zero fill*, padded lane*, padding lane*, masked lane*, tail mask*, partial tile*]
    hints: [padding, padded, mask, masking, nan, nans, last chunk]
    diff:
      - {gains: ["@masked-value"], where: device, weight: 1, text: gives masked lanes a value}
      - {gains: ["other", "*where", "padding_option", "*zfill*"], where: device, weight: 2, text: gives masked lanes a value}
  degenerate-normalizer:
    ordinary: true
    says: [division by zero, division by 0, divide by zero, divide by 0, fully masked, block is masked, row is masked, all zero block*, all zero row*, zero scale*, all inf]
    hints: [nan, nans, epsilon, softmax, underflow*]
    diff:
      - {gains: ["%classifies", "@infinity-test", "@guarded-divisor"], where: device, weight: 4, text: guards against zero or infinity}
      - {gains: ["%infinite", "eps", "epsilon", "flt_min"], where: device, weight: 2, text: guards against zero or infinity}
  autotune-side-effect:
    says: [restore value, reset to zero]
    hints: [autotun*, in place, inplace]
    diff:
      - {gains: ["restore_value", "reset_to_zero"], weight: 5, text: restores an argument between tuning runs}
  sentinel-index:
    says: [sentinel*, negative index, negative indices, padding index, padding token*, pad slot*, padded slot*]
    hints: [pruned, pruning, padding, slot, slots, invalid index]
    diff:
      - {gains: ["@sentinel-test", "pad*_id", "pad*_idx", "*sentinel*"], where: device, weight: 2, text: tests an index for a marker}
  async-copy-ordering:
    says: [proxy fence*, async proxy, fence proxy, cp async wait*, tma store wait*, wait group, barrier init*, warpgroup wait]
    hints: [cp async, tma, wgmma, mbarrier*, tmem, in flight]
    diff:
      - {gains: ["%wait by *-copy", "%wait by bulk-*", "%wait by matrix", "*wait_group*", "*store_wait*"], weight: 6, text: waits for asynchronous copies}
      - {gains: ["%fence by *", "*fence*async*", "*fence*proxy*"], weight: 7, text: adds a fence for asynchronous work}
  missing-memory-fence:
    says: [threadfence*, memory fence*, mem fence*, memory order*, acquire release, release acquire, thread scope]
    hints: [volatile, hoist*, visibility, lookback]
    diff:
      - {gains: ["%grid fence", "%memory order", "*thread*fence*"], weight: 7, text: orders memory between blocks}
  dependent-launch-order:
    says: [pdl, gdc, griddepcontrol, dependent launch*, grid dependency, programmatic stream*]
    diff:
      - {gains: &grid-waits ["%wait by prerequisite"], weight: 6, text: waits for the kernel before}
      - {moves: *grid-waits, weight: 5, text: moves the wait for the kernel before}
  broken-spin-lock:
    says: [spin lock*, spinlock*, forward progress, livelock*, co resident]
    hints: [mutex, spin, spinning, atomiccas, resident]
    with: {first: [hang, hangs, hanging, deadlock*, infinite loop*], second: [spin, spinning, spin wait, atomiccas, resident, software barrier, grid barrier, lookback]}
  arch-guard:
    says: [cuda arch macro, arch guard*, architecture guard*]
    hints: [cuda arch, compute capability, ptxas]
    with: {first: [guard, guards, build, compil*], second: [sm90, sm 90, sm80, sm 80, sm75, sm 75, sm70, sm 70, sm 5 2, pascal, maxwell, older arch*, older gpu*]}
    diff:
      - {loses: ["%device-pass-macro"], where: host, weight: 3, text: drops a test of the architecture from host code}
      - {gains: ["%device-pass-macro", "nv_if_*target"], where: device, weight: 2, text: tests the architecture in device code}
