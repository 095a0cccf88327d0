model: sycl
languages: [cpp]
hints:
  queue: ["*_q"]
api:
  - {names: [sycl::queue, sycl::handler], is: [queue]}
  - {names: [queue, handler], with: sycl, is: [queue]}
  - {names: [sycl::event], is: [event]}
  - {names: [in_order, get_in_order_queue], is: [in-order]}
  - {names: [.parallel_for], with: sycl, does: [{do: launch, on: self, event: result, timing: queued, how: unmarked}]}
  - {names: [.single_task], with: sycl, does: [{do: launch, on: self, event: result, timing: queued, how: unmarked}]}
  - {names: [.submit], with: sycl, does: [{do: record, on: self, event: result}]}
  # Both order what follows them after the queue's work, which a wait comes closest to.
  - {names: [.ext_oneapi_submit_barrier, .host_task], with: sycl, does: [{do: wait, on: self}]}
  - {names: [.depends_on], params: [event], does: [{do: wait, on: self, event: event, how: orders}]}
  - names: [.memcpy]
    with: sycl
    params: [dst, src, bytes]
    does: [{do: copy, to: dst, from: src, bytes: bytes, on: self, event: result, timing: queued}]
  - names: [.copy]
    with: sycl
    args: [3, 4]
    params: [src, dst, count]
    does: [{do: copy, to: dst, from: src, count: count, on: self, event: result, timing: queued}]
  - names: [.memset]
    with: sycl
    params: [dst, value, bytes]
    does: [{do: copy, to: dst, value: value, bytes: bytes, on: self, event: result, timing: queued}]
  - names: [.fill]
    with: sycl
    args: [3, 4]
    params: [dst, value, count]
    does: [{do: copy, to: dst, value: value, count: count, on: self, event: result, timing: queued}]
  # The object is a queue or an event.
  - {names: [.wait, .wait_and_throw], with: sycl, args: [0], does: [{do: wait, on: self}]}
  - {names: [event::wait, event::wait_and_throw], params: [event], does: [{do: wait, event: event}]}
  # oneMKL takes the queue first, and gives an event.
  - names: ["{blas,column_major,row_major}::{gemm,gemm_batch,gemv,axpy,scal,copy,swap,dot,dotc,nrm2,asum,trsm,trsv,syrk,herk,ger}",
      "lapack::{potrf,potrs,getrf,getrs,geqrf,gesvd,syevd,heevd}"]
    with: sycl
    is: [gives-event]
