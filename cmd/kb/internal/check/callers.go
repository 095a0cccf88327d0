package check

import (
	"context"
	"slices"
	"strings"
	"sync"

	"kb/patterns"
)

// The limits of the search for callers. Past them a finding stands.
const (
	maxCallerFiles = 40 // that name one function
	maxCallerDepth = 4
)

// withoutDone leaves out the findings whose duty every caller in the project does.
func (r *run) withoutDone(ctx context.Context, findings []patterns.Finding) []patterns.Finding {
	return slices.DeleteFunc(slices.Clone(findings), func(f patterns.Finding) bool {
		return f.Unless.Function != "" && r.isDone(ctx, f.Unless, nil)
	})
}

// isDone reports whether a function has callers, and each does a duty or has it done by all of its own.
// Functions are told apart by their last names alone, so the callers of a namesake count too.
func (r *run) isDone(ctx context.Context, duty patterns.Duty, callees []string) bool {
	paths := r.namers(duty.Function)
	if len(callees) >= maxCallerDepth || len(paths) > maxCallerFiles {
		return false
	}
	callees = append(slices.Clip(callees), duty.Function)
	called := false
	for _, path := range paths {
		uses, read := r.usesIn(ctx, r.headers.unit(path))
		if !read {
			return false
		}
		for _, use := range uses[duty.Function] {
			switch {
			case slices.Contains(callees, use.Caller): // recursion, or an overload
			case slices.Contains(use.Done, duty.Task),
				use.Caller != "" && r.isDone(ctx, patterns.Duty{Function: use.Caller, Task: duty.Task}, callees):
				called = true
			default:
				return false
			}
		}
	}
	return called
}

// namers lists the project's files in whose text a name stands.
func (r *run) namers(name string) []string {
	slot, key := name+"\x00namers", r.cache.stamp^r.headers.projectHash()
	result, cached := r.cache.get(slot, key)
	if !cached {
		result.Namers = r.headers.naming(name)
		r.cache.put(slot, key, result)
	}
	return result.Namers
}

// usesIn returns how a file uses functions, and whether it could be read.
func (r *run) usesIn(ctx context.Context, u *unit) (map[string][]patterns.Use, bool) {
	u.usesOnce.Do(func() {
		slot, key := u.path+"\x00uses", r.inputs(u.path)
		if result, cached := r.cache.get(slot, key); cached {
			u.calls, u.hasCalls = result.Uses, true
			return
		}
		text, err := r.Files.Read(u.path)
		if err != nil {
			return
		}
		var uses map[string][]patterns.Use
		if source, err := r.headers.parse(ctx, u, text); err == nil && source.Guard(ctx, func() { uses = source.Uses() }) == nil {
			u.calls, u.hasCalls = uses, true
			r.cache.put(slot, key, analysis{Uses: uses})
		}
	})
	return u.calls, u.hasCalls
}

// searchIn returns a function that lists the files in whose text a name stands. They are read when it is first called.
func (h *headers) searchIn(sources func() []string) func(name string) []string {
	texts := sync.OnceValue(func() []string {
		all := make([]string, len(sources()))
		for i, path := range sources() {
			if isAnalysed(path) {
				all[i], _ = h.files.Read(path) // reported when the file itself is checked
			}
			if patterns.LanguageOfPath(path) == patterns.Fortran {
				all[i] = strings.ToLower(all[i])
			}
		}
		return all
	})
	return func(name string) (paths []string) {
		for i, text := range texts() {
			if hasWord(text, name) {
				paths = append(paths, sources()[i])
			}
		}
		return paths
	}
}

func hasWord(text, word string) bool {
	isLetter := func(i int) bool {
		return i >= 0 && i < len(text) && (text[i] == '_' || 'a' <= text[i]|' ' && text[i]|' ' <= 'z' || '0' <= text[i] && text[i] <= '9')
	}
	for from := 0; ; from += len(word) {
		at := strings.Index(text[from:], word)
		if from += at; at < 0 || !isLetter(from-1) && !isLetter(from+len(word)) {
			return at >= 0
		}
	}
}
