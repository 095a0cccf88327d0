package index

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"kb/corpus"
	"kb/index/internal/words"
	"kb/patterns"
)

func TestSpellingsOfANameFindEachOther(t *testing.T) {
	spellings := []string{"atomicAdd", "atomic_add", "Kokkos::atomic_add", "Gpu::Atomic::Add"}
	var fixes []corpus.Fix
	for n, name := range spellings {
		fixes = append(fixes, commit(n, "sum", "a.cpp", "+"+name+"(&s, v);\n"))
	}
	k := openWith(t, append(fixes, commit(9, "Add atomic masses to the Kokkos table", "", ""))...)
	for n, name := range spellings {
		wantHits(t, k, name, fixes...)
		if first := must(k.Search(t.Context(), Query{Text: name})).Hits[0]; strings.Contains(name, "::") && first.ID != fixes[n].ID {
			t.Errorf("%s ranks %s first", name, first.ID)
		}
	}
}

func TestQuerySyntax(t *testing.T) {
	tile, lock := record(1, "Stale tile of zebras", "missing-barrier", barrierDiff), commit(2, "Deadlock in the okapi tile", "m.f90", clauseDiff)
	talk := corpus.Fix{Repo: "Other/Project", Title: "Zebras of tile", Discussion: []corpus.Comment{{Body: "seen on a giraffe cluster"}}}.Complete()
	lock.Changes[0].Language = patterns.Fortran
	k := openWith(t, tile, lock, talk)
	for text, want := range map[string][]corpus.Fix{
		"":                            {tile, lock, talk},
		"zebra":                       {tile, talk},
		"giraffe":                     {talk},
		"total_mass":                  {lock},
		"do":                          {lock},
		`"tile of zebras"`:            {tile},
		"“zebras of tile”":            {talk},
		`zebra -"tile of zebras"`:     {talk},
		"zebra -giraffe":              {tile},
		"-zebra":                      {lock},
		"error: -giraffe":             {talk},
		"freeze":                      {lock},
		"girafe":                      {talk},
		"zebra repo:other/project":    {talk},
		"repo:solver":                 {tile, lock},
		"-repo:acme":                  {talk},
		"lang:f90":                    {lock},
		"lang:cuda,fortran":           {tile, lock},
		"model:cuda":                  {tile},
		"Hazard:missing-barrier tile": {tile},
		"hazard:nothing":              {},
		"qqqqqqqq":                    {},
		"?!":                          {},
		sha(2):                        {lock},
		sha(2)[:10]:                   {lock},
	} {
		wantHits(t, k, text, want...)
	}
}

func TestNoTextIsASyntaxError(t *testing.T) {
	k, random := openWith(t, commit(1, "zebra crossing", "a.cu", barrierDiff)), rand.New(rand.NewPCG(5, 6))
	pieces := []string{`"`, "-", ":", "::", " ", "\n", "\x00", "\xff", "é", "日本語の文", "_", "zebra", "zebr", "repo:", "lang:", "*", "(", `\`, "%", ",", "İ"}
	for range 400 {
		var text strings.Builder
		for range random.IntN(9) {
			text.WriteString(pieces[random.IntN(len(pieces))])
		}
		if _, err := k.Search(t.Context(), Query{Text: text.String()}); err != nil {
			t.Fatalf("%q: %v", text.String(), err)
		}
		newFileWords(words.Split(text.String())) // it panics on a bad expression
	}
}

func TestBadQueriesAreRefused(t *testing.T) {
	k := openWith(t)
	for _, q := range []Query{{Limit: -1}, {Offset: -1}, {In: "during"}, {Lang: "cobol"}, {Where: []string{"device"}}, {Text: strings.Repeat("x ", MaxQueryBytes)}} {
		if _, err := k.Search(t.Context(), q); !errors.Is(err, ErrBadQuery) {
			t.Errorf("%.80s: have %v, want ErrBadQuery", fmt.Sprintf("%+v", q), err)
		}
	}
}

func TestPagesPartitionTheHits(t *testing.T) {
	const count = variedHits + 40
	var fixes []corpus.Fix
	for n := range count {
		fix := commit(n, "zebra"+strings.Repeat(" stripe", n%7), "", "")
		fix.MinedHazards = []string{[]string{"missing-barrier", "device-allocation"}[n%2]}
		fixes = append(fixes, fix)
	}
	k := openWith(t, fixes...)
	var paged []string
	for offset := 0; offset < count+50; offset += 50 {
		page := must(k.Search(t.Context(), Query{Text: "zebra", Offset: offset, Limit: 50}))
		if paged = append(paged, idsOf(page.Hits)...); page.Total != count || page.Facets.Hazard[1].Count != count/2 {
			t.Fatalf("total %d, facets %+v", page.Total, page.Facets)
		}
	}
	if whole := idsOf(must(k.Search(t.Context(), Query{Text: "zebra", Limit: MaxLimit})).Hits); len(whole) != count || !slices.Equal(paged, whole) {
		t.Errorf("the pages hold %d hits and one list %d, or their order differs", len(paged), len(whole))
	}
}

func TestExcerptMarksTheWords(t *testing.T) {
	fix := commit(1, "title", "", "")
	fix.Description = strings.Repeat("é", 500) + " where two Zebras\n\nmeet <b> " + strings.Repeat("ü", 500)
	var text, marked string
	for _, fragment := range must(openWith(t, fix).Search(t.Context(), Query{Text: "zebra"})).Hits[0].Excerpt {
		if text += fragment.Text; fragment.Marked {
			marked += fragment.Text
		}
	}
	if marked != "Zebras" || !strings.Contains(text, "two Zebras meet <b>") || len(text) > 300 || !utf8.ValidString(text) {
		t.Errorf("marked %q in %q", marked, text)
	}
}

func TestErrorMessagesLeadToTheirHazards(t *testing.T) {
	k := openWith(t)
	for _, hazard := range patterns.Hazards() {
		for _, message := range hazard.Errors {
			log := "make[2]: Entering directory '/build'\nsrc/flux.cu(41): " + message + "\nmake[2]: *** [flux.o] 1"
			if fitting := must(k.Search(t.Context(), Query{Text: log})).Hazards; !slices.Contains(fitting, hazard.Slug) {
				t.Errorf("%q leads to %v, not to %s", message, fitting, hazard.Slug)
			}
		}
	}
}

func TestHazardsExplanationFindsItsFixes(t *testing.T) {
	fix := record(1, "zebra", "device-allocation", " x = 1;\n")
	wantHits(t, openWith(t, fix), "allocation heap malloc", fix)
}

func TestFittingHazardsFollowTheFixes(t *testing.T) {
	fix := record(1, "zebra", "divergent-collective", " x = 1;\n")
	fix.Title = "The kernel hangs"
	k := openIn(t, t.TempDir(), fix, record(2, "okapi", "broken-spin-lock", " y = 1;\n"))
	for _, text := range []string{"hang", "freeze"} {
		hazards := must(k.Search(t.Context(), Query{Text: text})).Hazards
		if len(hazards) < 2 || hazards[0] != "divergent-collective" || !slices.Contains(hazards, "broken-spin-lock") {
			t.Errorf("%s gives %v", text, hazards)
		}
	}
	if hazards := must(k.Search(t.Context(), Query{Text: "https://github.com/AMReX-Codes/amrex/pull/1"})).Hazards; len(hazards) > 0 {
		t.Errorf("a URL gives %v", hazards)
	}
}

func TestQuotesInAnErrorMessageDoNotHideItsFixes(t *testing.T) {
	fix := commit(1, "Guard the zebra index against its bounds", "", "")
	other := commit(2, "Mention zebra out of bounds", "", "")
	k := openWith(t, fix, other)
	for text, loosened := range map[string]bool{
		"Gather.cu:92: block: [0,0,0] Assertion `i < n && \"zebra out of bounds\"` failed.": false,
		`File "train.py", line 7, in zebra`:                                                 false,
		"Traceback (most recent call last): \"x y\" zebra":                                  false,
		`identifier "__zebra_down" is undefined bounds`:                                     true,
		`"bounds zebra" "okapi"`:                                                            true,
	} {
		wantHits(t, k, text, fix, other)
		if notice := must(k.Search(t.Context(), Query{Text: text})).Notice; strings.Contains(notice, "one by one") != loosened {
			t.Errorf("%s: the notice is %q", text, notice)
		}
	}
	wantHits(t, k, `"bounds zebra" -mention`, fix)
	wantHits(t, k, `"zebra out of bounds"`, other)
}

func TestANamedFixComesFirst(t *testing.T) {
	named := commit(0xabc1, "Okapi", "", "")
	named.PR = new(925)
	fixes := []corpus.Fix{named}
	for n := range variedHits + 5 {
		fixes = append(fixes, commit(n, "PR 925: pull request 925 of acme solver at "+named.Commits[0], "", ""))
	}
	k := openWith(t, fixes...)
	for _, text := range []string{
		"PR #925", "pr 925", "pr925", "#925", "925", "acme/solver#925", "pull request 925",
		"https://github.com/acme/solver/pull/925", named.Commits[0][:9],
	} {
		hits := must(k.Search(t.Context(), Query{Text: text, Limit: MaxLimit})).Hits
		misplaced := func(h Hit) bool { return h.ID == named.ID || h.Score > hits[0].Score }
		if hits[0].ID != named.ID || slices.ContainsFunc(hits[1:], misplaced) {
			t.Errorf("%s gives %v", text, idsOf(hits[:min(3, len(hits))]))
		}
	}
	for _, text := range []string{"925 pull", "#925 in main()\npull", "#925 -okapi"} {
		if must(k.Search(t.Context(), Query{Text: text})).Hits[0].ID == named.ID {
			t.Errorf("%q puts the pull request first", text)
		}
	}
}

func TestAMistypedFilterIsNamed(t *testing.T) {
	k := openWith(t, record(1, "Stale tile", "missing-barrier", barrierDiff))
	for _, c := range []struct {
		query Query
		want  string
	}{
		{Query{Hazard: "missing_barrier"}, "No fix has hazard:missing_barrier. Did you mean missing-barrier?"},
		{Query{Text: "tile model:cuda,nope -repo:no/such"}, "No fix has model:nope. No fix has repo:no/such."},
		{Query{Text: "lang:cobol", Pattern: "f($X)"}, "No fix has lang:cobol."},
		{Query{Text: "repo:nope", In: "code"}, "No indexed file has repo:nope."},
		{Query{Text: "qqqqqqqq hazard:Missing-Barrier lang:cuda"}, ""},
	} {
		if notice := must(k.Search(t.Context(), c.query)).Notice; notice != c.want {
			t.Errorf("%+v: the notice is %q, want %q", c.query, notice, c.want)
		}
	}
}
