# What the names of variables say of where their memory lives, and those of functions of what they do to it.
hints:
  device: ["d_*", "*_d", "*_d_", "m_d_*", "dev_*", "*_dev", "device_*", "*_device", "*_gpu", "gpu_*", "dev[A-Z]*"]
  host: ["h_*", "*_h", "*_h_", "m_h_*", "host_*", "*_host", "*_host_", "host[A-Z]*", "*Host", "*_cpu", "cpu_*"]
  host-result: ["*{host,cpu}_{data,ptr,pointer,view,buffer,copy,mirror}", "*{Host,host,CPU,Cpu}{Data,Ptr,Pointer,View,Buffer,Copy}",
    "*{View,Data,Ptr,Pointer}Host", "*{view,data,ptr}_host"]
  device-result: ["*{device,gpu}_{data,ptr,pointer,view,buffer}", "*{Device,device,GPU,Gpu}{Data,Ptr,Pointer,View,Buffer}",
    "*{View,Data,Ptr,Pointer}Device", "*{view,data,ptr}_device"]
  host-library: ["cblas_*", "LAPACKE_*", "gsl_*", "fftw{,f}_execute_*", "[sdcz]{gemm,gemv,axpy,scal,copy,dot,nrm2,trsm}_",
    "[sdcz]{gesv,getrf,getrs,getri,potrf,potrs,syev,syevd,heev,heevd,gesvd,geqrf}_"]
  filler: [~init, ~initialize, ~zero, ~zeros, ~zeroed, ~calloc, ~clear, ~fill, ~copy, ~set]
  host-operand: [numpy]
  gpu-aware: ["*[A-Za-z_]{aware,Aware,AWARE}*"]
  side-mark: [d, h, dev, device, host, gpu, cpu]
  managed: [~managed, ~unified, ~uvm]
  pinned: [~pinned]
  allocator: [~malloc, "*[mM]alloc", ~alloc, ~allocate]
  release: [~free, ~destroy, ~release, ~delete, ~dealloc, ~deallocate, ~dispose, "*[a-z]free"]
  keeps: [~set, ~register, ~push, ~attach, ~insert, ~append, ~bind, ~wrap, c_f_pointer]
  tally: [~atomic, ~count, ~accum, ~accumulate, ~histogram, ~tally, "*[sS]catter*[aA]dd*", "*index_add*", "*col2im*"]
  host-routine: [~bcast, ~allreduce, ~allgather, ~alltoall, ~send, ~isend, ~write, ~print, ~output, ~dump, ~cpu, "mp_*",
    "[sdcz]gem[mv]", "[sdcz]{axpy,copy,scal,dot,dotc,gesv,getrf,potrf,syev,heev}"]
  test: [~test, ~testing, ~bench, ~benchmark]
weak-hints:
  allocator: [~create, ~new, ~acquire, ~clone, "lock_*"]
  release: [~cleanup, ~clean, ~finalize, ~finalise, ~close, ~teardown, ~reset, ~adopt, ~clear]
  device: [~device, ~dev, ~gpu, ~acc, ~cuda, "d[A-Z]*", dwork]
  host: [~host, ~cpu, "h[A-Z]*"]
