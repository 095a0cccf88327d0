package index

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"kb/corpus"
)

func TestTheOrderOfASymptomsWordsCounts(t *testing.T) {
	var fixes []corpus.Fix
	for i, symptom := range []string{"zebra before giraffe", "giraffe before zebra"} {
		fix := record(i+1, "animals", []string{"missing-barrier", "wrong-stream"}[i], barrierDiff)
		fix.Symptom = symptom
		fixes = append(fixes, fix)
	}
	k := openWith(t, fixes...)
	for _, fix := range fixes {
		if hits := must(k.Search(t.Context(), Query{Text: fix.Symptom})).Hits; len(hits) != 2 || hits[0].ID != fix.ID {
			t.Errorf("%q finds %v", fix.Symptom, idsOf(hits))
		}
	}
}

func TestManyWordsForOneHazardKeepScoresFinite(t *testing.T) {
	k := openWith(t, record(1, "autotune", "autotune-side-effect", barrierDiff))
	text := "autotune"
	for i := range 95 {
		text += fmt.Sprintf(" %s%d", strings.Repeat("side_", 12), i)
	}
	if hits := must(k.Search(t.Context(), Query{Text: text})).Hits; len(hits) != 1 || !(hits[0].Score > 0) {
		t.Errorf("hits %+v", hits)
	}
}

func TestCodeThatOnlyMentionsAGPUGetsSimilarFixes(t *testing.T) {
	const sketch = " void drop(Plan* plan) {\n-  reset(plan->rows);\n+  release(plan->rows);\n   delete plan;\n }\n"
	fix := record(1, "leak", "mismatched-free", sketch)
	k := openWith(t, fix, record(2, "other", "missing-barrier", barrierDiff))
	const code = "void finish(Table* table) {\n  clear(table->cells);\n  delete table;\n}\n"
	for comment, want := range map[string][]string{"// for the solver\n": nil, "// for cuSPARSE\n": {fix.ID}} {
		if have := idsOf(must(k.Match(t.Context(), MatchRequest{Code: comment + code})).Similar); !slices.Equal(have, want) {
			t.Errorf("%q: have %v, want %v", comment, have, want)
		}
	}
}
