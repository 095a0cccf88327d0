package classify

import (
	"slices"
	"strings"
	"testing"

	"kb/corpus/internal/diff"
	"kb/patterns"
)

// fileOf takes the lines of a hunk, where those of context need no space before them.
func fileOf(name, hunk string) []File {
	lines := diff.Lines(hunk)
	for i, line := range lines {
		if !strings.HasPrefix(line, "+") && !strings.HasPrefix(line, "-") {
			lines[i] = " " + line
		}
	}
	f := File{Path: name, Language: patterns.LanguageOfPath(name), Diff: diff.FromHunks(diff.Hunk{Text: diff.Join(lines)})}
	f.Parsed = func() [2]*patterns.Source {
		before, _ := patterns.Parse(diff.Join(f.Old), f.Language)
		after, _ := patterns.Parse(diff.Join(f.New), f.Language)
		return [2]*patterns.Source{before, after}
	}
	return []File{f}
}

func kernel(body string) string {
	return "__global__ void k(float* a, int n) {\nint i = threadIdx.x;\n" + body + "\n}"
}

func TestScreen(t *testing.T) {
	for _, c := range []struct{ want, message, name, hunk string }{
		{"missing-barrier", "Update the kernel", "k.cu", kernel("a[i] = 1;\n+__syncthreads();\nuse(a[0]);")},
		{"racy-accumulation", "Fix the sum", "k.cu", kernel("-a[0] += i;\n+atomicAdd(a, i);")},
		{"racy-accumulation", "fix acc", "s.F90", "!$acc parallel loop &\n!$acc reduction(+: s, &\n-!$acc t)\n+!$acc t, u)\ndo i = 1, n\nend do"},
		{"divergent-collective", "Fix a hang", "k.cu", kernel("-if (i >= n) return;\n__syncthreads();")},
		{"misaligned-access", "Fix a misaligned address", "k.cu", kernel("-__shared__ char s[64];\n+__shared__ alignas(16) char s[64];")},
		{"shared-memory-layout", "Fix the smem offset", "k.cu", kernel("extern __shared__ char s[];\n-use(s + n);\n+use(s + 4 * n);")},
		{"wrong-thread-index", "Fix the index", "k.cu", kernel("-a[blockIdx.x * gridDim.x + i] = 1;\n+a[blockIdx.x * blockDim.x + i] = 1;")},
		{"graph-capture-unsafe", "Fix graph capture", "h.cu", "void f() {\nk<<<1, 1, 0, s>>>();\n+cudaStreamIsCapturing(s, &status);\n}"},
		{"device-allocation", "Fix it", "k.cu", kernel("-float* row = new float[n];\n+float* row = a + i * n;\nrow[0] = 1;")},
		{"missing-host-sync", "Fix the total", "h.cpp", "void f() {\ncudaMemcpyAsync(&h, d, 4, kind, s);\n+cudaStreamSynchronize(s);\nprint(h);\n}"},
		{"this-capture", "Fix for GPUs", "h.cpp", "void S::f() {\n+auto gain = m_gain;\nKokkos::parallel_for(n, KOKKOS_LAMBDA(int i) {\n-a(i) = m_gain;\n+a(i) = gain;\n});\n}"},
		{"index-overflow", "Fix large inputs", "k.py", "@triton.jit\ndef k(p, stride):\n-    row = tl.program_id(0)\n+    row = tl.program_id(0).to(tl.int64)\n    tl.store(p + row * stride, 0)"},
		{"missing-barrier", "Update", "k.cl", "kernel void k(local int* s) {\ns[0] = 1;\n+barrier(CLK_LOCAL_MEM_FENCE);\n}"},
		{"missing-barrier", "Update", "k.metal", "kernel void k() {\n+threadgroup_barrier(mem_flags::mem_threadgroup);\n}"},
		{"missing-barrier", "Update", "k.hlsl", "void f() {\ns[0] = 1;\n+GroupMemoryBarrierWithGroupSync();\n}"},
		{"missing-barrier", "Update", "k.wgsl", "fn f() {\ns[0] = 1;\n+workgroupBarrier();\n}"},
		{"divergent-collective", "Fix a hang", "k.comp", "void main() {\n-if (gl_GlobalInvocationID.x >= n) return;\nbarrier();\n}"},
		{"racy-accumulation", "Fix the count", "k.hlsl", "void f() {\n-s[0] += 1;\n+InterlockedAdd(s[0], 1);\n}"},
		{"missing-private", "Fix the target loop", "s.F90",
			"-!$omp target teams loop private(a)\n+!$omp target teams loop\nx = 1\n-!$omp target teams loop\n+!$omp target teams loop private(b)"},
		{"mismatched-free", "Fix a leak", "h.cpp", "void f() {\nuse(plan);\n+hipfftDestroy(plan);\n}"},
		{"mismatched-free", "Fix a memory leak", "h.cu", "void f() {\nuse(w);\n+pool_free(w);\n}"},
		{"missing-data-movement", "Fix stale values on the GPU", "h.cpp", "void f() {\nKokkos::fence();\n+heat.sync_device();\n}"},
		{"device-memory-on-host", "Fix output for CUDA", "h.cpp", "void f() {\nKokkos::fence();\n-put(heat(i));\n+put(heat.host(i));\n}"},
		{"copy-size-mismatch", "Fix the CUDA upload", "h.cu", "void f() {\n-cudaMemcpy(h, d, n, kind);\n+cudaMemcpy(d, h, n, kind);\n}"},
		{"missing-bounds-guard", "Fix the kernel's edge", "k.cu", kernel("-if (i < n || j < m) a[i] = 0;\n+if (i < n && j < m) a[i] = 0;")},
		{"shared-memory-layout", "Fix doubles", "h.cu", "void f() {\n-k<<<1, n, n * sizeof(float)>>>();\n+k<<<1, n, n * sizeof(T)>>>();\n}"},
		{"sentinel-index", "Fix the kernel's walk", "k.cu", kernel("int j = next[i];\n+if (j == -1) return;\na[j] = 0;")},
		{"degenerate-normalizer", "Fix empty rows", "k.cu", kernel("-a[i] = top;\n+a[i] = isfinite(top) ? top : 0;")},
		{"degenerate-normalizer", "Fix NaN", "k.cu", kernel("-a[i] = a[i] / norm;\n+a[i] = a[i] / (norm + 1e-6f);")},
		{"missing-bounds-guard", "Fix the last tile's bounds", "k.py",
			"@triton.jit\ndef k(p, n):\n    row = tl.program_id(0)\n-    if row > n:\n+    if row >= n:\n        return"},
		{"wrong-device", "Fix the scratch tensor", "k.py",
			"import triton\n-y = torch.empty(n, device='cuda')\n+y = torch.empty(n, device=x.device)"},

		{"", "Fix a memory leak", "h.cpp", "void f() {\ncudaFree(p);\n+free(names);\n}"},
		{"", "Fix the order of messages", "h.cpp", "void f() {\ncudaFree(p);\n+MPI_Wait(&request, &status);\n}"},
		{"", "Fix a race in the comment", "k.cu", kernel("-// __syncthreads()\n+// atomicAdd")},
		{"", "Remove a barrier that is not needed", "k.cu", kernel("a[i] = 1;\n-__syncthreads();")},
		{"", "Fix the tracer's atomic weight", "k.cu", kernel("-a[i] = 12;\n+a[i] = 14;")},
		{"", "Fix a missing reduction", "s.F90", "-!$omp parallel do\n+!$omp parallel do reduction(+: s)\ndo i = 1, n\nend do"},
		{"", "Fix the output order", "h.cpp", "void f() {\ncudaFree(p);\n+MPI_Barrier(world);\n}"},
		{"", "Fix the memset", "h.cpp", "void f() {\ncudaFree(p);\n-memset(bins, 0, n);\n+memset(bins, 0, n * sizeof(int));\n}"},
		{"", "Fix a data race", "h.cpp", "void f() {\ncudaFree(p);\n-#pragma omp parallel\n+#pragma omp parallel firstprivate(dt)\ng(dt);\n}"},
		{"", "Port the sum to CUDA", "k.cu", "int x;\n+__global__ void k(float* a) {\n+atomicAdd(a, 1);\n+__syncthreads();\n+}"},
	} {
		verdict := Screen(Read(c.message), fileOf(c.name, c.hunk))
		hazards := Rank(verdict.Reasons)
		if verdict.IsFix() != (c.want != "") || c.want != "" && slices.Index(hazards, c.want) != 0 {
			t.Errorf("%s: want %q, have %+v", c.message, c.want, verdict)
		}
	}
}

// No cue spells these names: they count because the API model knows them.
func TestNamesComeFromTheAPIModel(t *testing.T) {
	for name, want := range map[string]string{"clFinish": "missing-host-sync", "cuCtxSetCurrent": "wrong-device"} {
		verdict := Judge(Read("Fix it"), fileOf("h.cu", "void f() {\nuse(q);\n+"+name+"(q);\nuse(q);\n}"))
		if r := verdict.Reasons[0]; r.Hazard != want || !strings.Contains(r.Text, "`"+strings.ToLower(name)+"`") {
			t.Errorf("%s: want %s, have %+v", name, want, verdict)
		}
	}
	for text, want := range map[string]bool{"rocprim::reduce(a)": true, "hipMalloc(&p, n)": true, "ship(a); chipMalloc(b)": false} {
		if HasGPUCode("h.cpp", text) != want {
			t.Errorf("%s: want %t", text, want)
		}
	}
}

func TestAVanishedFindingIsEvidence(t *testing.T) {
	verdict := Judge(Read("Rework"), fileOf("k.cu", kernel("-float* row = new float[n];\n+float* row = a;\nrow[i] = 1;")))
	if !slices.ContainsFunc(verdict.Reasons, func(r Reason) bool { return r.Hazard == "device-allocation" && strings.Contains(r.Text, "is gone") }) {
		t.Errorf("have %+v", verdict)
	}
}

func TestAFaultOfTheRulesCostsOnlyTheirEvidence(t *testing.T) {
	files := fileOf("k.cu", kernel("+__syncthreads();"))
	files[0].Parsed = func() [2]*patterns.Source { panic("odd file") }
	verdict := Screen(Read("Add a missing barrier"), files)
	if !verdict.IsFix() || !strings.HasPrefix(verdict.Reasons[0].Text, "the rules failed on this code: odd file (") {
		t.Errorf("have %+v", verdict)
	}
}

func TestAStrayWordLabelsNothing(t *testing.T) {
	if hazards := Rank(Judge(Read("Describe the host"), nil).Reasons); len(hazards) > 0 {
		t.Errorf("have %v", hazards)
	}
}

func TestPatterns(t *testing.T) {
	tokens := []string{"*", "sync", "syncs", "my_sync", "$sync", "$copyin::", "shfl_up_sync", "%map by sync"}
	for pattern, want := range map[string]string{
		"*": "*", "sync": "sync", "sync*": "sync syncs", "*sync": "sync my_sync shfl_up_sync", "*shfl*sync": "shfl_up_sync", "$copy*::": "$copyin::",
		"%map*": "%map by sync",
	} {
		matched := slices.DeleteFunc(slices.Clone(tokens), func(token string) bool { return !matches(pattern, token) })
		if have := strings.Join(matched, " "); have != want {
			t.Errorf("%s matches %q, want %q", pattern, have, want)
		}
	}
}

func TestCuesAreWellFormed(t *testing.T) {
	for _, hazard := range patterns.Hazards() {
		if cues().Hazards[hazard.Slug] == nil {
			t.Errorf("cues.yaml lacks %s", hazard.Slug)
		}
	}
	known := []string{}
	for _, shape := range shapes {
		known = append(known, shape.name)
	}
	for slug, hazard := range cues().Hazards {
		for _, phrase := range slices.Concat(hazard.Says, hazard.Hints, hazard.With.First, hazard.With.Second) {
			if len(phrase) <= startBytes || !strings.HasPrefix(wordsOf(phrase).text, phrase) {
				t.Errorf("%s: no message can hold %q", slug, phrase)
			}
		}
		for _, cue := range hazard.Diff {
			for _, pattern := range slices.Concat(cue.Gains, cue.Loses, cue.Moves, cue.Unless) {
				if pattern != strings.ToLower(pattern) || pattern[0] == '@' && !slices.Contains(known, pattern) {
					t.Errorf("%s: no token can match %q", slug, pattern)
				}
			}
		}
	}
}

// A role that the API model words differently would make its cue silently dead.
func TestCuesUseRolesThatTheModelGives(t *testing.T) {
	var roles []string
	for language, names := range map[patterns.Language]string{
		patterns.CPP: `__global__ __device__ KOKKOS_CLASS_LAMBDA __syncthreads __syncwarp grid_sync __threadfence
			__threadfence_block __shfl __shfl_sync __activemask threadIdx blockDim gridDim warpSize __shared__ __managed__
			__launch_bounds__ __CUDA_ARCH__ atomicAdd cuda::atomic cuda::atomic_ref memory_order_release cudaStream_t
			cudaDeviceSynchronize cudaStreamWaitEvent cudaMemcpy cudaMemcpyAsync cudaMemset cudaMemcpyHostToDevice
			cudaMemcpyDeviceToHost cudaMalloc cudaFree cudaFreeAsync cudaStreamDestroy cudaEventDestroy cublasDestroy
			cudaGetLastError checkCudaErrors cudaSetDevice cudaFuncSetAttribute cudaStreamIsCapturing
			cudaStreamCaptureModeRelaxed cudaGridDependencySynchronize __pipeline_wait_prior tma_store_wait warpgroup_wait
			tma_store_fence hipFree sycl::free acc_free omp_target_free Kokkos::parallel_for Kokkos::single parallel_reduce
			.mirror make_unique WithoutInitializing .sync_host RAJA::forall thrust::device_vector MFIter .elixir .CellSize
			The_Async_Arena PinnedVector Gpu::gpuStream .contiguous .is_contiguous Gpu::Device::warp_size
			malloc std::vector std::cout int64_t isinf INFINITY`,
		patterns.Fortran: `cudafor omp_target_alloc`,
		patterns.Python:  `tl.load cuda.jit RawKernel`,
	} {
		for name := range strings.FieldsSeq(names) {
			roles = append(roles, meaningOf(language, name).roles...)
		}
	}
	used := slices.Concat(cues().Launches, cues().Mechanics, waits, collectives, kernels)
	for _, set := range cues().GPURoles {
		used = append(used, set...)
	}
	for _, hazard := range cues().Hazards {
		for _, cue := range hazard.Diff {
			used = slices.Concat(used, cue.Gains, cue.Loses, cue.Moves, cue.Unless)
		}
	}
	for _, pattern := range used {
		if isRole(pattern) && (tokenSet{pattern}).find(roles, nil) == "" {
			t.Errorf("no name of this test has the role %q", pattern)
		}
	}
}
