@group(0) @binding(0) var<storage, read_write> a: array<u32>;
var<workgroup> s: array<atomic<u32>, 256>;

@compute @workgroup_size(256)
fn early(@builtin(local_invocation_index) t: u32) {
  atomicAdd(&s[a[t] & 255u], 1u);  // want medium "no barrier between"
  a[t] = atomicLoad(&s[t]);
}

@compute @workgroup_size(256)
fn waited(@builtin(local_invocation_index) t: u32) {
  atomicAdd(&s[a[t] & 255u], 1u);
  workgroupBarrier();
  a[t] = atomicLoad(&s[t]);
}
