package syntax

import (
	"errors"
	"fmt"
	"strings"
	"testing"
)

func dumpOfText(t *testing.T, source string, language Language) string {
	t.Helper()
	tree, err := Parse(source, language, nil)
	if err != nil {
		t.Fatal(err)
	}
	if len(tree.Unparsed) > 0 {
		t.Errorf("%q: lines not parsed: %v", source, tree.Unparsed)
	}
	var parts []string
	for _, n := range tree.Root.Kids {
		parts = append(parts, Dump(n))
	}
	return strings.Join(parts, " ")
}

// checkSound holds a tree to what every later pass relies on.
func checkSound(t *testing.T, source string, language Language) {
	tree, err := Parse(source, language, someMacros)
	if errors.Is(err, ErrTooComplex) {
		return
	}
	if err != nil {
		t.Fatal(err)
	}
	for id, n := range tree.WithInert(someMacros).Nodes {
		if n.ID != id || n.Start < 0 || n.Start > n.End || n.End > len(source) {
			t.Fatalf("node %d, %s, has the id %d and the bytes %d to %d", id, n.Kind, n.ID, n.Start, n.End)
		}
		for _, kid := range n.Kids {
			if kid.Parent != n {
				t.Fatalf("a %s has two parents", kid.Kind)
			}
		}
	}
}

func TestColumnsCountCodePoints(t *testing.T) {
	line := "/* " + strings.Repeat("é", 300) + " */ x = 1;"
	tree, err := Parse(line+"\n"+line, CPP, nil)
	if err != nil {
		t.Fatal(err)
	}
	if column := tree.Column(tree.Root.Kid(1).Start); column != 308 {
		t.Errorf("got column %d, want 308", column)
	}
}

func TestBranchesAt(t *testing.T) {
	tree, err := Parse("a;\n#if A\n#if B\nb;\n#endif\nc;\n#else\nd;\n#endif\ne;", CPP, nil)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, n := range tree.Root.Kids {
		for _, branch := range tree.BranchesAt(n.Start) {
			got = append(got, n.Text+":"+branch.Condition)
		}
	}
	if want := "[b:A b:B c:A d:!(A)]"; fmt.Sprint(got) != want {
		t.Errorf("got %v, want %s", got, want)
	}
}
