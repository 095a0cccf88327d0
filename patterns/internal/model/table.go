package model

import (
	"path"
	"strings"
	"sync"
)

// table finds what is filed under the patterns that match a name.
type table[T any] struct {
	// shelves hold the patterns by their first byte in lower case, or under '*' when they start with a wildcard.
	shelves [256]shelf[T]
	// qualifiers holds what stands before "::" or "." in some pattern.
	qualifiers     map[string]bool
	qualifiersOnce sync.Once
}

// shelf is put in order when it is first searched, since a short command looks up few names.
type shelf[T any] struct {
	// given holds the patterns with their alternatives in braces.
	given []filed[T]
	once  sync.Once
	exact map[string][]filed[T]
	globs []filed[T]
}

type filed[T any] struct {
	pattern string
	// pairs are those of the longest part of a glob without a wildcard: a name that lacks one cannot match.
	pairs uint64
	item  T
}

// add must not follow a search.
func (t *table[T]) add(pattern string, item T) {
	if rest, open := strings.CutPrefix(pattern, "{"); open {
		choices, after, _ := strings.Cut(rest, "}")
		for choice := range strings.SplitSeq(choices, ",") {
			t.add(choice+after, item)
		}
	} else if pattern != "" {
		first := strings.ToLower(pattern[:1])[0]
		if first == '?' || first == '[' {
			first = '*'
		}
		t.shelves[first].given = append(t.shelves[first].given, filed[T]{pattern: pattern, item: item})
	}
}

// eachAlternative visits the patterns without braces that one stands for.
func eachAlternative(pattern string, visit func(string)) {
	before, rest, found := strings.Cut(pattern, "{")
	if !found {
		visit(pattern)
		return
	}
	choices, after, _ := strings.Cut(rest, "}")
	for choice := range strings.SplitSeq(choices, ",") {
		eachAlternative(before+choice+after, visit)
	}
}

func (t *table[T]) shelf(first byte) *shelf[T] {
	s := &t.shelves[first]
	s.once.Do(func() {
		s.exact = make(map[string][]filed[T], 2*len(s.given))
		for _, given := range s.given {
			eachAlternative(given.pattern, func(pattern string) {
				if key := strings.ToLower(pattern); strings.ContainsAny(pattern, "*?[") {
					s.globs = append(s.globs, filed[T]{pattern, letterPairs(longestLiteral(key)), given.item})
				} else {
					s.exact[key] = append(s.exact[key], filed[T]{pattern: pattern, item: given.item})
				}
			})
		}
	})
	return s
}

// exactly returns what is filed, without a wildcard, under a name in lower case.
func (t *table[T]) exactly(lower string) []filed[T] { return t.shelf(lower[0]).exact[lower] }

func (t *table[T]) isQualifier(name string) bool {
	t.qualifiersOnce.Do(func() {
		t.qualifiers = map[string]bool{}
		note := func(pattern string) {
			before := pattern[:max(strings.LastIndexAny(pattern, ":."), 0)]
			for qualifier := range strings.FieldsFuncSeq(before, func(r rune) bool { return r == ':' || r == '.' }) {
				t.qualifiers[qualifier] = true
			}
		}
		for i := range t.shelves {
			for _, given := range t.shelves[i].given {
				if strings.ContainsAny(given.pattern, ":.") {
					eachAlternative(given.pattern, note)
				}
			}
		}
	})
	return t.qualifiers[name]
}

// letterPairs hashes the pairs of neighbouring bytes into a set.
func letterPairs(text string) (set uint64) {
	for i := 1; i < len(text); i++ {
		set |= 1 << ((7*text[i-1] + text[i]) % 64)
	}
	return set
}

func longestLiteral(pattern string) string {
	longest, start, inClass := "", 0, false
	for i, c := range pattern + "*" {
		if !strings.ContainsRune(`*?[]\`, c) {
			continue
		}
		if !inClass && i-start > len(longest) {
			longest = pattern[start:i]
		}
		start, inClass = i+1, c == '[' || inClass && c != ']'
	}
	return longest
}

// find returns the items for a name such as "amrex::Gpu::copy", "tl.load" or ".sync", the most specific first.
// A pattern matches the whole name or its tail: "Gpu::copy", "copy", ".load".
func (t *table[T]) find(name string, ignoreCase bool) []T {
	var exact, wild []T
	for _, tail := range tails(name) {
		lower := strings.ToLower(tail)
		pairs := letterPairs(lower)
		for _, f := range t.exactly(lower) {
			if ignoreCase || f.pattern == tail {
				exact = append(exact, f.item)
			}
		}
		for _, globs := range [][]filed[T]{t.shelf(lower[0]).globs, t.shelf('*').globs} {
			for i := range globs {
				if globs[i].pairs&^pairs == 0 && matchGlob(globs[i].pattern, tail, ignoreCase) {
					wild = append(wild, globs[i].item)
				}
			}
		}
	}
	return append(exact, wild...)
}

// matchGlob keeps methods and free names apart: "*_sync" is no match for ".my_sync".
func matchGlob(pattern, name string, ignoreCase bool) bool {
	if strings.Contains(name, ".") != strings.Contains(pattern, ".") {
		return false
	}
	if ignoreCase {
		pattern, name = strings.ToLower(pattern), strings.ToLower(name)
	}
	matched, _ := path.Match(pattern, name) // the pattern was checked when it was read
	return matched
}

// tails returns a name and what is left as its qualifiers are taken off, longest first.
func tails(name string) []string {
	var all []string
	for name != "" {
		all = append(all, name)
		cut := strings.IndexAny(name[1:], ":.") + 1
		switch {
		case cut == 0:
			return all
		case name[cut] == ':':
			name = strings.TrimLeft(name[cut:], ":")
		case strings.Contains(name[cut+1:], "."):
			name = name[cut+1:]
		default:
			name = name[cut:]
		}
	}
	return all
}

// Words splits a name at underscores, digits and changes of case, and lowers the parts.
func Words(name string) []string {
	var words []string
	isUpper := func(i int) bool { return 'A' <= name[i] && name[i] <= 'Z' }
	isLower := func(i int) bool { return i < len(name) && 'a' <= name[i] && name[i] <= 'z' }
	start := 0
	for i := 0; i <= len(name); i++ {
		letter := i < len(name) && (isUpper(i) || isLower(i))
		if letter && (i == start || !isUpper(i) || isUpper(i-1) && !isLower(i+1)) {
			continue
		}
		if i > start {
			words = append(words, strings.ToLower(name[start:i]))
		}
		if start = i; !letter {
			start++
		}
	}
	return words
}
