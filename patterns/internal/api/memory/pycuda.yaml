# PyCUDA's driver interface. A copy takes its size from the array of the host.
model: pycuda
languages: [python]
api:
  - names: [driver.mem_alloc]
    params: [bytes]
    does: [{do: alloc, bytes: bytes, space: device, how: container, unset: true}]
  - {names: ["gpuarray.empty{,_like}"], does: [{do: alloc, how: container, unset: true}]}
  - names: ["driver.pagelocked_{empty,zeros}"]
    params: [shape, dtype]
    does: &pinned [{do: alloc, space: pinned, how: container}]
    is: [makes-array]
  - {names: ["driver.pagelocked_{empty,zeros}_like"], params: [like], does: *pinned, is: [makes-array]}
  - names: ["driver.managed_{empty,zeros}"]
    params: [shape, dtype]
    does: &managed [{do: alloc, space: managed, how: container}]
    is: [makes-array]
  - {names: ["driver.managed_{empty,zeros}_like"], params: [like], does: *managed, is: [makes-array]}
  - names: [driver.memcpy_htod]
    params: [dest, src]
    does: [{do: copy, to: dest, from: src, direction: to-device, timing: blocking}]
  - names: [driver.memcpy_dtoh]
    params: [dest, src]
    does: [{do: copy, to: dest, from: src, direction: to-host, timing: blocking}]
  - names: [driver.memcpy_htod_async]
    params: [dest, src, stream]
    does: [{do: copy, to: dest, from: src, direction: to-device, on: stream, timing: queued}]
  - names: [driver.memcpy_dtoh_async]
    params: [dest, src, stream]
    does: [{do: copy, to: dest, from: src, direction: to-host, on: stream, timing: queued}]
  - names: ["driver.memcpy_dtod{,_async}"]
    params: [dest, src, size, stream]
    does: [{do: copy, to: dest, from: src, bytes: size, direction: within-device, on: stream, timing: queued}]
  - names: ["driver.memset_d{8,16,32}{,_async}"]
    params: [dest, data, count, stream]
    does: [{do: copy, to: dest, value: data, on: stream, timing: queued}]
  - {names: [driver.Stream], is: [queue]}
  - {names: [driver.Event], is: [event]}
  - {names: [.wait_for_event], params: [event], does: [{do: wait, on: self, event: event, how: orders}]}
  - {names: [.is_done], args: [0], with: pycuda, does: [{do: wait, on: self, how: polls}]}
