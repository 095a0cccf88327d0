# The layout of PyTorch's tensors.
languages: [cpp, python]
api:
  - {names: [.contiguous, .expect_contiguous], is: [densifies]}
  - {names: [.data_ptr, .const_data_ptr], is: [raw-pointer]}
  - {names: [Tensor.data], args: [0], with: pytorch, returns: {view: self}, is: [raw-pointer]}
  - {names: [.mutable_data_ptr], is: [raw-pointer, for-writing]}
  - names: [.transpose, .permute, .t, .T, .mT, .expand, .expand_as, .movedim, .swapaxes, .diagonal, .as_strided]
    is: [restrides]
  - {names: [.narrow, .select, .slice, .unbind], params: [dim], is: [restrides]}
  - {names: [.chunk, .split], params: [pieces, dim], is: [restrides]}
  - {names: [checkContiguous, checkAllContiguous], is: [checks-layout]}
conventions:
  - {names: [.DATA_PTR], returns: {view: self}, is: [raw-pointer]}
  - {names: ["*CONTIG*", "*[cC]ontig*", "CHECK_*INPUT*", "*input_guard"], is: [checks-layout]}
