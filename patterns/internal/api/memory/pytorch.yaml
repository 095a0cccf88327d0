# The caching allocator reuses a tensor's memory in the order of the stream that it was allocated on.
model: pytorch
languages: [cpp, python]
api:
  - names: ["{at,torch}::empty{,_like,_strided}", "torch.empty{,_like,_strided}", .new_empty]
    does: [{do: alloc, timing: queued, how: container, unset: true}]
  - names: ["{at,torch}::{zeros,ones,full}{,_like}", "torch.{zeros,ones,full}{,_like}", ".new_{zeros,ones,full}"]
    does: [{do: alloc, timing: queued, how: container}]
  - {names: ["{at,torch}::{empty,zeros,ones}_like"], params: [like]}
  - {names: [kCUDA, DeviceType::CUDA], space: device}
  - names: [dtype, TensorOptions, "k{Byte,Char,Short,Int,Long,Half,Float,Double,Bool,BFloat16,Strided}",
      "k{Int,UInt,Float,Complex,QInt,QUInt}?*", "k{I,U,F}{8,16,32,64}"]
    is: [tensor-option]
  - {names: [kCPU, DeviceType::CPU], space: host}
  - {names: [.cuda], with: pytorch, space: device}
  - {names: [.cpu], with: pytorch, space: host}
  - {names: [.pin_memory], space: pinned}
  - {names: [.data_ptr, .const_data_ptr, .mutable_data_ptr, ".packed_accessor*", .accessor], returns: {view: self}}
  - names: [.numel, .sizes, .strides, .stride, .options, .scalar_type, .dtype, .defined, .is_contiguous,
      .element_size, .get_device, .ndimension]
    is: [describes]
  - {names: ["{at,torch}::Tensor"], is: [holds-parts]}
  - {names: [Tensor], with: pytorch, is: [holds-parts]}
  - {names: [".{add_,index_add_,scatter_add_,addmm_}"], is: [adds-to]}
  - {names: [.is_cuda], space: device}
  - {names: [.is_cuda, .is_cpu, .is_pinned], is: [describes, tests-space]}
