#version 450
layout(local_size_x = 256) in;
layout(binding = 0) buffer Data { uint a[]; };
shared uint unset[256];  // want high "`unset` holds garbage"
shared uint cleared[256];
void main() {
  uint t = gl_LocalInvocationIndex;
  cleared[t] = 0u;
  barrier();
  atomicAdd(unset[a[t] & 255u], 1u);
  atomicAdd(cleared[a[t] & 255u], 1u);
  barrier();
  a[t] = unset[t] + cleared[t];
}
