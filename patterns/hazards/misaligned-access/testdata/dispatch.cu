void scale(float* x, int n) {
  if (n % 4 == 0) {
    scale_vec4<<<1, 256>>>(x, n / 4);  // want low "by a size alone"
  } else {
    scale_plain<<<1, 256>>>(x, n);
  }
}
