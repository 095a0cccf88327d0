model: pytorch
languages: [python]
api:
  - {names: [.to], args: [2, 3], does: [{do: copy, to: result, from: self, timing: blocking}]}
conventions:
  - {names: [.query], args: [0], does: [{do: wait, event: self, how: polls}]}
  - names: ["torch.{empty,zeros,ones,full,rand,randn,randint}{,_like}", "torch.{arange,linspace,eye,tensor}",
      "torch.{matmul,mm,bmm}", ".new_{empty,zeros,ones,full}", .cuda]
    is: [gives-tensor]
