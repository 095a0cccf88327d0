__kernel void early(__global float* a, __global float* o) {
  __local float s[64];
  event_t e = async_work_group_copy(s, a, 64, 0);
  o[get_global_id(0)] = s[get_local_id(0)];  // want high "nothing has waited for it"
}

__kernel void waited(__global float* a, __global float* o) {
  __local float s[64];
  event_t e = async_work_group_copy(s, a, 64, 0);
  wait_group_events(1, &e);
  o[get_global_id(0)] = s[get_local_id(0)];
}
