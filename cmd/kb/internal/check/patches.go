package check

import (
	"context"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"kb/internal/parallel"
	"kb/patterns"
)

// patchBudget bounds the work on one file's patches where they are only shown.
const patchBudget = 4 * patterns.MatchBudget

// patchKey tells the findings of one file apart.
func patchKey(f patterns.Finding) string {
	return fmt.Sprint(f.Hazard, f.Line, ":", f.Column, f.Message)
}

// eachFile works on the reported findings of the built-in rules, a file at a time.
func eachFile(ctx context.Context, findings []Finding, work func(ctx context.Context, file string, own []*Finding)) error {
	byFile, slugs := map[string][]*Finding{}, patterns.Slugs()
	for i := range findings {
		if f := &findings[i]; !f.recurrence && slices.Contains(slugs, f.Hazard) {
			byFile[f.File] = append(byFile[f.File], f)
		}
	}
	return parallel.Each(ctx, slices.Sorted(maps.Keys(byFile)), func(ctx context.Context, file string) error {
		work(ctx, file, byFile[file])
		return nil
	})
}

// addPatches gives the reported findings their patches, from the cache where they were tried before.
func (r *run) addPatches(ctx context.Context, findings []Finding) error {
	defer r.cache.save()
	return eachFile(ctx, findings, func(ctx context.Context, file string, own []*Finding) {
		key, text := r.inputs(file), strings.Join(own[0].Text, "\n")
		result, cached := r.cache.get(file, key)
		known := map[string]patterns.Patch{}
		if cached {
			maps.Copy(known, result.Patches)
		}
		var untried []patterns.Finding
		for _, f := range own {
			if _, tried := known[patchKey(f.Finding.Finding)]; !tried {
				untried = append(untried, f.Finding.Finding)
			}
		}
		if err := r.tryPatches(ctx, file, text, untried, known); err != nil {
			r.warn(file, 0, "the patches of some findings could not be computed: "+err.Error())
		} else if result.Patches = known; cached && len(untried) > 0 {
			r.cache.put(file, key, result)
		}
		lineEnd := "\n"
		if strings.Contains(savedText(file, text), "\r\n") {
			lineEnd = "\r\n"
		}
		for _, f := range own {
			if patch := known[patchKey(f.Finding.Finding)]; len(patch.Edits) > 0 {
				patch.Edits = slices.Clone(patch.Edits)
				for i := range patch.Edits {
					patch.Edits[i].Text = strings.ReplaceAll(patch.Edits[i].Text, "\n", lineEnd)
				}
				f.Patch = &patch
			}
		}
	})
}

func (r *run) tryPatches(ctx context.Context, file, text string, findings []patterns.Finding, into map[string]patterns.Patch) error {
	if len(findings) == 0 {
		return nil
	}
	source, err := r.headers.parse(ctx, r.headers.unit(file), text)
	if err != nil {
		return err
	}
	err = source.AddPatches(ctx, text, findings, patchBudget)
	for _, f := range findings {
		if into[patchKey(f)] = (patterns.Patch{}); f.Patch != nil {
			into[patchKey(f)] = *f.Patch
		}
	}
	return err
}

// savedText returns the bytes of a file on disk, unless another text was checked under its name.
func savedText(file, checked string) string {
	data, err := os.ReadFile(file)
	if decoded, _ := patterns.Decode(string(data)); err != nil || decoded != checked {
		return checked
	}
	return string(data)
}
