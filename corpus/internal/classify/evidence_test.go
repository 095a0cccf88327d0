package classify

import (
	"slices"
	"strings"
	"testing"
)

func host(body string) string { return "void f() {\n" + body + "\n}" }

func says(v Verdict, text string) bool {
	return slices.ContainsFunc(v.Reasons, func(r Reason) bool { return strings.Contains(r.Text, text) })
}

// Each change is kept and has its evidence, and its near twin is not kept and lacks it.
func TestEvidenceTellsAFixFromItsTwin(t *testing.T) {
	type commit struct{ message, hunk string }
	const loop = "\ndo i = 1, n\nend do"
	for _, c := range []struct {
		evidence, name string
		fix, twin      commit
	}{
		{"alters an offloading directive", "s.F90",
			commit{"Fix the OpenACC sweep", "-!$acc parallel loop gang\n+!$acc parallel loop vector" + loop},
			commit{"Fix the OpenACC sweep\nIt did not compile.", "-!$acc parallel loop gang\n+!$acc parallel loop vector" + loop}},
		{"alters a use of the GPU", "h.cu",
			commit{"Fix the CUDA smoother", host("-smooth(d_old);\n+smooth(d_new);")},
			commit{"Fix the CUDA smoother", host("-smooth(alpha);\n+smooth(beta);")}},
		{"alters a use of the GPU", "h.cu",
			commit{"Fix the CUDA smoother", host("-smooth(d_old);\n+smooth(d_new);")},
			commit{"Avoid the old field in the CUDA smoother", host("-smooth(d_old);\n+smooth(d_new);")}},
		{"corrects what a thread accesses", "k.cu",
			commit{"Fix a bug in the shift", kernel("-a[i + n] = 1;\n+a[i + m] = 1;")},
			commit{"Fix a bug in the shift", kernel("-a[i] = n;\n+a[i] = m;")}},
		{"a GPU run that went wrong", "h.cu",
			commit{"Fix a crash on the GPU", host("-use(alpha);\n+use(beta);")},
			commit{"Fix a crash of the GPU compiler", host("-use(alpha);\n+use(beta);")}},
		{"the text speaks of a failure", "k.cu",
			commit{"Rework the edge\nIt gave an illegal address.", kernel("-a[i + n] = 1;\n+a[i + m] = 1;")},
			commit{"Rework the edge\nIt gave an odd picture.", kernel("-a[i + n] = 1;\n+a[i + m] = 1;")}},
		{"repairs what the title speaks of", "h.cu",
			commit{"Fix a leak", host("use(w);\n+Tensor_(release)(pool, w);")},
			commit{"Fix a leak", host("use(w);\n+free(w);")}},
		{"a case that needs care", "h.cu",
			commit{"Handle empty batches", host("-prepare(1);\n+if (n == 0) return;\nk<<<n, 32>>>();")},
			commit{"Rework batches", host("-prepare(1);\n+if (n == 0) return;\nk<<<n, 32>>>();")}},
		{"a new comment says", "k.cu",
			commit{"Fix the bounds on the GPU", kernel("-use(a, n);\n+use(a, m); // n is past the end")},
			commit{"Fix the bounds on the GPU", kernel("-use(a, n);\n+use(a, m); // m is the mass")}},
		{"other work too", "k.cu",
			commit{"Fix the kernel's edge and tidy it", kernel("-a[i] = 0;\n+if (i < n) a[i] = 0;")},
			commit{"Tidy the fix of the edge", kernel("-a[i] = 0;\n+if (i < n) a[i] = 0;")}},
	} {
		for want, change := range map[bool]commit{true: c.fix, false: c.twin} {
			if v := Judge(Read(change.message), fileOf(c.name, change.hunk)); v.IsFix() != want || says(v, c.evidence) != want {
				t.Errorf("%s: want %t for %q, have %+v", c.evidence, want, change.message, v)
			}
		}
	}
}

func TestRepairs(t *testing.T) {
	const triton = "@triton.jit\ndef k(p, n):\n    i = tl.program_id(0)\n"
	for _, c := range []struct{ hazard, repair, name, hunk string }{
		{"index-overflow", "widens a product or an index to 64 bits", "h.cu", host("-int cells = count();\n+size_t cells = count();")},
		{"index-overflow", "widens a product or an index to 64 bits", "s.F90", "-cells = nx * ny\n+cells = int(nx, 8) * ny"},
		{"index-overflow", "", "s.F90", "-cells = nx * ny\n+cells = nx * ny * 8"},
		{"missing-bounds-guard", "clamps an index", "k.cu", kernel("-use(a[i]);\n+use(a[min(i, last)]);")},
		{"missing-bounds-guard", "masks an access", "k.py", triton + "-    edge_mask = rows\n+    edge_mask = rows & cols"},
		{"missing-data-movement", "copies data between host and device", "s.F90", "rho = 0\n+rho_d(:) = rho(:)"},
		{"missing-data-movement", "", "s.F90", "rho = 0\n+rho_d = tau_d"},
		{"host-memory-on-device", "uses the device's copy", "k.cu", kernel("-use(heat.host(i));\n+use(heat(i));")},
		{"copy-size-mismatch", "changes the size or direction of a transfer", "h.cu", host("-upload(rows, n);\n+upload(rows, m);")},
		{"copy-size-mismatch", "", "h.cu", host("-memcpy(a, b, n * sizeof(T));\n+memcpy((void*)a, b, n * sizeof(T));")},
		{"mismatched-free", "releases a resource", "h.cu", host("-pool_free(w);\nuse(a);\nuse(b);\n+pool_free(w);")},
		{"launch-config", "changes the shape of a launch", "h.cu", host("-n_blocks_x = cols / 16;\n+n_blocks_x = rows / 16;")},
		{"wrong-device", "", "s.F90", "-use openacc, only: acc_init\n+use openacc, only: acc_init, &\n+acc_set_device_num"},
	} {
		if _, repair := Cause(c.hazard, fileOf(c.name, c.hunk)); repair != c.repair {
			t.Errorf("%s: have %q, want %q", c.hunk, repair, c.repair)
		}
	}
}

func TestWhatOnlyTheCompilerSeesCountsAgainst(t *testing.T) {
	for _, hunk := range []string{"-int j = i;\n+const int j = i;", "+#ifdef WITH_HALO\nuse(i);\n+#endif"} {
		if v := Judge(Read("Fix a bug in the kernel"), fileOf("k.cu", kernel(hunk))); v.IsFix() || !says(v, "for the compiler alone") {
			t.Errorf("%s: have %+v", hunk, v)
		}
	}
}

func TestARepeatedRepairCountsOnce(t *testing.T) {
	hunk := strings.Repeat("use(i);\n-use(a[i]);\n+use(i < n ? a[i] : 0);\n", 30)
	if v := Judge(Read("Fix the edge"), fileOf("k.cu", kernel(hunk))); !says(v, "the change is small") {
		t.Errorf("have %+v", v)
	}
}

func TestAKernelInAPythonStringIsDeviceCode(t *testing.T) {
	hunk := "import cupy\nWALK = r'''\nint j = next[i];\n+if (j == -1) return;\n'''"
	if v := Judge(Read("Fix the walk"), fileOf("k.py", hunk)); !says(v, "is in device code") {
		t.Errorf("have %+v", v)
	}
}

func TestAHazardsWordWidensTheBudget(t *testing.T) {
	for wide, narrow := range map[string]string{
		"Fix a leak":                "Fix a slip",
		"Cap the grid on ROCm":      "Cap the grid",
		"Make the input contiguous": "Optimise contiguous input",
	} {
		if a, b := Read(wide).Budget(), Read(narrow).Budget(); a.Files <= b.Files {
			t.Errorf("%q has %v, and %q has %v", wide, a, narrow, b)
		}
	}
}
