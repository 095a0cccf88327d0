package classify

import (
	"bytes"
	_ "embed"
	"maps"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"kb/patterns"
)

//go:embed cues.yaml
var cueFile []byte

// cueBook is the form of cues.yaml.
type cueBook struct {
	Fix, Grave, GPU, Vague               phrases
	Mild, Care, Symptoms, Compiler       phrases
	Other, Chores, Build                 phrases
	Paths                                phrases
	Signs                                map[patterns.Language]*signs
	GPURoles                             map[patterns.Language]tokenSet `yaml:"gpu-roles"`
	Launches, Mechanics, Names, Spelling tokenSet
	Hazards                              map[string]*hazardCues
	slugs                                []string
}

type hazardCues struct {
	// Ordinary is set for a fault that CPU code has too, so that something else has to show that it is a GPU's.
	Ordinary bool
	// Says name the hazard, and Hints merely go with it. One phrase from each half of With names it too.
	Says, Hints phrases
	With        struct{ First, Second phrases }
	Diff        []*diffCue
}

// diffCue is an edit that gains, loses or moves a token. With both Gains and Loses, one edit has to do both.
type diffCue struct {
	Gains, Loses, Moves, Unless tokenSet
	// Where is "device", "host" or empty.
	Where  string
	Weight int
	Text   string
}

var cues = sync.OnceValue(func() *cueBook {
	var book cueBook
	decoder := yaml.NewDecoder(bytes.NewReader(cueFile))
	decoder.KnownFields(true)
	if err := decoder.Decode(&book); err != nil {
		panic(err) // embedded data, checked by a test
	}
	book.slugs = slices.Sorted(maps.Keys(book.Hazards))
	return &book
})

// tokenSet is a list of patterns.
type tokenSet []string

func (s tokenSet) has(token string) bool {
	for _, pattern := range s {
		if matches(pattern, token) {
			return true
		}
	}
	return false
}

// matches keeps names, roles, directive words and shapes apart: a leading * stands for part of a name only.
func matches(pattern, token string) bool {
	if pattern[0] != token[0] && (pattern[0] != '*' || token[0] == '$' || token[0] == '@' || isRole(token)) {
		return false
	}
	if pattern == "*" { // the operator
		return token == "*"
	}
	start, pattern, starred := strings.Cut(pattern, "*")
	token, found := strings.CutPrefix(token, start)
	if !starred {
		return found && token == ""
	}
	for found {
		var part string
		if part, pattern, starred = strings.Cut(pattern, "*"); !starred {
			return strings.HasSuffix(token, part)
		}
		_, token, found = strings.Cut(token, part)
	}
	return false
}

// first returns the first of an edit's tokens that is in the set, and is a shape or is in the balance of all edits.
func (s tokenSet) first(tokens, balance []string) string {
	for _, token := range tokens {
		if s.has(token) && (token[0] == '@' || slices.Contains(balance, token)) {
			return token
		}
	}
	return ""
}

// find returns the first of the tokens that is in the set and not among the exceptions, or "".
func (s tokenSet) find(tokens []string, exceptions tokenSet) string {
	for _, token := range tokens {
		if s.has(token) {
			if exceptions.find(tokens, nil) != "" {
				return ""
			}
			return token
		}
	}
	return ""
}
