title: Host and device copies out of step
group: data-mapping
models: [openacc, openmp, kokkos, raja]
summary: One side writes its copy of an array and the other side reads its own, with no transfer in between.
advice: Copy the array after one side writes it and before the other reads it, or keep both steps on one side.
what: |
  A mapped array has two copies, and nothing keeps them equal but the transfers that you write.

  - **OpenACC and OpenMP.** Inside a data region, or after `enter data`, the `copy` and `map` clauses of inner constructs
    find the array present and move nothing; only `update` does (and `map(always, …)`). `create` and `copyout` leave the
    device copy unfilled, so a kernel must not read it first, and `copyout` of a partly written array brings garbage back
    over the rest; the `zero:` modifier fills it. `copyin` and `delete` drop what the device wrote. References are counted:
    a second `acc_copyin` moves nothing, and only the last `copyout` copies back.
  - **Scalars.** One that no clause names is `firstprivate` in `omp target` and `acc parallel`, so the host never sees what
    the region assigns, nor the result of a reduction on a separate `teams` directive. A module variable under
    `declare create` needs an `update` after the host sets it.
  - **Kokkos.** `create_mirror_view` allocates and copies nothing. A `DualView` transfers on `sync` only if the other side
    was marked with `modify`.
  - **MFEM-style memory.** After `Write()` or `ReadWrite()` the valid copy is on the device, and `v[i]` on the host does
    not fetch it; `HostRead()` does.
  - **Two arrays.** A host array and a device array that `cudaMemcpy` or an assignment links go out of step in the same
    way, at the first write to either.
why_hidden: |
  In a CPU build, and with managed or unified memory, there is only one copy. A Kokkos mirror of a host view is the view itself.
symptoms:
  - The GPU run gives zeros, initial values or the previous step's values, while the CPU run is right.
  - Diagnostics, statistics or output files are stale although the solution is correct, or an error flag set on the device is never seen.
  - Results are right with managed memory and wrong with separate memory.
  - Garbage or NaNs in the elements that the kernel did not write.
errors:
  - data in PRESENT clause was not found on device
  - data in update device clause was not found on device
  - clause was not found on device
  - find_in_present_table failed
  - not found in present table
  - device mapping required by 'present' … modifier does not exist
  - "present clause: !acc_is_present"
  - "libgomp: … is not mapped"
  - use_device_ptr pointer wasn't mapped
  - Concurrent modification of host and device views in DualView
  - Illegal address during kernel execution
  - Present table dump for device
  - variable in data clause was not found
  - Host pointer … does not have a matching target pointer
  - returned null pointer (device failure or illegal mapping)
confirm: |
  Build with managed memory, or add an `update` or `deep_copy` just before the read: if the results become right, a
  transfer is missing. `NVCOMPILER_ACC_NOTIFY=2` lists the transfers that an OpenACC program does make.
remedies:
  - title: "`update self` or `update device` between the write and the read"
    when: The array stays mapped. In OpenMP these are `target update from` and `to`.
  - title: Offload the host statement too
    when: It is an initialisation or a small loop, for which a transfer would cost more than the work.
  - title: Use `copy` in place of `copyout`, `copyin` or `create`
    when: The kernel reads the array, writes only a part of it, or produces a result.
  - title: "`deep_copy` the mirror, or `modify` and then `sync`"
    when: The array is a Kokkos view. `create_mirror_view_and_copy` allocates and fills in one step.
references:
  - title: GNU libgomp, acc_update_self
    url: https://gcc.gnu.org/onlinedocs/gcc-16.2.0/libgomp/acc_005fupdate_005fself.html
