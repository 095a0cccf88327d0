title: Racy accumulation
group: races
models: [cuda, hip, sycl, kokkos, raja, amrex, thrust, pytorch, openacc, openmp, cuda-fortran, triton,
  opencl, metal, vulkan, directx, webgpu, numba, cupy]
summary: Several threads add to one sum, counter, minimum or maximum with a plain update, and overwrite each other's contributions.
advice: Use an atomic or a reduction, or arrange that each element has one thread that updates it.
what: |
  `x += v` is a load, an addition and a store. Two threads that load the same old value each store their own sum, and one
  contribution is lost. `x = max(x, v)`, `x++` and `if (v > x) x = v` are the same three steps. The lanes of a warp load
  together, so of 32 updates of one element typically one survives.

  Threads meet on an element when its subscript is constant, leaves out a launch index (a plane average, a bias
  gradient), or comes from data: a particle's cell, a histogram's bin, an element's nodes, a list of neighbours.

  - **OpenACC and OpenMP:** a scalar that a parallel loop accumulates needs a `reduction` clause on that loop. Some
    OpenACC compilers infer the clause and others do not; OpenMP never does. A scalar in no clause is `firstprivate` in
    `parallel` and `target`, so a flag raised there may not reach the host at all.
    Each level needs the clause: a `reduction` under a separate `teams` or `gang` loop combines one team's threads only.
  - **Kokkos:** code between the nested loops of a team kernel runs in every thread of the team. In a nested
    `parallel_for` each thread has its own copy of a captured local.
  - **RAJA:** a reducer or an atomic with a policy for the CPU, such as `seq_reduce`, protects nothing under `cuda_exec`.
  - **AMReX:** `#pragma omp atomic` protects nothing in a kernel.
  - **`!$gpu` routines:** each thread runs the routine on its own `lo` to `hi`, and all share a scalar dummy.
  - **Triton:** a load and a store through pointers that leave out a `program_id` race between programs.
why_hidden: |
  A serial build runs the iterations one after another, and a few CPU threads with a large chunk each rarely reach one
  element at the same instant. A Kokkos team on the CPU usually has one thread.
symptoms:
  - A sum, count or histogram is too small on the GPU and right on the CPU.
  - Results change from run to run by much more than rounding.
  - Mass, charge or energy is not conserved after deposition, scatter or redistribution.
  - A minimum time step is too large, or a maximum too small, now and then.
  - A reduction variable stays zero, or a flag is never set, with one compiler only.
  - Gradients of a bias or embedding are wrong when the batch has more than one row.
errors:
  - Generating implicit reduction
  - Scalar last value needed after loop
  - Loop carried scalar dependence for
  - more than one element of the written-to tensor refers to a single memory location
  - "ThreadSanitizer: data race"
  - Race reported between
confirm: |
  Make every contribution 1 and compare the total with the number of contributions. If an atomic in place of the update
  mends it, this is the cause. `compute-sanitizer --tool racecheck` watches shared memory, so it misses the same race
  in global memory. For directives, `-Minfo=accel` lists the reductions that the NVIDIA compilers generate.
remedies:
  - title: A reduction
    when: |
      There is one result, or a few: a `reduction` clause, `parallel_reduce`, `amrex::ReduceOps`, `sycl::reduction` or CUB.
  - title: An atomic update
    when: |
      The subscript comes from data and threads seldom meet: `atomicAdd`, `Kokkos::atomic_add`, `Gpu::Atomic::Add`,
      `sycl::atomic_ref`, `!$acc atomic`, `tl.atomic_add`. The order of floating-point additions then varies between runs.
  - title: Gather instead of scatter
    when: Results must be reproducible. Give each output element a thread that loops over its contributions.
  - title: One thread of the team
    when: The update is meant to happen once for a block or team. Use `Kokkos::single` or a test of the thread index.
references:
  - title: "AMReX: GPU support"
    url: https://amrex-codes.github.io/amrex/docs_html/GPU.html
  - title: OpenACC quick reference
    url: https://www.nvidia.com/docs/IO/116711/OpenACC-API.pdf
  - title: "NVIDIA: Compute Sanitizer"
    url: https://docs.nvidia.com/compute-sanitizer/ComputeSanitizer
