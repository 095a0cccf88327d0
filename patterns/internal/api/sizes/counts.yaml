# Calls that give the size of something.
languages: [cpp]
api:
  - {names: [.size, .length], args: [0], returns: {type: size_t}, is: [describes, element-count]}
  - {names: [.capacity], args: [0], returns: {type: size_t}, is: [describes, element-count, reserves]}
  - {names: [std::size], returns: {type: size_t}, is: [describes, element-count]}
  - {names: [.size_bytes, .nbytes, .byte_size, .nBytes], args: [0], returns: {type: size_t}, is: [describes, byte-count]}
  - {names: [strlen], returns: {type: size_t}, is: [describes, byte-count]}
  # PyTorch.
  - {names: [.numel], returns: {type: int64_t}, is: [describes, element-count]}
  - {names: [.size], args: [1], returns: {type: int64_t}, is: [describes, dimension]}
  - {names: [.stride], args: [1], returns: {type: int64_t}, is: [describes, stride]}
  - {names: [.element_size, .itemsize, c10::elementSize, at::elementSize], is: [describes, byte-count]}
  - {names: [.sizes, .dim, .ndimension, .scalar_type, .dtype, .options, .defined], is: [describes]}
  - {names: [.strides], is: [describes, stride]}
  - {names: [.is_contiguous, .is_non_overlapping_and_dense, .span_is_contiguous], is: [describes, checks-layout]}
  # Kokkos and mdspan.
  - {names: [.extent], with: kokkos, returns: {type: size_t}, is: [describes, dimension]}
  - {names: [.extent], is: [describes, dimension]}
  - {names: [.extent_int], returns: {type: int}, is: [describes, dimension]}
  - {names: [.span], args: [0], with: kokkos, returns: {type: size_t}, is: [describes, element-count]}
  - {names: [.label, .rank, .is_allocated], args: [0], is: [describes]}
  # AMReX and MFEM.
  - {names: [.numPts], returns: {type: int64_t}, is: [describes, element-count]}
  - {names: [.nComp], returns: {type: int}, is: [describes]}
  - {names: [.box, .nGrow, .nGrowVect], args: [0], is: [describes]}
  - {names: [.Size], args: [0], is: [describes, element-count]}
  # TensorFlow.
  - {names: [.NumElements], returns: {type: int64_t}, is: [describes, element-count]}
  - {names: [.dim_size], returns: {type: int64_t}, is: [describes, dimension]}
conventions:
  - {names: [.getSize, .dim, .dims, .shape, .dimension], args: [1], is: [describes, dimension]}
  - {names: [.num_elements, .numElements, .n_elements, .elements, .count], args: [0], is: [describes, element-count]}
  - {names: [.bytes, .num_bytes, .size_in_bytes, .sizeInBytes, .elementSize], args: [0], is: [describes, byte-count]}
  - {names: [size_of, "*_nbytes", "*_type_size", "*_element_size"], is: [describes, byte-count]}
