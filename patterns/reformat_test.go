package patterns

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"kb/patterns/internal/syntax"
)

// seeded runs a property on the same generated inputs every time.
func seeded[T any](t *testing.T, runs int, inputs *rapid.Generator[T], property func(T)) {
	t.Helper()
	for seed := 0; seed < runs && !t.Failed(); seed++ {
		property(inputs.Example(seed))
	}
}

// Only names of one letter are changed: longer ones may be API names, or hints such as "stream".
func TestRenamingAndReformattingChangeNoFinding(t *testing.T) {
	for _, hazard := range Hazards() {
		code, language := hazard.Example.Buggy, hazard.Example.Language
		source := mustParse(t, code, language)
		want := verdicts(source, sameLine)
		var names []string
		for _, n := range source.facts.Nodes(syntax.Var) {
			if len(n.Text) == 1 && !strings.Contains(code, "."+n.Text) && !strings.Contains(code, "%"+n.Text) && !strings.Contains(code, `\`+n.Text) {
				names = append(names, n.Text)
			}
		}
		seeded(t, 4, rapid.IntRange(1, 999), func(draw int) {
			changed := code
			for _, name := range names {
				changed = regexp.MustCompile(`\b`+name+`\b`).ReplaceAllString(changed, fmt.Sprintf("%sq%d", name, draw))
			}
			changed = strings.ReplaceAll(changed, ", ", ","+strings.Repeat(" ", draw%3))
			changed = eachLine(changed, func(_ int, line string) string {
				indent := line[:len(line)-len(strings.TrimLeft(line, " "))]
				return strings.Repeat(indent, draw%3) + line + strings.Repeat(" ", draw%2)
			})
			if got := verdicts(mustParse(t, changed, language), sameLine); !slices.Equal(got, want) {
				t.Errorf("%s: got %q, want %q for\n%s", hazard.Slug, got, want, changed)
			}
		})
	}
}
