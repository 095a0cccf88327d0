package check

import (
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"kb/cmd/kb/internal/tree"
	"kb/corpus"
	"kb/internal/parallel"
	"kb/patterns"
)

// gate finds what a change causes, by checking the files as they are now and as they were before.
type gate struct {
	now, before *run
	changes     *changes
	top         string
}

func newGate(ctx context.Context, now *run) (*gate, error) {
	top, err := comparedCheckout(ctx, now.Root, now.workDir)
	if err != nil {
		return nil, err
	}
	base, err := mergeBase(ctx, top, now.Diff)
	if err != nil {
		return nil, err
	}
	g := &gate{now: now, top: top}
	if g.changes, err = changesSince(ctx, top, base); err != nil {
		return nil, err
	}
	options := now.Options
	options.Files = g.changes.before
	if options.CacheDir != "" { // the cache has one entry for a path
		options.CacheDir = filepath.Join(options.CacheDir, "base")
	}
	g.before, err = newRun(ctx, options)
	return g, err
}

// spelled returns a real path as the run spells it, whose root may lie behind a symbolic link.
func (g *gate) spelled(path string) string {
	if root := tree.Real(g.now.Root); tree.Within(root, path) {
		return filepath.Join(g.now.Root, strings.TrimPrefix(path, root))
	}
	return path
}

// origin returns the path that a file had before, or "" if it is new, and whether git lists it as changed.
func (g *gate) origin(path string) (string, bool) {
	target := tree.Real(path)
	origin, changed := g.changes.origins[target]
	if !changed || origin == target {
		return path, changed
	}
	return g.spelled(origin), true
}

// affected returns the files that differ, themselves or in a header that they see now or saw before.
func (g *gate) affected(ctx context.Context, files []string) ([]string, error) {
	var affected []string
	var mutex sync.Mutex
	err := parallel.Each(ctx, files, func(_ context.Context, path string) error {
		_, changed := g.origin(path)
		if changed || isAnalysed(path) && g.now.inputs(path) != g.before.inputs(path) {
			mutex.Lock()
			defer mutex.Unlock()
			affected = append(affected, path)
		}
		return nil
	})
	slices.Sort(affected)
	return affected, err
}

// split parts the findings of the affected files into those that were there before and those that are new.
func (g *gate) split(ctx context.Context, findings []Finding) (old, added []Finding, err error) {
	if len(findings) == 0 {
		return nil, findings, nil
	}
	// successors gives for each earlier file the present one. Code may have moved out of any that was replaced.
	successors := map[string]string{}
	for _, path := range g.changes.replaced {
		if path = g.spelled(path); patterns.LanguageOfPath(path) != "" && g.now.selection.Covers(path, false) {
			successors[path] = path
		}
	}
	for path, origin := range g.changes.origins {
		if origin = g.spelled(origin); successors[origin] != "" {
			successors[origin] = g.spelled(path)
		}
	}
	for _, f := range findings {
		if origin, _ := g.origin(f.File); origin != "" && g.before.Files.IsFile(origin) {
			successors[origin] = f.File
		}
	}
	if err := g.before.checkAll(ctx, slices.Sorted(maps.Keys(successors))); err != nil {
		return nil, nil, err
	}
	before := g.before.sorted()
	for _, skipped := range before.Skipped {
		file := successors[skipped.file]
		if slices.ContainsFunc(findings, func(f Finding) bool { return f.File == file }) {
			g.now.warn(file, 0, "all its findings count as new, because its earlier version could not be checked: "+
				skipped.Message)
		}
	}
	places := map[string][]int{}
	earlier := make([]earlierFinding, len(before.Findings))
	for i, f := range before.Findings {
		if places[f.File] == nil {
			places[f.File], _ = g.alignLines(f.File, successors[f.File])
		}
		earlier[i] = earlierFinding{f, successors[f.File], places[f.File]}
	}
	old, added = splitByEarlier(findings, earlier)
	return old, added, nil
}

// alignLines returns for each line of an earlier file its index in the present one, or -1, and how many lines that
// has. White space does not count.
func (g *gate) alignLines(earlier, present string) (places []int, count int) {
	linesOf := func(files tree.Files, path string) []string {
		text, _ := files.Read(path) // what cannot be read has no lines in common
		lines := strings.Split(text, "\n")
		for i, line := range lines {
			lines[i] = withoutSpace(line)
		}
		return lines
	}
	a, b := linesOf(g.before.Files, earlier), linesOf(g.now.Files, present)
	return corpus.Align(len(a), len(b), func(i, j int) bool { return a[i] == b[j] }), len(b)
}

// warnOfGaps names the parts of the change that the comparison does not see.
func (g *gate) warnOfGaps(ctx context.Context) {
	now := g.now
	for _, problem := range g.changes.uncompared {
		if path := g.spelled(problem.Path); now.selection.Covers(path, tree.IsFolder(path)) {
			now.warn(path, 0, problem.Err.Error())
		}
	}
	for path := range g.changes.origins {
		if path = g.spelled(path); isWanted(path) && now.selection.Covers(path, false) && !now.Files.IsFile(path) {
			now.warn(path, 0, "this file changed and is not checked out, so the change was not checked")
		}
	}
	if settings := filepath.Join(now.Root, ConfigName); slices.Contains(g.changes.replaced, tree.Real(settings)) {
		now.warn(settings, 0, "the settings changed, and both sides were checked with the new ones: "+
			"run kb check without --diff to see their effect")
	}
	for _, path := range now.selection.Paths {
		if !tree.Within(g.top, tree.Real(path)) && (tree.IsFolder(path) || tree.IsFile(path)) {
			now.warn(path, 0, "this lies outside the checkout, so it was not compared")
		} else if len(now.selection.Paths) <= maxAskedPaths && isIgnored(ctx, path) {
			now.warn(path, 0, "git ignores this, so it was not compared")
		}
	}
	for _, file := range now.report.PartlyParsed {
		g.warnOfUnparsed(file)
	}
}

// maxAskedPaths bounds the calls of git for a hook's long list of files, which are tracked anyway.
const maxAskedPaths = 20

func isIgnored(ctx context.Context, path string) bool {
	if tree.IsCheckout(path) {
		return false
	}
	_, err := corpus.Git(ctx, filepath.Dir(path), "check-ignore", "--quiet", "--", "./"+filepath.Base(path))
	return err == nil
}

func (g *gate) warnOfUnparsed(file PartlyParsed) {
	origin, changed := g.origin(file.file)
	if !changed {
		return
	}
	places, count := g.alignLines(origin, file.file)
	// A line is as it was if it is kept and follows the same line as before.
	kept := make([]bool, count+1)
	for i, place := range places {
		if place >= 0 {
			kept[place+1] = i == 0 || places[i-1] >= 0
		}
	}
	for _, lines := range file.Unparsed {
		if slices.Contains(kept[min(lines.Line, count):min(lines.EndLine, count)+1], false) {
			g.now.warn(file.file, lines.Line,
				fmt.Sprintf("a change lies in code that was not parsed, from here to line %d", lines.EndLine))
		}
	}
}
