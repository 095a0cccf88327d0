languages: [python]
api:
  - {names: [triton.jit], runs: kernel}
  - {names: [sys.exit, os._exit, os.abort], is: [no-return]}
  - {names: [tl.static_assert, tl.device_assert, torch._check, torch._assert], is: [asserts]}
  - names: ["torch.{cuda,xpu}.{device,device_of,set_device,_DeviceGuard}", torch.accelerator.set_device_index,
      torch.accelerator.device_index]
    is: [selects-device]
  - {names: ['"cuda"', "'cuda'", '"cuda:0"', "'cuda:0'"], is: [on-current-device]}
conventions:
  - {names: ["torch.*", "np.*"], is: [host-only]}
  - {names: [.set_device, .device_of, "*_guard", "{,.}*device_{context,ctx}*"], is: [selects-device]}
  - {names: [.device], args: [1], is: [selects-device, scoped]}
