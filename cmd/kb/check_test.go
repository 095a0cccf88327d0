package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"kb/cmd/kb/internal/check"
)

const allocatingKernel = "__global__ void k(int n) {\n  int* p = new int[n];\n}\n"

// lintProject is a source tree that is the working directory of one test.
type lintProject struct {
	*testing.T
	data string
}

func newLintProject(t *testing.T, files map[string]string) lintProject {
	p := lintProject{t, t.TempDir()}
	t.Chdir(t.TempDir())
	for name, text := range files {
		p.write(name, text)
	}
	return p
}

func (p lintProject) write(name, text string) {
	p.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, []byte(text), 0o644)); err != nil {
		p.Fatal(err)
	}
}

func (p lintProject) git(args ...string) {
	p.Helper()
	if out, err := exec.Command("git", append([]string{"-c", "user.name=kb", "-c", "user.email=kb@example.com"}, args...)...).CombinedOutput(); err != nil {
		p.Fatalf("git %v: %v\n%s", args, err, out)
	}
}

func (p lintProject) run(args ...string) (stdout, stderr string, err error) {
	var out, log bytes.Buffer
	root := newRoot()
	root.SetArgs(append([]string{"check", "--data", p.data}, args...))
	root.SetOut(&out)
	root.SetErr(&log)
	err = root.ExecuteContext(p.Context())
	return out.String(), log.String(), err
}

// expect checks the places of the findings, and the exit status that goes with them.
func (p lintProject) expect(want string, args ...string) check.Report {
	p.Helper()
	out, log, err := p.run(append(args, "--format", "json")...)
	var report check.Report
	if json.Unmarshal([]byte(out), &report) != nil || errors.Is(err, errFindings) != (want != "") {
		p.Fatalf("kb check %v: %v\n%s%s", args, err, out, log)
	}
	var places []string
	for _, f := range report.Findings {
		places = append(places, fmt.Sprintf("%s:%d", f.Path, f.Line))
	}
	if slices.Sort(places); strings.Join(places, " ") != want {
		p.Errorf("kb check %v: got %q, want %q", args, places, want)
	}
	return report
}

func (p lintProject) expectError(want string, args ...string) {
	p.Helper()
	if _, _, err := p.run(args...); err == nil || !strings.Contains(err.Error(), want) {
		p.Errorf("kb check %v: got %v, want an error with %q", args, err, want)
	}
}

func TestCheckWalksATree(t *testing.T) {
	p := newLintProject(t, map[string]string{
		"src/a.cu": allocatingKernel, "src/b.H": allocatingKernel, "build/c.cu": allocatingKernel, "vendor/x/d.hip": allocatingKernel,
		"src/gen_1.cu": allocatingKernel, "src/gen_keep.cu": allocatingKernel, "notes.txt": allocatingKernel,
		".gitignore": "/build/\r\ngen_*\r\n", "src/.gitignore": "!gen_keep.cu\n", "src/blob.cu": "\x00\x01\x02\x00\x00", "src/empty.h": "",
		"src/odd.f90": "x = 1\nx = = 1\n",
	})
	if err := os.Symlink("..", "src/loop"); err != nil {
		t.Fatal(err)
	}
	report := p.expect("src/a.cu:2 src/b.H:2 src/gen_keep.cu:2", ".", "--exclude", "vendor")
	if report.Files != 5 || len(report.Skipped) != 1 || len(report.PartlyParsed) != 1 || len(report.Findings[0].Fixes) == 0 {
		t.Errorf("got %+v", report)
	}
	p.expect("build/c.cu:2", "build/c.cu", "vendor/x/d.hip", "--exclude", "vendor/")
	p.expect("", "src/a.cu", "--ignore", "device-allocation")
	p.expect("", "src/a.cu", "--select", "unsupported-atomic-type")
	p.expectError("nowhere does not exist", "nowhere")
	p.expectError("no file could be checked", "src/blob.cu")
	p.expectError(`unknown hazard "typo"`, "--select", "typo")
	p.expectError(`unknown target "tpu"`, "--target", "tpu")
}

func TestCheckSuppressions(t *testing.T) {
	p := newLintProject(t, map[string]string{"a.cu": `__global__ void k(int n) {
  int* p = new int[n];  // kb:ignore device-allocation the heap is raised at start
  // kb:ignore device-allocation one thread only
  int* q = new int[n];
  int* r = new int[n];  // kb:ignore device-allocation
  // kb:ignore unsupported-atomic-type only ints
  n = 0;
}`})
	report := p.expect("a.cu:5")
	if report.Suppressed != 2 || len(report.Warnings) != 2 || !strings.Contains(report.Warnings[1].Message, "unused") {
		t.Errorf("got %+v", report)
	}
}

func TestCheckBaselineSurvivesMovedLines(t *testing.T) {
	p := newLintProject(t, map[string]string{"a.cu": allocatingKernel, "b.cu": allocatingKernel})
	p.expect("", "--write-baseline")
	p.expect("", "a.cu", "--write-baseline")
	p.write("a.cu", "// moved\n\n"+strings.ReplaceAll(allocatingKernel, "  ", "\t"))
	p.expect("")
	p.write("b.cu", allocatingKernel+allocatingKernel)
	p.expect("b.cu:5")
	p.write("new.json", `{"version": 2}`)
	p.expectError("format version 2", "--baseline", "new.json")
}

// The text is a baseline of format 1, which every release must honour.
func TestCheckReadsBaselineFormat1(t *testing.T) {
	newLintProject(t, map[string]string{"a.cu": allocatingKernel, check.BaselineName: `{"version": 1, "findings": [
		{"path": "a.cu", "hazard": "device-allocation", "fingerprint": "3330f9e852b0f2c8"}]}`}).expect("")
}

func TestCheckDiff(t *testing.T) {
	p := newLintProject(t, map[string]string{"old.cu": allocatingKernel, "é b.cu": allocatingKernel})
	p.expectError("needs a git checkout", "--diff", "HEAD")
	p.git("init", "-q")
	p.git("add", ".")
	p.git("commit", "-qm", "first")
	p.expect("", "--diff", "HEAD")
	p.write("é b.cu", allocatingKernel+"\n"+strings.ReplaceAll(allocatingKernel, "p =", "q ="))
	p.git("commit", "-qam", "second")
	p.write("untracked.cu", allocatingKernel)
	p.expect("untracked.cu:2 é b.cu:6", "--diff", "HEAD~1")
	p.expectError("is not a commit", "--diff", "--output=x")
	here, _ := os.Getwd()
	p.git("clone", "-q", "--depth", "1", "file://"+here, "shallow")
	p.expectError("git fetch --unshallow", "shallow", "--diff", "HEAD~1")
}

func TestCheckSettings(t *testing.T) {
	p := newLintProject(t, map[string]string{"a.cpp": "MY_ENTRY void k(int n) {\n#if DIM == 3\n  int* p = new int[n];\n#endif\n  legacy_sum(n + 1);\n}\n"})
	p.expect("")
	p.write(check.ConfigName, "\ufeffvocabulary:\r\n  kernel-marker: [MY_ENTRY]\r\n")
	p.expect("a.cpp:3")
	p.expect("", "-D", "DIM=2")
	p.write(check.ConfigName, "rules:\n  - id: no-legacy\n    pattern: legacy_sum($X)\n    message: pass $X to team_sum\n")
	if f := p.expect("a.cpp:5").Findings[0]; f.Hazard != "no-legacy" || f.Message != "pass n + 1 to team_sum" {
		t.Errorf("got %+v", f)
	}
	p.expect("a.cpp:3", "--pattern", "new $T[$N]")
	for text, want := range map[string]string{
		"confidence: low\nselekt: [x]\n":                     `:2: unknown key "selekt"`,
		"ignore:\n  - unsupported-atomic-type\n  - typo\n":   `:3: unknown hazard "typo"`,
		"vocabulary:\n  barrier: [a]\n  barier: [b]\n":       `:3: unknown vocabulary role "barier"`,
		"rules:\n  - {id: a, pattern: 'f(', message: bad}\n": ":2: the pattern does not parse",
		"target: cuda\ntarget: hip\n":                        ":2: the key \"target\" is given twice",
	} {
		p.write(check.ConfigName, text)
		p.expectError(check.ConfigName + want)
	}
}

func TestCheckSeesAnEditedHeader(t *testing.T) {
	const header = "struct Solver {\n  void apply(int n);\n  %s double gain = 2;\n};\n"
	p := newLintProject(t, map[string]string{
		"include/lib/solver.hpp": fmt.Sprintf(header, ""),
		"src/solver.cpp": "#include <lib/solver.hpp>\nvoid Solver::apply(int n) {\n  Kokkos::View<double*> v(\"v\", n);\n" +
			"  Kokkos::parallel_for(n, KOKKOS_LAMBDA(int i) { v(i) = gain; });\n}\n",
	})
	for range 2 { // the second run is answered from the cache
		p.expect("src/solver.cpp:4")
	}
	p.write("include/lib/solver.hpp", fmt.Sprintf(header, "static constexpr"))
	p.expect("")
}

func TestCheckFormats(t *testing.T) {
	p := newLintProject(t, map[string]string{"my dir/a,b.cu": strings.Replace(allocatingKernel, "  int", "  /* é\x1b */ int", 1)})
	for format, wants := range map[string][]string{
		"text":   {"my dir/a,b.cu:2:21: ", "[device-allocation]", " | " + strings.Repeat(" ", 20) + "^~~~~~~~~~\n", "help: ", "upstream fix: "},
		"github": {" file=my dir/a%2Cb.cu,line=2,endLine=2,col=21,endColumn=31,title=device-allocation::"},
		"sarif":  {`"uri":"my%20dir/a,b.cu"`, `"startLine":2,"startColumn":21,"endLine":2,"endColumn":31`, `"primaryLocationLineHash"`, `"fullDescription"`},
	} {
		out, _, _ := p.run("--format", format)
		for _, want := range wants {
			if !strings.Contains(out, want) || strings.Contains(out, "\x1b") {
				t.Errorf("%s lacks %q or holds an escape:\n%.600s", format, want, out)
			}
		}
	}
}
