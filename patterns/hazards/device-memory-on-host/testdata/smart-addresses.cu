int count_ones(thrust::device_ptr<int> flags, int n) { return thrust::count(&flags[0], &flags[n], 1); }
