package lower

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/mem"
	"kb/patterns/internal/model"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/sym"
	"kb/patterns/internal/syntax"
)

func fileOf(t *testing.T, code string, language syntax.Language, headers ...*sema.Declarations) *sema.File {
	t.Helper()
	settings := sema.Context{Model: model.Builtin(), Headers: headers}
	tree, err := syntax.Scan(code, language).Parse(t.Context(), settings.Build(language))
	if err != nil {
		t.Fatal(err)
	}
	return sema.New(tree, settings)
}

// trace lists the accesses to elements and the barriers and waits of the last function, with their guards' lengths.
func trace(file *sema.File) string {
	functions := File(file, Whole)
	m := mem.New(sym.New(functions[len(functions)-1]))
	var steps []string
	for v := range m.All(ir.Load, ir.Store, ir.Atomic, ir.Barrier, ir.Wait) {
		step := v.Op.String()
		if v.Is(ir.Load, ir.Store, ir.Atomic) {
			at := m.At(v.Arg(0))
			if len(at.Subscripts) == 0 {
				continue
			}
			step += " " + at.Object.Name()
			for _, subscript := range at.Subscripts {
				step += "[" + subscript.String() + "]"
			}
		}
		steps = append(steps, step+strings.Repeat("?", v.Guard.Len()))
	}
	return strings.Join(steps, "; ")
}

func TestEverySpellingGivesTheSameStore(t *testing.T) {
	const head = "__global__ void k(float* a) { int t = threadIdx.x; "
	for name, code := range map[string]string{
		"plain":      head + "a[t + 2] = 1; }",
		"pointer":    head + "*(a + t + 2) = 1; }",
		"offset":     head + "float* p = &a[1]; p += t; p[1] = 1; }",
		"reference":  head + "float& r = a[2 + t]; r = 1; }",
		"constant":   "constexpr int two = 1 << 1;\n" + head + "a[t + two] = 1; }",
		"macro":      "#define AT(i) a[(i) + 2]\n" + head + "AT(t) = 1; }",
		"lambda":     head + "auto put = [&](int i) { a[i] = 1; }; put(t + 2); }",
		"helper":     "template <int N> __device__ void put(float* p, int i) { p[i + N] = 1; }\n" + head + "put<2>(a, t); }",
		"out":        "__device__ void next(int& i) { ++i; }\n" + head + "next(t); next(t); a[t] = 1; }",
		"struct":     "struct Job { float* out; int at; };\n" + head + "Job j{a, 2}; Job k = j; k.out[k.at + t] = 1; }",
		"accessor":   "struct V { float* p; __device__ float& operator()(int i) { return p[i + 2]; } };\n" + head + "V v{a}; v(t) = 1; }",
		"dead":       head + "if (sizeof(int) == 4) a[t + 2] = 1; else a[0] = 1; }",
		"both ways":  head + "int i; if (t) i = t + 2; else i = 2 + t; a[i] = 1; }",
		"once":       head + "do { a[t + 2] = 1; } while (0); }",
		"device arm": head + "\n#ifdef __CUDA_ARCH__\na[t + 2] = 1;\n#else\na[0] = 1;\n#endif\n}",
	} {
		if got, want := trace(fileOf(t, code, syntax.CPP)), "store a[2 + 1*threadIdx.x]"; got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func TestControlFlowAndLanguages(t *testing.T) {
	for _, c := range []struct {
		language   syntax.Language
		code, want string
	}{
		{syntax.CPP, "void f(int* a, int n) { if (n) a[0] = 1; else a[1] = 1; a[2] = 1; }", "store a[0]?; store a[1]?; store a[2]"},
		{syntax.CPP, "void f(int* a, int n) { if (n) return; a[0] = 1; }", "store a[0]?"},
		{syntax.CPP, "void f(int* a, int n) { switch (n) { case 1: a[0] = 1; break; default: n = 2; } a[1] = 1; }", "store a[0]?; store a[1]"},
		{syntax.CPP, "void f(int* a, int n) { for (int i = 1; i < n; i += 2) a[i] = 1; a[0] = 1; }", "store a[1 + 2*pass]?; store a[0]"},
		{syntax.CPP, "void f(int* a) {\n#if A\na[0] = 1;\n#else\na[1] = 1;\n#endif\na[2] = 1; }", "store a[0]?; store a[1]?; store a[2]"},
		{syntax.CPP, "void f(int* a, int n) {\n#pragma omp target teams distribute parallel for\nfor (int i = 0; i < n; i++)\n#pragma omp atomic\na[0] += a[i]; }", "load a[1*i]; atomic a[0]"},
		{syntax.Fortran, "subroutine s(a, n)\nreal :: a(n, 2)\ndo i = 2, n\na(i, 1) = 0\nend do\nend", "store a[2 + 1*pass][1]?"},
		{syntax.Python, "import triton.language as L\n@triton.jit\ndef k(x, n):\n    L.store(x + L.program_id(0), 1, mask=n > 0)", "store x[1*blockIdx.x]?"},
	} {
		if got := trace(fileOf(t, c.code, c.language)); got != c.want {
			t.Errorf("%s\ngot %q, want %q", c.code, got, c.want)
		}
	}
}

func TestHeadersGiveConstantsAndSummaries(t *testing.T) {
	header := Export(fileOf(t, "constexpr int side = 4 * 4;\n__device__ void meet() { __syncthreads(); }", syntax.CPP))
	file := fileOf(t, "__global__ void k(int* a) { meet(); a[side] = 1; }", syntax.CPP, header)
	if got, want := trace(file), "barrier; store a[16]"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestLaunchGivesTheKernelItsShape(t *testing.T) {
	code := "__global__ void k(int* a) { a[threadIdx.y] = 1; }\nvoid f(int* a) { dim3 b(8, 4); k<<<1, b>>>(a); }"
	functions := File(fileOf(t, code, syntax.CPP), Whole)
	if len(functions) != 2 {
		t.Fatalf("%d functions: the kernel should be lowered at its launch only", len(functions))
	}
	axes := functions[1].Regions[0].Axes
	i := slices.IndexFunc(axes, func(a *ir.Axis) bool { return a.Name == "threadIdx.y" })
	if extent, known := axes[i].To.Constant(); !known || extent != 4 {
		t.Errorf("threadIdx.y runs to %v, want 4", axes[i].To)
	}
}

func TestFixturesLowerToWellFormedFunctions(t *testing.T) {
	names, err := filepath.Glob("../../hazards/*/testdata/*")
	if err != nil || len(names) == 0 {
		t.Fatalf("no fixtures (%v)", err)
	}
	for _, name := range names {
		code, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, f := range File(fileOf(t, string(code), syntax.LanguageOfPath(name)), Whole) {
			if err := f.Check(); err != nil {
				t.Errorf("%s:%d: %v", name, f.Node.Line(), err)
			}
		}
	}
}

func TestChainsOfHostCallsDoNotMultiply(t *testing.T) {
	code := "void f0(float* p) { p[0] = p[1] + p[2]; }\n"
	for _, step := range []string{"f1 f0", "f2 f1", "f3 f2", "f4 f3", "f5 f4"} {
		caller, callee, _ := strings.Cut(step, " ")
		code += "void " + caller + "(float* p) { " + strings.Repeat(callee+"(p); ", 4) + "}\n"
	}
	for _, f := range File(fileOf(t, code, syntax.CPP), Whole) {
		if len(f.Values) > 5*maxHostValues {
			t.Errorf("%s has %d values", f.Node.Text, len(f.Values))
		}
	}
}
