# Functions of floating-point numbers in C++ and the shader languages, and reductions over threads.
languages: [cpp, opencl, metal, glsl, hlsl, wgsl]
api:
  - {names: ["exp{,2}{,f}", __expf, "h{,2}exp{,2}", "{native,half}_exp{,2}"], args: [1], is: [exponential]}
  - {names: ["log{,2}{,f}", "__log{,2}f", "h{,2}log{,2}", "{native,half}_log{,2}"], args: [1], is: [logarithm]}
  - {names: [abs, "fabs{,f}", "__habs{,2}"], args: [1], is: [magnitude]}
  - {names: ["sqrt{,f}", "__fsqrt_r?", hsqrt, "{native,half}_sqrt"], args: [1], is: [root]}
  - names: ["rsqrt{,f}", __frsqrt_rn, "__frcp_r?", hrsqrt, hrcp, rcp, "inverse{s,S}qrt", "{native,half}_{rsqrt,recip}"]
    args: [1]
    is: [inverts]
  - {names: [isinf, isnan, isfinite, "__is{inf,nan}f", "__his{inf,nan}"], args: [1], is: [classifies]}
  - {names: ["fma{,f}", "__fmaf_r?", "__hfma{,2}", mad], args: [3], is: [multiplies-and-adds]}
  - {names: ["__hadd2", "__fadd_r?"], args: [2], returns: {operator: "+"}}
  - {names: [__hadd], args: [2], is: [multiplies-and-adds]} # of whole numbers it is the mean, so it is no operator
  - {names: ["__hsub{,2}"], args: [2], returns: {operator: "-"}}
  - {names: ["__hmul{,2}", "__fmul_r?"], args: [2], returns: {operator: "*"}}
  - {names: [__hdiv, __fdividef, "__fdiv_r?"], args: [2], returns: {operator: /}}
  - {names: [__hmax2], args: [2], returns: {operator: max}}
  - {names: ["__{nv,hip}_fp8_e{4m3,5m2,8m0}{,_fnuz}", "c10::Float8_e*"], number: {kind: float, bytes: 1}}
  - {names: [INFINITY, "HUGE_VAL{,F}", "CUDART_INF{,_F}", "numeric_limits::infinity"], is: [infinite]}

  - {names: [simd_sum, subgroupAdd, WaveActiveSum, "{sub,work}_group_reduce_add"], is: [sums]}
  - {names: [simd_max, subgroupMax, WaveActiveMax, "{sub,work}_group_reduce_max"], is: [greatest]}
  - {names: [simd_min, subgroupMin, WaveActiveMin, "{sub,work}_group_reduce_min"], is: [least]}
  - {names: ["{cub,hipcub}::{Block,Warp}Reduce.Sum"], params: [value], is: [sums]}
  - {names: ["{cub,hipcub}::{Block,Warp}Reduce.Reduce"], params: [value], is: [reduces]}
  - {names: [cg::reduce, reduce_over_group], is: [reduces]}
  - {names: ["{cub,hipcub}::Sum", "{cg,std,sycl}::plus"], is: [sums]}
  - {names: ["{cub,hipcub}::Max", cg::greater, "{cuda,sycl}::maximum"], returns: {operator: max}, is: [greatest]}
  - {names: ["{cub,hipcub}::Min", cg::less, "{cuda,sycl}::minimum"], returns: {operator: min}, is: [least]}
conventions:
  - {names: ["*{warp,block,Warp,Block}*[rR]educe*[sS]um*", "{warp,block}{_sum,Sum}"], is: [sums]}
  - {names: ["*{warp,block,Warp,Block}*[rR]educe*[mM]ax*", "{warp,block}{_max,Max}"], is: [greatest]}
  - {names: ["*{warp,block,Warp,Block}*[rR]educe*[mM]in*", "{warp,block}{_min,Min}"], is: [least]}
  - {names: ["{Block,Warp}Reduce*.Sum"], params: [value], is: [sums]}
  - {names: ["{Block,Warp}Reduce*.Reduce"], params: [value], is: [reduces]}
  - {names: ["*_exp2", "fast_exp"], args: [1], is: [exponential]}
  - {names: ["*_{abs,fabs}"], args: [1], is: [magnitude]}
  - {names: ["*_rcp", "reciprocal_approx*"], args: [1], is: [inverts]}
