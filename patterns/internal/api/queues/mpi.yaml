# A count is in units of the MPI datatype, so the effects leave it out. Fortran has the same parameters.
languages: [cpp, fortran]
api:
  - {names: ["MPI_{Send,Ssend,Bsend,Rsend,Put,Accumulate}"], params: [src], does: [{do: copy, from: src, how: message}]}
  - {names: ["MPI_{Recv,Mrecv,Get}"], params: [dst], does: [{do: copy, to: dst, how: message}]}
  - names: ["MPI_{Isend,Issend,Ibsend,Irsend}"]
    params: [src, count, type, rank, tag, comm, request]
    does: [{do: copy, from: src, event: request, how: message}]
  - names: [MPI_Irecv]
    params: [dst, count, type, rank, tag, comm, request]
    does: [{do: copy, to: dst, event: request, how: message}]
  - names: [MPI_Bcast, MPI_Sendrecv_replace]
    params: [buffer]
    does: [{do: copy, to: buffer, from: buffer, how: message}]
  - names: [MPI_Ibcast]
    params: [buffer, count, type, root, comm, request]
    does: [{do: copy, to: buffer, from: buffer, event: request, how: message}]
  - names: ["MPI_{Reduce,Allreduce,Scan,Exscan,Reduce_scatter,Reduce_scatter_block}"]
    params: [src, dst]
    does: [{do: copy, to: dst, from: src, how: message}]
  - names: [MPI_Iallreduce]
    params: [src, dst, count, type, operation, comm, request]
    does: [{do: copy, to: dst, from: src, event: request, how: message}]
  - names: ["MPI_{Gather,Gatherv,Allgather,Allgatherv,Scatter,Alltoall,Neighbor_alltoall}"]
    params: [src, count, type, dst]
    does: [{do: copy, to: dst, from: src, how: message}]
  - names: ["MPI_I{alltoall,allgather}"]
    params: [src, count, type, dst, dstCount, dstType, comm, request]
    does: [{do: copy, to: dst, from: src, event: request, how: message}]
  - names: ["MPI_{Scatterv,Alltoallv,Alltoallw,Neighbor_alltoallv}"]
    params: [src, counts, offsets, type, dst]
    does: [{do: copy, to: dst, from: src, how: message}]
  - names: [MPI_Sendrecv]
    params: [src, count, type, rank, tag, dst]
    does: [{do: copy, to: dst, from: src, how: message}]
  - {names: ["MPI_File_write{,_all}"], params: [file, src], does: [{do: copy, from: src, how: message}]}
  - {names: ["MPI_File_write_at{,_all}"], params: [file, offset, src], does: [{do: copy, from: src, how: message}]}
  - {names: ["MPI_File_read{,_all}"], params: [file, dst], does: [{do: copy, to: dst, how: message}]}
  - {names: ["MPI_File_read_at{,_all}"], params: [file, offset, dst], does: [{do: copy, to: dst, how: message}]}
  - {names: [MPI_Wait], params: [request], does: [{do: wait, event: request, how: message}]}
  - {names: [MPI_Test], params: [request], does: [{do: wait, event: request, how: message}]}
  - {names: ["MPI_{Wait,Test}{all,any,some}"], params: [count, request],
      does: [{do: wait, event: request, how: message}]}
  - {names: [MPI_IN_PLACE], is: [in-place]}
  - {names: [MPI_Wtime], is: [reads-clock]}
