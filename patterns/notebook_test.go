package patterns

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
)

// notebook stores code cells as Jupyter does, each below a text cell and with an output that has the look of code.
func notebook(t *testing.T, sources ...string) string {
	t.Helper()
	var cells []map[string]any
	for _, source := range sources {
		cells = append(cells, map[string]any{"cell_type": "markdown", "source": []string{"A “text” (\n", "x = ["}},
			map[string]any{"cell_type": "code", "source": strings.SplitAfter(source, "\n"),
				"outputs": []map[string][]string{{"text": {"def f(\n"}}}})
	}
	text, err := json.MarshalIndent(map[string]any{"cells": cells}, "", " ")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestANotebookGivesTheFindingsOfItsCode(t *testing.T) {
	project, err := NewProject(Settings{})
	if err != nil {
		t.Fatal(err)
	}
	for _, hazard := range Hazards() {
		code := hazard.Example.Buggy
		magic := map[Language]string{Python: "%%time", CPP: "%%writefile k.cu", Fortran: "%%file k.F90"}[hazard.Example.Language]
		if magic == "" {
			continue
		}
		text := notebook(t, "!pip install x\nif x:\n    %env A=1", "%%bash\nls -l (", magic+"\n"+code)
		above := 1 + strings.Count(text[:strings.Index(text, magic)], "\n")
		file, err := project.Parse("k.ipynb", text)
		if err != nil {
			t.Fatal(err)
		}
		want := verdicts(mustParse(t, code, ""), sameLine)
		for _, source := range []*Source{file, readInput(t, text, "", "").Source} {
			have := verdicts(source, func(line int) int { return line - above })
			if !slices.Equal(have, want) || len(source.Unparsed()) > 0 {
				t.Errorf("%s: have %q with %v unparsed, want %q", hazard.Slug, have, source.Unparsed(), want)
			}
		}
	}
}

func TestCellsInASecondLanguageAreNamed(t *testing.T) {
	in := readInput(t, notebook(t, "@cuda.jit\ndef k(x):\n    x[0] = 1", "%%cuda\n__global__ void k() {}"), "", "")
	if !in.Checked || !strings.Contains(in.Notice, "second language") || in.Source.UnreadKernels() == "" {
		t.Errorf("have %t, %q", in.Checked, in.Notice)
	}
}

func TestNoPatchBreaksANotebook(t *testing.T) {
	for _, hazard := range Hazards() {
		text := notebook(t, "%%cuda\n"+hazard.Example.Buggy)
		if hazard.Example.Language != CPP {
			continue
		}
		source := readInput(t, text, "", "").Source
		edits, _, err := source.Fix(t.Context(), text, source.Findings(), true)
		if patched, _ := Apply(text, edits); err != nil || !json.Valid([]byte(patched)) {
			t.Errorf("%s: %v in\n%s", hazard.Slug, err, patched)
		}
	}
}
