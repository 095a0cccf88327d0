package tree

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"kb/patterns"
)

// ignoreRule is one line of a .gitignore, or one exclusion.
type ignoreRule struct {
	// base is the folder that glob starts from, with a separator at its end.
	base, glob       string
	negated, dirOnly bool
	// anchored is false for a glob that is matched against the last name only.
	anchored bool
}

// Globs are path patterns in the form of .gitignore.
type Globs []ignoreRule

// With returns the rules and those of the lines, which start from base. It leaves the receiver as it is.
func (rules Globs) With(base string, lines []string) Globs {
	rules = rules[:len(rules):len(rules)]
	for _, line := range lines {
		if line = strings.TrimRight(line, " \t"); line == "" || line[0] == '#' {
			continue
		}
		rule := ignoreRule{base: strings.TrimSuffix(base, string(filepath.Separator)) + string(filepath.Separator)}
		line, rule.negated = strings.CutPrefix(line, "!")
		line, rule.dirOnly = strings.CutSuffix(line, "/")
		rule.anchored = strings.Contains(line, "/")
		rule.glob = strings.TrimPrefix(strings.TrimPrefix(line, "./"), "/")
		if inside, ok := strings.CutSuffix(rule.glob, "/**"); ok { // git does not take it for the folder itself
			rule.glob = inside + "/**/*"
		}
		rules = append(rules, rule)
	}
	return rules
}

// WithPaths is With for the patterns of kb's own settings, which may also start with ../ or with base itself.
func (rules Globs) WithPaths(base string, lines []string) Globs {
	for _, line := range lines {
		glob := strings.TrimPrefix(line, "!")
		from, negation := base, strings.TrimSuffix(line, glob)
		for _, spelling := range []string{base, Real(base)} {
			// For a project in /src that has a folder src, /src/gen keeps the meaning that git gives it.
			below, found := strings.CutPrefix(filepath.ToSlash(glob), filepath.ToSlash(spelling)+"/")
			if found && below != "" && !IsFolder(filepath.Join(base, spelling)) {
				glob = "/" + below
				break
			}
		}
		for strings.HasPrefix(strings.TrimPrefix(glob, "/"), "../") {
			from, glob = filepath.Dir(from), strings.TrimLeft(glob, "/")[len(".."):]
		}
		rules = rules.With(from, []string{negation + glob})
	}
	return rules
}

func (rules Globs) withFile(base, name string) Globs {
	data, err := os.ReadFile(filepath.Join(base, name))
	if err != nil {
		return rules
	}
	text, _ := patterns.Decode(string(data)) // a binary file has no rules
	return rules.With(base, strings.Split(text, "\n"))
}

// matchItself lets the last rule that matches decide, as git does.
func (rules Globs) matchItself(path string, isDir bool) bool {
	for i := len(rules) - 1; i >= 0; i-- {
		rule := rules[i]
		name, below := strings.CutPrefix(path, rule.base)
		if !rule.anchored {
			name = filepath.Base(path)
		}
		if below && (isDir || !rule.dirOnly) && doublestar.MatchUnvalidated(rule.glob, filepath.ToSlash(name)) {
			return !rule.negated
		}
	}
	return false
}

// Match reports whether the patterns match a path, or a folder on the way to it.
func (rules Globs) Match(path string, isDir bool) bool {
	if len(rules) == 0 {
		return false
	}
	return rules.matchItself(path, isDir) || path != filepath.Dir(path) && rules.Match(filepath.Dir(path), true)
}

// gitRulesAbove gathers the rules that the checkout around dir has for it, without dir's own.
func gitRulesAbove(dir string) Globs {
	var above []string
	for !IsCheckout(dir) {
		if dir == filepath.Dir(dir) {
			return nil
		}
		dir = filepath.Dir(dir)
		above = append(above, dir)
	}
	rules := Globs{}.withFile(dir, filepath.Join(".git", "info", "exclude"))
	for i := len(above) - 1; i >= 0; i-- {
		rules = rules.withFile(above[i], ".gitignore")
	}
	return rules
}
