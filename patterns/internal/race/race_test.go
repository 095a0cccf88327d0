package race_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"kb/patterns/internal/lower"
	"kb/patterns/internal/mem"
	"kb/patterns/internal/model"
	"kb/patterns/internal/race"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/sym"
	"kb/patterns/internal/syntax"
)

func racesOf(t *testing.T, language syntax.Language, text string) (races []*race.Race) {
	t.Helper()
	settings := sema.Context{Model: model.Builtin()}
	tree, err := syntax.Scan(text, language).Parse(context.Background(), settings.Build(language))
	if err != nil || len(tree.Unparsed) > 0 {
		t.Fatalf("cannot read %q: %v", text, err)
	}
	for _, f := range lower.File(sema.New(tree, settings), lower.Whole) {
		query := race.New(mem.New(sym.New(f)))
		for pattern := race.Unordered; pattern <= race.WorkVariable; pattern++ {
			races = append(races, query.Of(pattern)...)
		}
	}
	return races
}

func kinds(races []*race.Race) string {
	var all []string
	for _, r := range races {
		all = append(all, r.Kind)
	}
	slices.Sort(all)
	return strings.Join(slices.Compact(all), " ")
}

func kernel(body string) string {
	return `__global__ void k(float* g, const int* key, int n) {
  __shared__ float s[1024];
  int t = threadIdx.x, i = blockIdx.x * blockDim.x + t;
  float x = g[i];
` + strings.ReplaceAll(body, "; ", ";\n") + "\n}"
}

func TestKernels(t *testing.T) {
	for body, want := range map[string]string{
		"s[t] = x; x = s[t];":                            "",
		"s[t] = x; x = s[t + 32];":                       race.ReadAfterWrite,
		"s[t] = x; __syncthreads(); x = s[t + 32];":      "",
		"s[t] = x; __syncwarp(); x = s[t + 32];":         race.ReadAfterWrite,
		"s[t] = x; __syncwarp(); x = s[t ^ 1];":          "",
		"s[t] = x; x = s[t ^ 1];":                        race.NoWarpBarrier,
		"x = s[t + 1]; s[t] = x;":                        race.WriteAfterRead,
		"s[2 * t] = x; x = s[2 * t + 3];":                "",
		"s[t] = x; s[t + 40] = 0;":                       race.WriteAfterWrite,
		"s[t] = 0; s[t + 40] = 0;":                       "",
		"s[0] = n; x = s[0];":                            "",
		"if (t == 0) s[0] = x; else x = s[0];":           race.ReadAfterWrite,
		"if (n > 4) s[t] = x; if (n < 2) x = s[t + 32];": "",
		"if (t < 64) s[t] += s[t + 64];":                 "",
		"s[t] = x; x = s[key[i]];":                       race.ReadAfterWrite,
		"float* b = s + n; b[t] = x; x = s[t + 1];":      "",
		"g[0] += x;":             race.SameElement,
		"if (i == 0) g[0] += x;": "",
		"g[i] += x;":             "",
		"s[key[i]] += x;":        race.Scattered,
		"g[i] = g[i + 9];":       race.InPlace,
		"g[i] = g[i + n];":       "",
		"s[t] = x; __syncthreads(); x = s[0]; s[t + 512] = x;": "",

		"for (int p = 0;p < n;p++) { s[t] = x; __syncthreads(); x += s[0]; }":                  race.WriteAfterRead,
		"for (int p = 0;p < n;p++) { s[t] = x; __syncthreads(); x += s[0]; __syncthreads(); }": "",
		"for (int h = N / 2;h > 0;h /= 2) { if (t < h) s[t] += s[t + h]; __syncthreads(); }":   "",
		"for (int h = N / 2;h > 0;h /= 2) { if (t < h) s[t] += s[t + h]; }":                    race.WriteAfterRead,
	} {
		if got := kinds(racesOf(t, syntax.CPP, kernel(body))); got != want {
			t.Errorf("%s: got %q, want %q", body, got, want)
		}
	}
}

func TestDirectives(t *testing.T) {
	for _, test := range []struct{ directives, body, want string }{
		{"acc parallel loop", "s = s + a(i)", race.NoReduction},
		{"acc parallel loop reduction(+:s)", "s = s + a(i)", ""},
		{"acc parallel loop num_gangs(1) vector_length(1)", "s = s + a(i)", ""},
		{"acc serial loop", "s = s + a(i)", ""},
		{"acc kernels loop", "a(i) = a(i - 1)", ""},
		{"acc kernels loop independent", "a(i) = a(i - 1)", race.InPlace},
		{"acc parallel loop", "s = a(i); a(i) = s * s", ""},
		{"acc parallel loop copy(s)", "s = a(i); a(i) = s * s", race.NotPrivate},
		{"acc parallel loop", "w(1) = a(i); a(i) = w(1)", race.NotPrivate},
		{"acc parallel loop private(w)", "w(1) = a(i); a(i) = w(1)", ""},
		{"omp target teams distribute parallel do", "s = a(i); a(i) = s * s", race.NotPrivate},
		{"omp target teams distribute parallel do default(private)", "s = a(i); a(i) = s * s", ""},
		{"cuf kernel do <<<*, *>>>", "s = s + a(i)", ""},
	} {
		text := fmt.Sprintf("subroutine f(a, n)\ninteger :: n, i\nreal :: a(n), w(2), s\n!$%s\ndo i = 2, n\n%s\nend do\nend\n",
			test.directives, strings.ReplaceAll(test.body, "; ", "\n"))
		if got := kinds(racesOf(t, syntax.Fortran, text)); got != test.want {
			t.Errorf("%s: %s: got %q, want %q", test.directives, test.body, got, test.want)
		}
	}
}

func TestWitness(t *testing.T) {
	text := kernel("s[t] = x; x = s[t + 32];") + "\nvoid run(float* g) { k<<<1, 64>>>(g, 0, 0); }"
	races := racesOf(t, syntax.CPP, text)
	if len(races) != 1 || len(races[0].Doubted) > 0 {
		t.Fatalf("got %+v", races)
	}
	want := race.Witness{
		Text: "With 64 threads, thread 32 writes `s[32]`, which thread 0 reads.", Element: "s[32]",
		Accesses: [2]race.Meeting{
			{Thread: "thread 32", Action: "writes", Code: "s[t]", Line: 5},
			{Thread: "thread 0", Action: "reads", Code: "s[t + 32]", Line: 6},
		},
	}
	if got := *races[0].Witness; got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if small := racesOf(t, syntax.CPP, strings.Replace(text, "64>>>", "32>>>", 1)); len(small) > 0 {
		t.Errorf("a block of 32 threads has no thread 32, but got %s", small[0].Witness.Text)
	}
}
