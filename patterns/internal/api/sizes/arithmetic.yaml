# Helpers that compute on indices and sizes. The operator "roundup" is ceildiv times the divisor.
languages: [cpp, opencl, metal, glsl, hlsl, wgsl]
api:
  - {names: [llmin, ullmin, __hmin, __min, amrex::min, Kokkos::min], returns: {operator: min}}
  - {names: [llmax, ullmax, __hmax, __max, amrex::max, Kokkos::max], returns: {operator: max}}
  - {names: [__mul24, __umul24, mul24], returns: {operator: "*"}}
  - names: [cuda::ceil_div, at::ceil_div, ATenCeilDiv, raft::ceildiv, div_rounding_up_safe, div_rounding_up_unsafe,
      cub::DivideAndRoundUp, cutlass::ceil_div, cute::ceil_div, RAJA_DIVIDE_CEILING_INT]
    args: [2]
    returns: {operator: ceildiv}
  - names: [cuda::round_up, at::round_up, raft::alignTo, round_up_safe, round_up_unsafe, rmm::align_up, cutlass::round_up]
    args: [2]
    returns: {operator: roundup}
  - {names: [__builtin_expect, C10_LIKELY, C10_UNLIKELY, AMREX_LIKELY, AMREX_UNLIKELY], params: [value], returns: {same: value}}
  - {names: [ceil, ceilf], args: [1], is: [rounds-up]}
  - names: ["__{float,double}2int_r?", "__{half,bfloat16}2int_r?"]
    returns: {operator: convert, type: int}
  - {names: ["__{float,double}2uint_r?"], returns: {operator: convert, type: unsigned int}}
  - {names: ["__{float,double}2ll_r?"], returns: {operator: convert, type: long long}}
  - {names: [__half2float, __bfloat162float, "__{int,uint}2float_r?"], returns: {operator: convert, type: float}}
  - {names: [__float2half, "__float2half_r?", __double2half], returns: {operator: convert, type: __half}}
  - {names: [__float2bfloat16, "__float2bfloat16_r?"], returns: {operator: convert, type: __nv_bfloat16}}
conventions:
  - names: ["*[cC]eil*[dD]iv*", "*[dD]iv*[cC]eil*", "*CEIL*DIV*", "*DIV*CEIL*", "*[dD]iv*[uU]p", "*DIV*UP", cdiv, CDIV,
      "div_round*up*"]
    args: [2]
    returns: {operator: ceildiv}
  - names: ["*round_up*", "*[rR]ound[uU]p*", "*ROUND_UP*", "*ROUNDUP*", "*align_up", "*[aA]lign[uU]p", "*ALIGN_UP",
      "*next_multiple*", "*[nN]extMultiple*"]
    args: [2]
    returns: {operator: roundup}
  - {names: [likely, unlikely, LIKELY, UNLIKELY, "*_LIKELY", "*_UNLIKELY"], args: [1], params: [value], returns: {same: value}}
  # A number of blocks for a number of elements.
  - names: ["GET_BLOCKS*", "*_GET_BLOCKS", "*[nN]um*[bB]locks*", "*n_blocks", "get_blocks*", "*[gG]et*[gG]rid[sS]ize",
      "*get_grid_size", grid_size]
    args: [1, 2]
    is: [rounds-up]
