package check

import (
	"os"
	"path/filepath"
	"testing"

	"kb/patterns"
)

func TestWhatEveryCallerDoesCounts(t *testing.T) {
	const (
		launcher = `void scale(at::Tensor x) {
  TORCH_CHECK(x.is_cuda());
  times<<<1, 32, 0, at::cuda::getCurrentCUDAStream()>>>(x.stride(0));
}`
		fetcher = `void fetch(float* total, const float* d_sum) {
  cudaMemcpyAsync(total, d_sum, sizeof(float), cudaMemcpyDeviceToHost, work);
}`
		declared = "void scale(at::Tensor x);\nvoid fetch(float* total, const float* d_sum);\n"
		guard    = "at::cuda::CUDAGuard guard(x.device());"
		guarded  = "void run(at::Tensor x) { " + guard + " scale(x); }\n"
	)
	for name, c := range map[string]struct {
		callee, callers string
		want            int
	}{
		"no caller":        {launcher, "", 1},
		"guarded":          {launcher, guarded, 0},
		"guarded above":    {launcher, "void mid(at::Tensor x) { scale(x); }\nvoid top(at::Tensor x) { " + guard + " mid(x); }", 0},
		"one is unguarded": {launcher, guarded + "void bare(at::Tensor x) { scale(x); }", 1},
		"guard has ended":  {launcher, "void run(at::Tensor x) { { " + guard + " } scale(x); }", 1},
		"bound too":        {launcher, guarded + `void bind(Module& m) { m.def("scale", &scale); }`, 1},
		"waits":            {fetcher, "void run(float* t, float* d) { fetch(t, d); cudaDeviceSynchronize(); show(t[0]); }", 0},
		"waits too late":   {fetcher, "void run(float* t, float* d) { fetch(t, d); show(t[0]); cudaDeviceSynchronize(); }", 1},
	} {
		t.Run(name, func(t *testing.T) {
			root := t.TempDir()
			for file, text := range map[string]string{"callee.cu": c.callee, "callers.cpp": declared + c.callers} {
				if err := os.WriteFile(filepath.Join(root, file), []byte(text+"\n"), 0o600); err != nil {
					t.Fatal(err)
				}
			}
			options := Options{Config: Config{Confidence: patterns.Medium}, Root: root, CacheDir: t.TempDir(),
				Paths: []string{filepath.Join(root, "callee.cu")}}
			for _, pass := range []string{"fresh", "cached"} {
				if report, err := Run(t.Context(), options); err != nil || len(report.Findings) != c.want {
					t.Errorf("the %s run gave %v and %d findings, want %d", pass, err, len(report.Findings), c.want)
				}
			}
			careless := declared + "void late(at::Tensor x, float* t, float* d) { scale(x); fetch(t, d); show(t[0]); }\n"
			if err := os.WriteFile(filepath.Join(root, "late.cpp"), []byte(careless), 0o600); err != nil {
				t.Fatal(err)
			}
			if report, err := Run(t.Context(), options); err != nil || len(report.Findings) != 1 {
				t.Errorf("with a new careless caller, the cached run gave %v and %d findings", err, len(report.Findings))
			}
		})
	}
}
