package main

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"kb/cmd/kb/internal/check"
	"kb/index"
)

const juliaKernel = "function f!(a)\n    a[threadIdx().x] = 1\n    return nothing\nend\n"

func TestMatchGivesNoFalseAllClear(t *testing.T) {
	data := t.TempDir()
	for _, c := range []struct {
		stdin, args string
		want        []string
	}{
		{juliaKernel, "", []string{"Not checked\n", "looks like Julia"}},
		{"do i = 1, n\n  a(i) = 0\nend do\n", "--lang cpp", []string{"Not checked\n", "looks like Fortran"}},
		{"CUDA error: invalid device ordinal", "", []string{"searched as a log", "Hazards that fit", "wrong-device"}},
		{"RuntimeError: CUDA out of memory.", "", []string{"searched as a log", "knows no hazard", "memory is full"}},
		{"Why does my block reduction hang?", "", []string{"searched as text", "divergent-collective", "Fixes found"}},
	} {
		out, err := runQuery(t, data, c.stdin, strings.Fields("match - "+c.args)...)
		flat := strings.Join(strings.Fields(out), " ")
		missing := func(want string) bool { return !strings.Contains(out, want) && !strings.Contains(flat, want) }
		if err != nil || slices.ContainsFunc(c.want, missing) || strings.Contains(out, "No known hazard") {
			t.Errorf("%q: %v, want %q in\n%s", c.stdin, err, c.want, out)
		}
	}
}

func TestMatchChecksTheFilesThatALogNames(t *testing.T) {
	p := newLintProject(t, map[string]string{
		"src/a/step.cu": allocatingKernel, "src/b/step.cu": "\n" + allocatingKernel, "only.cu": allocatingKernel,
	})
	for place, want := range map[string]string{
		"src/a/step.cu:2": "src/a/step.cu", "/ci/work/b/step.cu:3": "src/b/step.cu", `C:\ci\only.cu(2)`: "only.cu",
		"step.cu:2": "", "src/a/step.cu:40": "", "absent.cu:2": "",
	} {
		out, err := runQuery(t, p.data, "=========     at f() in "+place, "match", "-", "--format", "json")
		var result index.MatchResult
		if err != nil || json.Unmarshal([]byte(out), &result) != nil {
			t.Fatal(err, out)
		}
		if want == "" && len(result.Findings) > 0 ||
			want != "" && (len(result.Findings) != 1 || result.Findings[0].LoggedFile != want ||
				!result.Findings[0].Logged) {
			t.Errorf("%s: have %+v", place, result.Findings)
		}
	}
	out, err := runQuery(t, p.data, "only.cu:2:3: error: no good", "match", "-")
	if err != nil || !strings.Contains(out, "only.cu, line 2: device-allocation") ||
		!strings.Contains(out, "new int[n]") || strings.Contains(out, "Not checked") {
		t.Errorf("%v\n%s", err, out)
	}
}

func TestMatchSaysWhatItTakes(t *testing.T) {
	for _, args := range [][]string{{"match"}, {"match", "a.cu", "b.cu"}} {
		if _, err := runQuery(t, t.TempDir(), "", args...); err == nil || !strings.Contains(err.Error(), "name one file") {
			t.Errorf("%q: %v", args, err)
		}
	}
}

func TestCheckReadsNotebooks(t *testing.T) {
	const cell = `{"cells": [{"cell_type": "code", "source": [~"%%cuda\n",~"__global__ void k(int n) { int* p = new int[n]; }"~]}]}`
	p := newLintProject(t, map[string]string{
		"a.ipynb": strings.ReplaceAll(cell, "~", "\n"), "packed.ipynb": strings.ReplaceAll(cell, "~", ""),
		".ipynb_checkpoints/a-checkpoint.ipynb": strings.ReplaceAll(cell, "~", "\n"),
	})
	if report := p.expect("a.ipynb:3"); len(report.Skipped) != 1 || report.Skipped[0].Path != "packed.ipynb" {
		t.Errorf("skipped %v", report.Skipped)
	}
}

func TestCheckCountsTheGPUCodeThatItCannotRead(t *testing.T) {
	p := newLintProject(t, map[string]string{
		"ok.cu": "int x;\n", "jl/gpu.jl": juliaKernel, "jl/plot.jl": "plot(x)\n", "k.ptx": ".version 8.0\n",
		"sim.py": "@ti.kernel\ndef f():\n    x[0] = 1\n", "CMakeLists.txt": "project(x)\n",
	})
	want := []check.Unread{
		{Path: "jl/gpu.jl", Language: "Julia"}, {Path: "k.ptx", Language: "PTX"}, {Path: "sim.py", Language: "Taichi"},
	}
	for _, run := range []string{"first", "cached"} {
		if report := p.expect(""); !slices.Equal(report.Unread, want) || len(report.Skipped) > 0 {
			t.Errorf("%s run: unread %v, skipped %v", run, report.Unread, report.Skipped)
		}
	}
	if _, log, _ := p.run(); !strings.Contains(log, "Julia in 1 file, PTX in 1 file, Taichi in 1 file") {
		t.Errorf("the summary is %q", log)
	}
	if _, log, _ := p.run("-v"); !strings.Contains(log, "k.ptx: note: not checked: PTX") {
		t.Errorf("-v gives %q", log)
	}
	p.expectError("no file could be checked", "jl")
	p.expectError("no file could be checked", "CMakeLists.txt")
}

func TestKernelStringOutOfSightGetsNoAllClear(t *testing.T) {
	p := newLintProject(t, map[string]string{
		"hidden.py": "import cupy\n\nk = cupy.RawKernel(source, 'k')\nk((1,), (32,), (a,))\n",
		"shown.py":  "import cupy\n\nk = cupy.RawKernel('extern \"C\" __global__ void k() {}', 'k')\n",
	})
	if unread := p.expect("").Unread; len(unread) != 1 || unread[0].Path != "hidden.py" {
		t.Errorf("got %+v", unread)
	}
}
