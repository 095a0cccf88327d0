# CuPy's arrays and streams. Its operations run on the current stream.
model: cupy
languages: [python]
api:
  - {names: ["cp.empty{,_like}"], does: [{do: alloc, how: container, unset: true}]}
  - {names: [cp.cuda.Stream], params: ["null", non_blocking], is: [queue]}
  - {names: [Stream.record], args: [0], does: [{do: record, on: self, event: result}]}
  - names: [Stream.record]
    args: [1]
    params: [event]
    does: [{do: record, on: self, event: event}]
    returns: {same: event}
  - {names: [cp.cuda.get_current_stream], is: [current-queue]}
conventions:
  - names: ["cp.{empty,zeros,ones,full}{,_like}", "cp.{array,asarray,arange,linspace,eye,matmul,dot}", "cp.random.*"]
    is: [gives-tensor]
  - {names: [cp.asnumpy], is: [fetches]}
  - {names: [.get], with: cupy, is: [fetches]}
