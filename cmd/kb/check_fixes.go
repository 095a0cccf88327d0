package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"kb/cmd/kb/internal/check"
	"kb/corpus"
	"kb/index"
	"kb/internal/parallel"
	"kb/patterns"
)

// recurrencesOf reports, as findings, the places that have the buggy form of a stored fix, or of one alone.
func recurrencesOf(kb *index.KB, onlyFix string) func(context.Context, *patterns.Source) ([]index.Finding, error) {
	return func(ctx context.Context, source *patterns.Source) ([]index.Finding, error) {
		recurrences, err := kb.Recurrences(ctx, source, onlyFix)
		if len(recurrences) == 0 {
			return nil, err
		}
		lines := strings.Split(source.Text(), "\n")
		findings := make([]index.Finding, len(recurrences))
		for i, r := range recurrences {
			first, last := lines[r.Line-1], lines[r.EndLine-1]
			confidence, message := patterns.Medium, r.Fix.Reasons[0].Text
			if r.Fix.Unreviewed() && onlyFix == "" { // who names a fix vouches for it
				confidence, message = patterns.Low, message+"; that fix has not been reviewed (see `kb review`)"
			}
			findings[i] = index.Finding{Fixes: []index.Hit{r.Fix}, Finding: patterns.Finding{
				Hazard: slices.Concat(r.Fix.Hazards, []string{check.KnownFix})[0], Confidence: confidence,
				Line: r.Line, Column: len(first) - len(strings.TrimLeft(first, " \t")) + 1, EndLine: r.EndLine, EndColumn: len([]rune(last)) + 1,
				Message: fmt.Sprintf("recurrence of %s (%s): %s", r.Fix.ID, r.Fix.Title, message),
				Related: []patterns.Related{}, Needs: []string{}, Assumptions: []string{},
			}}
		}
		return findings, err
	}
}

const (
	fixesPerFinding = 3
	// contextLines is how much code on each side of a finding is compared with the fixes. Reading only that,
	// rather than the file, keeps a cached run fast.
	contextLines = 25
	// maxRankedPerKind bounds the ranking for a flood of findings. Later ones get the fixes of the first.
	maxRankedPerKind = 200
)

// addClosestFixes gives each finding the fixes of its hazard, be that kb's or a team's own.
func addClosestFixes(ctx context.Context, kb *index.KB, findings []check.Finding) error {
	byCause := map[corpus.Cause][]*check.Finding{}
	for i := range findings {
		if f := &findings[i]; needsFixes(*f) {
			cause := corpus.Cause{Hazard: f.Hazard, Kind: f.Kind}
			byCause[cause] = append(byCause[cause], f)
		}
	}
	var ranked []*check.Finding
	for _, alike := range byCause {
		ranked = append(ranked, alike[:min(len(alike), maxRankedPerKind)]...)
	}
	err := parallel.Each(ctx, ranked, func(ctx context.Context, f *check.Finding) error { return rankFixes(ctx, kb, f) })
	for _, alike := range byCause {
		for _, f := range alike[min(len(alike), maxRankedPerKind):] {
			f.Fixes = alike[0].Fixes
		}
	}
	return err
}

func rankFixes(ctx context.Context, kb *index.KB, f *check.Finding) error {
	above := max(f.Line-1-contextLines, 0)
	code := strings.Join(f.Text[above:min(f.EndLine+contextLines, len(f.Text))], "\n")
	source, unreadable := patterns.ParseContext(ctx, code, patterns.LanguageOfPath(f.File))
	if unreadable != nil {
		return ctx.Err() // the finding stands without its fixes
	}
	moved := patterns.Finding{
		Hazard: f.Hazard, Kind: f.Kind, Confidence: f.Confidence, Line: f.Line - above, EndLine: f.EndLine - above,
	}
	closest, err := kb.Closest(ctx, source, []patterns.Finding{moved}, fixesPerFinding)
	if err == nil {
		f.Fixes = closest[0].Fixes
	}
	return err
}

func needsFixes(f check.Finding) bool {
	return len(f.Fixes) == 0 && isHazard(f.Hazard)
}
