title: Work on the wrong GPU
group: data-mapping
models: [cuda, hip, pytorch, triton]
summary: A launch, stream or allocation uses whichever GPU is current, which need not be the one that holds the data.
advice: Make the data's device current, with a scoped guard, before taking a stream, allocating or launching.
what: |
  Each host thread has a current device, at first device 0. Launches, allocations, new streams and events all go to it;
  the pointers among a kernel's arguments play no part. A kernel on one GPU with another's pointers faults or, where peer
  access is on, runs over the link and out of order with the streams that own the data.

  - **PyTorch extensions.** PyTorch's own operators switch to their inputs' device; a function bound by an extension does
    not. `getCurrentCUDAStream()` gives the stream of the current device, and asking for another device's stream does not
    make that device current. A guard without a variable name ends with its statement.
  - **Triton.** A launch uses the current device and its current stream.
  - **CUDA and HIP.** An object that belongs to one GPU has to select it in every method and on every path, because the
    caller, or a new thread, may have another one current. A launch into another device's stream fails.
  - A query about device 0 gives the limits of that GPU, whichever one does the work.
  - A function that switches the device and puts the caller's back has to do so on every way out.
why_hidden: |
  With one GPU, or one process for each GPU that selects it at start-up, the current device is always the right one.
symptoms:
  - An illegal memory access or zeros only when the tensors are on cuda:1 or any GPU but the first.
  - A model works on a single GPU and fails on multi-GPU, with a device map, model parallelism or DataParallel.
  - Every process allocates memory, or creates a context, on GPU 0.
errors:
  - invalid resource handle
  - cudaErrorInvalidResourceHandle
  - "returned error 400: Invalid handle"
  - invalid device ordinal
  - invalid device context
  - at least two devices, cuda … and cuda
  - is on cuda … different from other tensors on cuda
  - peer access … has not been enabled
  - Pointer argument … cannot be accessed from Triton
  - an illegal memory access was encountered
  - CUDA_ERROR_INVALID_HANDLE
  - CUDA_ERROR_INVALID_CONTEXT
  - context is destroyed
confirm: |
  On a machine with two GPUs, leave device 0 current and pass data that lives on device 1. If the fault goes away when
  device 1 is selected first, the guard is missing.
remedies:
  - title: A scoped guard at the top of the entry point
    when: The function takes tensors. Write `const at::cuda::OptionalCUDAGuard guard(device_of(x));` before taking the stream.
  - title: "`with torch.cuda.device(x.device)` around the launch"
    when: Python code launches a Triton kernel.
  - title: Select the object's device in each method
    when: A class owns memory or streams on one GPU. Select it above any branch, and restore the caller's device afterwards.
references:
  - title: PyTorch C++ API, CUDA guards
    url: https://docs.pytorch.org/cppdocs/api/cuda/guards.html
  - title: PyTorch C++ API, getCurrentCUDAStream
    url: https://docs.pytorch.org/cppdocs/api/function_namespacec10_1_1cuda_1afdfc15ae8c611b7880f7933555b77daa.html
