__constant__ float taps[16];

float* filter_taps() { return taps; }  // want low "`taps`"

void load_taps(const float* values) { cudaMemcpyToSymbol(taps, values, sizeof(taps)); }
