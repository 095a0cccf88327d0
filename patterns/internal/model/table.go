package model

import (
	"path"
	"strings"
)

// table finds what is filed under the patterns that match a name.
type table[T any] struct {
	exact map[string][]filed[T]
	// globs are filed under their first byte in lower case, or under '*' when they start with a wildcard.
	globs [256][]filed[T]
	// qualifiers holds what stands before "::" or "." in some pattern.
	qualifiers map[string]bool
}

type filed[T any] struct {
	pattern string
	// pairs are those of the longest part of a glob without a wildcard: a name that lacks one cannot match.
	pairs uint64
	item  T
}

// expectedNames is about what the shipped model has, which spares the map its growth.
const expectedNames = 7000

func (t *table[T]) add(pattern string, item T) {
	if before, rest, found := strings.Cut(pattern, "{"); found {
		choices, after, _ := strings.Cut(rest, "}")
		for choice := range strings.SplitSeq(choices, ",") {
			t.add(before+choice+after, item)
		}
		return
	}
	if t.exact == nil {
		t.exact, t.qualifiers = make(map[string][]filed[T], expectedNames), map[string]bool{}
	}
	if last := strings.LastIndexAny(pattern, ":."); last > 0 {
		for qualifier := range strings.FieldsFuncSeq(pattern[:last], func(r rune) bool { return r == ':' || r == '.' }) {
			t.qualifiers[qualifier] = true
		}
	}
	key := strings.ToLower(pattern)
	if !strings.ContainsAny(pattern, "*?[") {
		t.exact[key] = append(t.exact[key], filed[T]{pattern: pattern, item: item})
		return
	}
	first := key[0]
	if first == '?' || first == '[' {
		first = '*'
	}
	t.globs[first] = append(t.globs[first], filed[T]{pattern, letterPairs(longestLiteral(key)), item})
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
		for _, f := range t.exact[lower] {
			if ignoreCase || f.pattern == tail {
				exact = append(exact, f.item)
			}
		}
		for _, globs := range [][]filed[T]{t.globs[lower[0]], t.globs['*']} {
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
