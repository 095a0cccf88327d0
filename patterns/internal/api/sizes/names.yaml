hints:
  index-type: ["*{idx,index,size,offset,int,ordinal,count,lno}_{t,type}", "{Index,Idx,Offset,Size,Ordinal}{T,Type}"]
  size: [N, "n[a-z]*", ~n, ~num, ~count, ~cnt, ~numel, ~elements, ~elems, ~nelem, ~nnz, ~items, ~rows, ~cols, ~nrows, ~ncols,
    ~columns, ~width, ~height, ~dim, ~batch, ~tokens, ~points, ~hidden, ~vocab]
  stride: [~stride, ~strides, ~pitch, ld, "ld[a-z]", ~leading]
  offset: [~offset, ~offsets, ~offs, ~off, ~base, ~addr, ~address, ~idx, ~index, ~ptr, ~ptrs, ~indptr]
  total: [~numel, ~elements, ~elems, ~nelem, ~total]
  long: [M, T, ~seq, ~seqlen, ~sequence, ~tokens, ~rows, ~nrows, ~numel, ~elements, ~elems, ~nnz, ~points, ~particles, ~atoms,
    ~edges, ~vertices, ~cells, ~queries, ~samples, ~vocab]
  bytes: [~bytes, ~nbytes, ~byte, ~sizeof, ~pitch, step, widthStep, ~memsize, ~itemsize, ~elemsize, ~smem, ~shmem, ~mem, ~workspace,
    ~storage, "*elem*_size", "*[eE]lem*Size", "*type_size", "*[tT]ypeSize"]
  block: ["*[bB]lock{_s,S,s}ize*", "*[bB]lock{_d,D}im*", "*BLOCK*", "*TILE*", "*[tT]ile{_s,S}ize*", ~threads, ~nthreads, ~tpb,
    "*[wW]arp{_s,S}ize", "*[gG]roup{_s,S}ize", "*local_{size,range}*", ~warps, block, "*[tT]eam{_s,S}ize*", "*wg_size*"]
  last: [~last, ~max, ~hi, ~high, ~upper, ~ub, ~stop, ~capacity, ~cap, ~limit]
  source: [~src, ~source]
  target: [~dst, ~dest, ~destination]
  gradient-hook: [backward]
weak-hints:
  size: [m, M, ~size, ~len, ~length, ~total]
  block: ["B[A-Z]"]
