languages: [python]
shortened: {triton.language: tl, numpy: np}
api:
  - {names: [range, tl.range, tl.static_range], args: [1], params: [to], is: [counts]}
  - {names: [range, tl.range, tl.static_range], params: [from, to, step], is: [counts]}
  - {names: [len], is: [describes]}
conventions:
  - {names: [.append, .appendleft, .extend, .insert, .setdefault], is: [collects]}
  - {names: ["np.*"], is: [computes-on-host]}
