languages: [fortran]
api:
  - {names: [integer], number: {kind: signed, bytes: 4}}
  - {names: [real], number: {kind: float, bytes: 4}}
  - {names: [double precision, doubleprecision], number: {kind: float, bytes: 8}}
  - {names: [complex], number: {kind: complex, bytes: 8}}
  - {names: [double complex], number: {kind: complex, bytes: 16}}
  # Kinds.
  - {names: [int32, c_int, c_int32_t, real32, c_float], number: {bytes: 4}}
  - {names: [int64, c_int64_t, c_size_t, c_long, c_long_long, c_intptr_t, real64, c_double], number: {bytes: 8}}
  - {names: [int], params: [value, kind], returns: {operator: convert, type: integer}}
  - {names: [real], params: [value, kind], returns: {operator: convert, type: real}}
  - {names: [dble], returns: {operator: convert, type: double precision}}
  - {names: [mod, modulo], returns: {operator: "%"}}
  - {names: [iand], returns: {operator: "&"}}
  - {names: [ior], returns: {operator: "|"}}
  - {names: [ieor], returns: {operator: "^"}}
  - {names: [sizeof, c_sizeof], returns: {operator: sizeof}}
  - {names: [c_loc, c_devloc, loc], params: [array], returns: {view: array}}
  - {names: [size], returns: {type: integer}, is: [describes]}
  - {names: [shape, lbound, ubound, allocated, associated, present, kind, len, storage_size, is_contiguous], is: [describes]}
  - {names: [epsilon, huge, tiny, bit_size], is: [describes]}
  - {names: [stop], is: [no-return]}
  - {names: [_OPENACC], is: [gpu-build-macro]}
conventions:
  - {names: ["*use_{gpu,cuda,hip}"], is: [gpu-build-macro]}
