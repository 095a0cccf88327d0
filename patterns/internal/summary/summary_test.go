package summary_test

import (
	"fmt"
	"strings"
	"testing"

	"kb/patterns/internal/analysis"
	"kb/patterns/internal/model"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/summary"
	"kb/patterns/internal/syntax"
)

func TestOf(t *testing.T) {
	for _, c := range []struct{ name, body, want string }{
		{"nothing", "int n = 1;", ""},
		{"host store", "a[0] = 1;", "copy to=p0"},
		{"download", "cudaMemcpyAsync(a, b, 4, cudaMemcpyDeviceToHost, s);", "copy to=p0 from=p1 on=p2 queued"},
		{"copy into a field", "cudaMemcpyAsync(((Plan*)a)->data, b, 4, cudaMemcpyDeviceToHost, s);", "copy from=p1 on=p2 queued"},
		{"kernel out of sight", "k<<<1, 1, 0, s>>>(a, b);", "copy to=p0 on=p2 queued; copy from=p1 on=p2 queued"},
		{"kernel and wait", "k<<<1, 1, 0, s>>>(a); cudaStreamSynchronize(s);", "copy to=p0 on=p2 queued; wait on=p2"},
		{"stream of its own", "cudaStreamSynchronize(own());", "wait"},
		{"order of other streams", "cudaStreamWaitEvent(own(), e);", ""},
		{"callee named like a wait", "wait_for_all();", "wait"},
	} {
		t.Run(c.name, func(t *testing.T) {
			context := sema.Context{Model: model.Builtin()}
			code := "void f(int* a, const int* b, cudaStream_t s) { " + c.body + " }"
			tree, err := syntax.Scan(code, syntax.CPP).Parse(t.Context(), context.Build(syntax.CPP))
			if err != nil {
				t.Fatal(err)
			}
			functions := analysis.New(tree, context).Functions()
			if got := effectsOf(summary.Of(functions[len(functions)-1].Memory)); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestWaitsAndReleases(t *testing.T) {
	var params, before, after []string
	for i := range 20 {
		params = append(params, fmt.Sprintf("int* a%d", i))
		before = append(before, fmt.Sprintf("a%d[0] = 0;", i))
		after = append(after, fmt.Sprintf("MPI_Send(a%d, 1, MPI_INT, 0, 0, comm);", i))
	}
	long := fmt.Sprintf("void f(%s) { %s cudaDeviceSynchronize(); %s }",
		strings.Join(params, ", "), strings.Join(before, " "), strings.Join(after, " "))
	for _, c := range []struct {
		code, effect string
		want         bool
	}{
		{long, "wait", true},
		{"void f(int* p) { cudaFree(p); }", "free to=p0", true},
		{"void f(int** p) { cudaFree(*p); }", "free to=p0", false},
	} {
		context := sema.Context{Model: model.Builtin()}
		tree, err := syntax.Scan(c.code, syntax.CPP).Parse(t.Context(), context.Build(syntax.CPP))
		if err != nil {
			t.Fatal(err)
		}
		functions := analysis.New(tree, context).Functions()
		if got := effectsOf(summary.Of(functions[len(functions)-1].Memory)); strings.Contains(got, c.effect) != c.want {
			t.Errorf("%s: got %q; want %q in it: %t", c.code, got, c.effect, c.want)
		}
	}
}

func TestViewThatAHelperReturns(t *testing.T) {
	for result, want := range map[string]model.Operand{"both.data()": "p0", "both.view<Kokkos::HostSpace>()": ""} {
		context := sema.Context{Model: model.Builtin()}
		code := "auto f(Kokkos::DualView<int*> both) { Kokkos::fence(); return " + result + "; }"
		tree, err := syntax.Scan(code, syntax.CPP).Parse(t.Context(), context.Build(syntax.CPP))
		if err != nil {
			t.Fatal(err)
		}
		functions := analysis.New(tree, context).Functions()
		if got := summary.Of(functions[len(functions)-1].Memory).Returns.View; got != want {
			t.Errorf("%s: got %q, want %q", result, got, want)
		}
	}
}

func effectsOf(entry *model.Entry) string {
	if entry == nil {
		return ""
	}
	var all []string
	for _, e := range entry.Does {
		text := fmt.Sprintf("%s to=%s from=%s on=%s %s", e.Do, e.To, e.From, e.On, e.Timing)
		all = append(all, strings.TrimSpace(strings.NewReplacer("to= ", "", "from= ", "", "on= ", "").Replace(text)))
	}
	return strings.Join(all, "; ")
}

func TestIndexThatAHelperReturns(t *testing.T) {
	for index, want := range map[string]model.Level{
		"threadIdx.x":                           model.Threads,
		"threadIdx.x + blockDim.x * blockIdx.x": model.Global,
		"threadIdx.y + blockDim.y * blockIdx.y": "",
		"threadIdx.x + 2 * blockIdx.x":          "",
	} {
		context := sema.Context{Model: model.Builtin()}
		code := "__device__ long own() { return " + index + "; }"
		tree, err := syntax.Scan(code, syntax.CPP).Parse(t.Context(), context.Build(syntax.CPP))
		if err != nil {
			t.Fatal(err)
		}
		functions := analysis.New(tree, context).Functions()
		var got model.Level
		if entry := summary.Of(functions[len(functions)-1].Memory); entry != nil {
			got = entry.Returns.Index
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", index, got, want)
		}
	}
}
