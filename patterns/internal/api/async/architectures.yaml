# The oldest NVIDIA GPU that has an instruction or intrinsic. Where several entries fit, the newest counts.
# The numbers of instructions are those at which ptxas 12.9 takes them.
languages: [cpp]
api:
  - {names: ["h{,2}{rsqrt,sqrt,rcp,exp,exp2,exp10,log,log2,log10,sin,cos}", "__hfma{,2}"], arch: 53}
  - {names: ["__dp{4a,2a_lo,2a_hi}", "ptx::dp[24]a_*"], arch: 61}
  - names: ["__match_{any,all}_sync", __nanosleep, "ptx::nanosleep_*", "ptx::fence_*", "ptx::mma_sync_*",
      "ptx::{ld,st,red,atom}_*{relaxed,acquire,release,acq_rel}_*", "wmma::{mma_sync,load_matrix_sync,store_matrix_sync}"]
    arch: 70
  - names: ["ptx::ldmatrix_*", "ptx::movmatrix_*", "ptx::tanh_approx_*", "ptx::ex2_approx_f16*",
      "ptx::mma_sync_aligned_{m16n8k8,m8n8k16,m8n8k32}_*"]
    arch: 75
  - names: ["__reduce_{add,min,max,and,or,xor}_sync", "ptx::redux_sync_*", "ptx::cp_async_*", "ptx::mbarrier_*",
      "ptx::mma_sync_aligned_m16n8k{4,16,32,64}_*", "ptx::{mma,cvt,fma}_*{bf16,tf32}*", "ptx::mma_sp_*", "ptx::mma_*_f64",
      "ptx::createpolicy_*", "ptx::{ld,st}_*L2__{cache_hint,256B}*"]
    arch: 80
  - {names: ["ptx::{mma,cvt}_*{e4m3,e5m2}*"], arch: 89}
  - names: [cudaGridDependencySynchronize, cudaTriggerProgrammaticLaunchCompletion, this_cluster, "__cluster{Dim,Idx}*",
      "ptx::griddepcontrol_*", "ptx::cp_{,reduce_}async_bulk*", "ptx::wgmma_*", "ptx::stmatrix_*", "ptx::elect_sync",
      "ptx::barrier_cluster_*", "ptx::fence_*sync_restrict*", "ptx::{tanh,ex2}_*bf16*",
      "ptx::fence_{proxy_async,mbarrier_init}*", "ptx::mbarrier_{try_wait,*expect_tx}*",
      "ptx::multimem_*", "ptx::setmaxnreg_*", "ptx::mapa*", "ptx::{st,red}_async*", "ptx::{add,sub,mul}_*bf16*",
      "ptx::{red,atom}_*{bf16,_v[248]_}*"]
    arch: 90
  - {names: ["ptx::tcgen05_*", "ptx::clusterlaunchcontrol_*", "ptx::{mma,cvt}_*{e2m1,e2m3,e3m2,ue8m0}*"], arch: 100}
  - {names: ["NV_{IF_TARGET,IF_ELSE_TARGET,DISPATCH_TARGET}"], is: [picks-arch]}
