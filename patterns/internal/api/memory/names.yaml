# What the names of variables say of where their memory lives, and those of functions of what they do to it.
hints:
  device: ["d_*", "*_d", "*_d_", "m_d_*", "dev_*", "*_dev", "device_*", "*_device", "*_gpu", "gpu_*", "dev[A-Z]*"]
  host: ["h_*", "*_h", "*_h_", "m_h_*", "host_*", "*_host", "*_host_", "host[A-Z]*", "*Host", "*_cpu", "cpu_*"]
  managed: [~managed, ~unified, ~uvm]
  pinned: [~pinned]
  allocator: [~malloc, "*[mM]alloc", ~alloc, ~allocate]
  release: [~free, ~destroy, ~release, ~delete, ~dealloc, ~deallocate, ~dispose, "*[a-z]free"]
  keeps: [~set, ~register, ~push, ~attach, ~insert, ~append, ~bind, ~wrap]
  tally: [~atomic, ~count, ~accum, ~accumulate, ~histogram, ~tally, "*[sS]catter*[aA]dd*", "*index_add*", "*col2im*"]
  host-routine: [~bcast, ~allreduce, ~allgather, ~alltoall, ~send, ~isend, ~write, ~print, ~output, ~dump, ~cpu, "mp_*",
    "[sdcz]gem[mv]", "[sdcz]{axpy,copy,scal,dot,dotc,gesv,getrf,potrf,syev,heev}"]
  test: [~test, ~testing, ~bench, ~benchmark]
weak-hints:
  allocator: [~create, ~new, ~acquire, ~clone]
  release: [~cleanup, ~clean, ~finalize, ~finalise, ~close, ~teardown, ~reset, ~adopt, ~clear]
  device: [~device, ~dev, ~gpu, ~acc, ~cuda, "d[A-Z]*", dwork]
  host: [~host, ~cpu, "h[A-Z]*"]
