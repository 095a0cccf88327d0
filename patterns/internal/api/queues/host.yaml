# What the host copies, fills and writes out by itself, at once.
languages: [cpp]
api:
  - {names: [memcpy, memmove], args: [3], params: [dst, src, bytes],
      does: [{do: copy, to: dst, from: src, bytes: bytes}]}
  - {names: [memset], args: [3], params: [dst, value, bytes], does: [{do: copy, to: dst, value: value, bytes: bytes}]}
  - {names: [memcmp], params: [first, second, bytes], does: [{do: copy, from: first}, {do: copy, from: second}]}
  - {names: [std::copy, std::partial_sum], args: [3], params: [src, end, dst], does: [{do: copy, to: dst, from: src}]}
  - {names: [std::copy_n], args: [3], params: [src, count, dst], does: [{do: copy, to: dst, from: src, count: count}]}
  - {names: [std::fill, std::iota], args: [3], params: [dst, end, value], does: [{do: copy, to: dst, value: value}]}
  - {names: [std::fill_n], args: [3], params: [dst, count, value],
      does: [{do: copy, to: dst, value: value, count: count}]}
  - {names: [std::sort, std::stable_sort], args: [2], params: [first], does: [{do: copy, to: first, from: first}]}
  - {names: [std::accumulate, "std::{max,min,minmax}_element"], params: [src], does: [{do: copy, from: src}]}
  - names: ["std::{inner_product,count,count_if,find,find_if,equal,all_of,any_of,none_of,is_sorted,lower_bound,upper_bound}",
      "std::{binary_search,adjacent_find,mismatch}"]
    params: [src]
    does: [{do: copy, from: src}]
  - {names: ["std::{reverse,unique,rotate,shuffle,nth_element,partition,replace}"], args: [2, 3, 4], params: [first],
      does: [{do: copy, to: first, from: first}]}
  - {names: [std::transform, std::copy_if, "std::{in,ex}clusive_scan", std::adjacent_difference], args: [3, 4],
      params: [src, end, dst], does: [{do: copy, to: dst, from: src}]}
  - {names: [fwrite], params: [src], does: [{do: copy, from: src}]}
  - {names: [fread], params: [dst], does: [{do: copy, to: dst}]}
  - {names: ["{ostream,ofstream,fstream}.write"], params: [src, bytes], does: [{do: copy, from: src, bytes: bytes}]}
  - {names: ["{istream,ifstream,fstream}.read"], params: [dst, bytes], does: [{do: copy, to: dst, bytes: bytes}]}
  - {names: [H5Dwrite], params: [set, type, memory, file, properties, src], does: [{do: copy, from: src}]}
  - {names: [H5Dread], params: [set, type, memory, file, properties, dst], does: [{do: copy, to: dst}]}
  - {names: ["*_clock::now", gettimeofday, clock_gettime], is: [reads-clock]}
  - {names: [std::move, std::exchange, .release], params: [value], is: [hands-over]}
conventions:
  - {names: [.Data], args: [0], returns: {view: self}}
  - names: ["*[sS]ynchronize", "*[sS]ynchronize[A-Z]*", "*[sS]treamSync", "*[dD]eviceSync", "*_{stream,device}_sync",
      "sync_{stream,device}*", "sync{Stream,Device}*", "*_{DEVICE,STREAM}_SYNC", "*_SYNCHRONIZE"]
    params: [stream]
    does: [{do: wait, on: stream}]
  - {names: [".[sS]ynchronize*", .Sync], does: [{do: wait, on: self}]}
  - {names: [CUDAContext, GPUContext, "G{PU,pu}Device"], is: [holds-queue]}
