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
