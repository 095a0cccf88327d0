package patterns

import (
	"bytes"
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"sync"

	"go.yaml.in/yaml/v3"

	"kb/patterns/hazards"
	"kb/patterns/internal/rule"
)

// Hazard is one kind of bug and its explanation. What, WhyHidden, Confirm and the remedies are Markdown.
type Hazard struct {
	Slug  string `json:"slug" yaml:"-"`
	Title string `json:"title" yaml:"title"`
	// Group is "lifetime", "async", "races", "device-code", "sizes", "numerics" or "data-mapping".
	Group   string   `json:"group" yaml:"group"`
	Models  []string `json:"models" yaml:"models"`
	Summary string   `json:"summary" yaml:"summary"`
	// Advice says in one sentence what to do.
	Advice    string   `json:"advice" yaml:"advice"`
	What      string   `json:"what" yaml:"what"`
	WhyHidden string   `json:"why_hidden" yaml:"why_hidden"`
	Symptoms  []string `json:"symptoms" yaml:"symptoms"`
	// Errors are messages of compilers, sanitizers and runtimes that point to the hazard.
	Errors     []string    `json:"errors" yaml:"errors"`
	Confirm    string      `json:"confirm" yaml:"confirm"`
	Remedies   []Remedy    `json:"remedies" yaml:"remedies"`
	References []Reference `json:"references" yaml:"references"`
	Example    Example     `json:"example" yaml:"-"`
	// Proof is nil where there is none, and NoProof then says why.
	Proof   *Proof `json:"proof" yaml:"-"`
	NoProof string `json:"no_proof,omitempty" yaml:"-"`
}

// Remedy is one way to fix a hazard.
type Remedy struct {
	Title string `json:"title" yaml:"title"`
	When  string `json:"when" yaml:"when"`
}

// Reference is a page of a model's own documentation.
type Reference struct {
	Title string `json:"title" yaml:"title"`
	URL   string `json:"url" yaml:"url"`
}

// Example is the same small program with and without the hazard.
type Example struct {
	Language Language `json:"language"`
	Buggy    string   `json:"buggy"`
	Fixed    string   `json:"fixed"`
}

var groupOrder = []string{"lifetime", "async", "races", "device-code", "sizes", "numerics", "data-mapping"}

// catalogue loads each hazard when it is first asked for, since a command shows few.
var catalogue = sync.OnceValue(func() map[string]func() Hazard {
	all := map[string]func() Hazard{}
	for _, slug := range Slugs() {
		all[slug] = sync.OnceValue(func() Hazard {
			hazard, err := loadHazard(hazards.Files, slug)
			if err != nil {
				panic(fmt.Errorf("%s: %w", slug, err)) // embedded data, checked by a test
			}
			return hazard
		})
	}
	return all
})

// Hazards returns the catalogue, by group and then by slug.
func Hazards() []Hazard {
	var all []Hazard
	for _, slug := range Slugs() {
		all = append(all, catalogue()[slug]())
	}
	slices.SortStableFunc(all, func(a, b Hazard) int {
		return cmp.Compare(slices.Index(groupOrder, a.Group), slices.Index(groupOrder, b.Group))
	})
	return all
}

// Slugs returns the name of every hazard, sorted. It does not load the explanations.
func Slugs() []string { return rule.Slugs() }

// LookupHazard returns the hazard with that slug.
func LookupHazard(slug string) (Hazard, bool) {
	if load := catalogue()[slug]; load != nil {
		return load(), true
	}
	return Hazard{}, false
}

func loadHazard(files fs.FS, slug string) (Hazard, error) {
	hazard := Hazard{Slug: slug, Errors: []string{}, References: []Reference{}}
	data, err := fs.ReadFile(files, path.Join(slug, "hazard.yaml"))
	if err != nil {
		return hazard, err
	}
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	decoder.KnownFields(true)
	if err := decoder.Decode(&hazard); err != nil {
		return hazard, err
	}
	if hazard.Example.Buggy, hazard.Example.Language, err = readExample(files, slug, "buggy"); err != nil {
		return hazard, err
	}
	if hazard.Proof, hazard.NoProof, err = loadProof(files, slug); err != nil {
		return hazard, err
	}
	hazard.Example.Fixed, _, err = readExample(files, slug, "fixed")
	return hazard, err
}

func readExample(files fs.FS, slug, variant string) (string, Language, error) {
	names, err := fs.Glob(files, path.Join(slug, "example", variant+".*"))
	if err != nil || len(names) != 1 {
		return "", "", fmt.Errorf("want one file example/%s.*, have %d", variant, len(names))
	}
	data, err := fs.ReadFile(files, names[0])
	return string(data), LanguageOfPath(names[0]), err
}
