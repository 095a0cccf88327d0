# What the names of variables, types and functions out of sight suggest.
hints:
  queue: [~stream, ~streams, ~queue, ~queues, "*Exec{,ution}Space", "exec{,ution}_space", exec]
  instance: ["*Exec{,ution}Space", "*EXEC{,UTION_}SPACE", "*exec{,ution}_space", Cuda, HIP, SYCL]
  # A stream pool, a count of streams and a stream of bytes are no queues.
  no-queue: [~pool, ~size, ~count, ~num, ~id, ~idx, ~index, ~file, ~input, ~output, ~string, ~bit, ~byte, ~data, ~type]
  event: ["*_ev", "*_event", "*_events", "*_evs", ev, event, events, depends, dependencies, deps]
  waits: [~wait, ~waitall, ~await, ~sync, ~synchronize, ~synchronise, ~synchronous, ~fence, "[fF]inish*", block,
      ~blocking,
    "*[tT]o[hH]ost", "*_to_host"]
  needs-wait: [~wait, ~sync, ~synchronize, ~synchronous, ~fence, ~blocking, ~aware, ~gpu, ~device, ~cuda]
  queues-work: [~async, ~nowait, ~nosync, ~enqueue, ~launch, ~submit, run]
  messages: [~mpi, ~comm, ~exchange, ~send, ~isend, ~recv, ~irecv, ~sendrecv, ~bcast, ~allreduce, ~allgather,
      ~allgatherv, ~alltoall,
    ~alltoallv, "*all_reduce*", "*all_gather*", "*all_to_all*"]
  owner: [~vector, ~fab]
