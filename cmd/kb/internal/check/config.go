// Package check lints source trees: it finds the files, runs the rules with the project's headers, and applies
// suppressions, baselines and diffs.
package check

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"kb/corpus"
	"kb/patterns"
)

// Config is a project's settings, from its file and then the command line. Paths are absolute once loaded.
type Config struct {
	Select     []string
	Ignore     []string
	Confidence patterns.Confidence
	Exclude    []string
	Baseline   string
	Define     []string
	Include    []string
	Target     string
	KnownFixes bool
	Vocabulary map[string][]string
	API        []map[string]any
	Rules      []Rule
	// PerFileIgnores act after the cache, so they are no part of its stamp.
	PerFileIgnores []PerFileIgnore `json:"-"`
	// Languages gives those of single files by their absolute paths.
	Languages map[string]patterns.Language

	// doubts are the warnings about the settings file.
	doubts []Notice
}

// PerFileIgnore silences hazards in the paths that match a pattern in the form of .gitignore.
type PerFileIgnore struct {
	Glob    string
	Hazards []string
}

// Rule is a user's own rule: a pattern with a message.
type Rule struct {
	ID         string
	Pattern    string
	Where      []string
	Lang       string
	Message    string
	Confidence patterns.Confidence
}

// Anchor makes the relative paths of the settings start from dir.
func (c *Config) Anchor(dir string) {
	anchored := func(path string) string {
		if path == "" || filepath.IsAbs(path) {
			return path
		}
		return filepath.Join(dir, path)
	}
	c.Baseline = anchored(c.Baseline)
	for i, include := range c.Include {
		c.Include[i] = anchored(include)
	}
}

// Override lays the command line over the settings: lists grow, but a selection replaces the file's.
func (c *Config) Override(flags Config) {
	if len(flags.Select) > 0 {
		c.Select = flags.Select
		c.Ignore = slices.DeleteFunc(c.Ignore, func(name string) bool { return slices.Contains(flags.Select, name) })
	}
	c.Ignore, c.Exclude = append(c.Ignore, flags.Ignore...), append(c.Exclude, flags.Exclude...)
	c.Define, c.Include = append(c.Define, flags.Define...), append(flags.Include, c.Include...)
	c.Baseline, c.Target = cmp.Or(flags.Baseline, c.Baseline), cmp.Or(flags.Target, c.Target)
}

func (r Rule) compile() (*patterns.Pattern, error) {
	language, err := patterns.ParseLanguage(r.Lang)
	if err != nil {
		return nil, err
	}
	return patterns.CompilePattern(r.Pattern, r.Where, language)
}

func checkSettings(settings patterns.Settings) error {
	_, err := patterns.NewProject(settings)
	return err
}

// ValidConfidence refuses what is no level of confidence.
func ValidConfidence(level patterns.Confidence) error {
	if level != patterns.High && level != patterns.Medium && level != patterns.Low {
		return fmt.Errorf("unknown confidence %q: use high, medium or low", level)
	}
	return nil
}

func checkGlob(glob string) error {
	if !doublestar.ValidatePattern(glob) {
		return fmt.Errorf("%q is not a valid path pattern", glob)
	}
	return nil
}

func (c *Config) isTaken(name string) bool {
	isNamed := func(r Rule) bool { return r.ID == name }
	return name == KnownFix || slices.Contains(patterns.Slugs(), name) || slices.ContainsFunc(c.Rules, isNamed)
}

// checkHazard accepts any hazard of a team's own, since those are named in the knowledge base.
func (c *Config) checkHazard(name string) error {
	if !c.isTaken(name) && !corpus.IsTeamHazard(name) {
		return fmt.Errorf("unknown hazard %q: `kb explain` lists them", name)
	}
	return nil
}

// validate checks what the command line may have changed.
func (c *Config) validate() error {
	errs := []error{ValidConfidence(c.Confidence)}
	for _, name := range slices.Concat(c.Select, c.Ignore) {
		errs = append(errs, c.checkHazard(name))
	}
	for _, glob := range c.Exclude {
		errs = append(errs, checkGlob(glob))
	}
	return errors.Join(errs...)
}

func (c *Config) runs(hazard string) bool {
	return (len(c.Select) == 0 || slices.Contains(c.Select, hazard)) && !slices.Contains(c.Ignore, hazard)
}

func (c *Config) settings() patterns.Settings {
	defines := map[string]string{}
	for _, define := range c.Define {
		name, value, hasValue := strings.Cut(define, "=")
		if defines[name] = value; !hasValue {
			defines[name] = "1"
		}
	}
	return patterns.Settings{Defines: defines, Target: c.Target, Vocabulary: c.Vocabulary, API: c.API, Languages: c.Languages}
}
