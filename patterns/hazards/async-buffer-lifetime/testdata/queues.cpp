sycl::event free_after_helper(sycl::queue& q, float* out, size_t n) {
  float* tmp = sycl::malloc_device<float>(n, q);
  sycl::event done = reduce_rows(q, n, tmp, out);
  sycl::free(tmp, q);  // want medium "is freed while the call"
  return done;
}

sycl::event free_after_helper_fixed(sycl::queue& q, float* out, size_t n) {
  float* tmp = sycl::malloc_device<float>(n, q);
  sycl::event done = reduce_rows(q, n, tmp, out);
  done.wait();
  sycl::free(tmp, q);
  return done;
}
