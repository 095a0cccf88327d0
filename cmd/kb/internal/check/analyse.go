package check

import (
	"cmp"
	"context"
	"maps"
	"regexp"
	"slices"
	"strings"

	"kb/patterns"
)

// analysis is what one file yields before any filter. It depends only on the text, the headers and the settings.
type analysis struct {
	Lines    int
	Findings []patterns.Finding
	Unparsed []patterns.Lines
	// UnparsedShare is that of the lines of code, from 0 to 1.
	UnparsedShare float64
	Suppressions  []suppression
	// Unsupported names the language of the kernels in a Python file that kb does not analyse.
	Unsupported string
	// Patches holds, by patchKey, those that were tried. One without edits was not found.
	Patches map[string]patterns.Patch
	// Uses is set alone, for a file that was searched for callers.
	Uses map[string][]patterns.Use
	// Namers is set alone, for a function whose callers were searched for.
	Namers []string
}

type compiledRule struct {
	Rule
	pattern *patterns.Pattern
}

// analyser holds the rules that a run applies.
type analyser struct {
	hazards []string
	rules   []compiledRule
}

func newAnalyser(config *Config, builtIn bool) (*analyser, error) {
	a := &analyser{}
	for _, slug := range patterns.Slugs() {
		if builtIn && config.runs(slug) {
			a.hazards = append(a.hazards, slug)
		}
	}
	for _, rule := range config.Rules {
		pattern, err := rule.compile()
		if err != nil {
			return nil, err
		}
		if config.runs(rule.ID) {
			a.rules = append(a.rules, compiledRule{rule, pattern})
		}
	}
	return a, nil
}

func (a *analyser) analyse(ctx context.Context, source *patterns.Source, text string) (analysis, error) {
	result := analysis{Lines: strings.Count(strings.TrimSuffix(text, "\n"), "\n") + 1, Unparsed: source.Unparsed(),
		UnparsedShare: source.UnparsedShare(), Suppressions: findSuppressions(text)}
	var refused error
	err := source.Guard(ctx, func() { result.Findings, refused = a.findings(source) })
	return result, cmp.Or(err, refused)
}

func (a *analyser) findings(source *patterns.Source) ([]patterns.Finding, error) {
	var findings []patterns.Finding
	if len(a.hazards) > 0 {
		findings = source.Findings(a.hazards...)
	}
	for _, rule := range a.rules {
		matches, err := rule.pattern.Find(source)
		if err != nil {
			return nil, err
		}
		for _, m := range matches {
			findings = append(findings, patterns.Finding{
				Hazard: rule.ID, Confidence: rule.Confidence, Message: describe(rule.Message, m.Bindings),
				Line: m.Line, EndLine: m.EndLine, Column: m.Column, EndColumn: m.EndColumn,
			})
		}
	}
	return findings, nil
}

var holeInMessage = regexp.MustCompile(`\$+[A-Z][A-Z0-9_]*`)

// describe fills the holes of a rule's message. Without a message it lists what they hold.
func describe(message string, bindings map[string]string) string {
	if message == "" {
		message = "matches"
		for _, hole := range slices.Sorted(maps.Keys(bindings)) {
			message += ", " + hole + " = `$" + hole + "`"
		}
	}
	return holeInMessage.ReplaceAllStringFunc(strings.TrimSpace(message), func(hole string) string {
		if code, bound := bindings[strings.TrimLeft(hole, "$")]; bound {
			return strings.Join(strings.Fields(code), " ")
		}
		return hole
	})
}
