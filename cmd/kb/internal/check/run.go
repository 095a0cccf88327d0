package check

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"kb/cmd/kb/internal/tree"
	"kb/index"
	"kb/internal/panics"
	"kb/internal/parallel"
	"kb/patterns"
)

// KnownFix is the name under which a recurrence of a stored fix is reported when the fix has no hazard.
const KnownFix = "known-fix"

// Options is one run.
type Options struct {
	Config
	Root  string
	Paths []string
	// Files is the state of the project that is checked. Nil means the disk.
	Files tree.Files
	// OnlyOwnRules leaves the built-in rules out.
	OnlyOwnRules bool
	// Diff limits the findings to those that are new since HEAD left that git revision.
	Diff string
	// WriteBaseline adds the findings to the baseline. Both remove its stale entries.
	WriteBaseline, PruneBaseline bool
	// Patches has the reported findings carry theirs.
	Patches bool
	// CacheDir is empty for no cache.
	CacheDir string
	// Recurrences, if set, adds the findings that come from stored fixes.
	Recurrences func(context.Context, *patterns.Source) ([]index.Finding, error)
	// Progress, if set, is called after each file.
	Progress func(done, total int)
}

type run struct {
	Options
	analyser *analyser
	headers  *headers
	cache    *cache
	workDir  string

	selection tree.Selection
	// unseen holds the paths below which a file may exist although it was not listed.
	unseen []string

	mutex           sync.Mutex
	report          Report
	belowConfidence []Finding
	checked         map[string]bool
	done            int
}

// Run checks the files at or below the paths.
func Run(ctx context.Context, options Options) (Report, error) {
	r, err := newRun(ctx, options)
	if err != nil {
		return Report{}, err
	}
	return r.run(ctx)
}

func (r *run) run(ctx context.Context) (_ Report, err error) {
	var known baseline
	if r.Baseline != "" {
		if known, err = readBaseline(r.Baseline); err != nil && (!r.WriteBaseline || !errors.Is(err, fs.ErrNotExist)) {
			return Report{}, err
		}
	}
	r.warnOfSettings()
	files, err := r.list(ctx)
	if err != nil {
		return Report{}, err
	}
	var old []Finding
	if r.Diff == "" {
		err = r.checkAll(ctx, r.readable(files))
	} else {
		old, err = r.checkChange(ctx, files)
	}
	if err != nil {
		return Report{}, err
	}
	report := r.sorted()
	report.Preexisting = len(old)
	err = r.applyBaseline(known, &report, old)
	if err == nil && r.Patches {
		r.report.Warnings = report.Warnings
		err = r.addPatches(ctx, report.Findings)
		report.Warnings = r.report.Warnings
	}
	r.locate(ctx, &report)
	return report, err
}

// checkChange leaves in the report only the findings that are new, and returns the others.
func (r *run) checkChange(ctx context.Context, files []string) ([]Finding, error) {
	g, err := newGate(ctx, r)
	if err != nil {
		return nil, err
	}
	if files, err = g.affected(ctx, files); err != nil {
		return nil, err
	}
	if err := r.checkAll(ctx, r.readable(files)); err != nil {
		return nil, err
	}
	g.warnOfGaps(ctx)
	old, added, err := g.split(ctx, r.sorted().Findings)
	r.report.Findings = append([]Finding{}, added...)
	return old, err
}

func newRun(ctx context.Context, options Options) (*run, error) {
	if err := options.validate(); err != nil {
		return nil, err
	}
	if (options.WriteBaseline || options.PruneBaseline) && options.Diff != "" {
		return nil, errors.New("the baseline cannot be written or pruned with --diff")
	}
	project, err := patterns.NewProject(options.settings())
	if err != nil {
		return nil, err
	}
	if options.Files == nil {
		options.Files = new(tree.Disk)
	}
	r := &run{Options: options, checked: map[string]bool{}, report: Report{
		Findings: []Finding{}, Skipped: []Notice{}, PartlyParsed: []PartlyParsed{}, Warnings: []Notice{}, Unread: []Unread{},
	}}
	r.headers = newHeaders(ctx, project, r.Files, r.Root, r.Include)
	if r.analyser, err = newAnalyser(&r.Config, !r.OnlyOwnRules); err != nil {
		return nil, err
	}
	if r.OnlyOwnRules { // a one-off query must not evict the lint's results
		r.CacheDir = ""
	}
	r.cache = openCache(r.CacheDir, r.Root, r.Config)
	r.workDir, err = os.Getwd()
	return r, err
}

// warnOfSettings names those that are accepted and have no effect.
func (r *run) warnOfSettings() {
	for _, doubt := range r.doubts {
		r.warn(doubt.file, 0, doubt.Message)
	}
	for _, dir := range r.Include {
		if !tree.IsFolder(dir) {
			r.warn(dir, 0, "there is no such folder to include headers from")
		}
	}
}

func (r *run) list(ctx context.Context) ([]string, error) {
	r.selection = tree.Selection{Wanted: isWanted, Excluded: tree.Globs{}.WithPaths(r.Root, r.Exclude).WithPaths(r.workDir, r.Exclude)}
	for _, path := range r.Paths {
		absolute, err := filepath.Abs(path)
		if err != nil {
			return nil, err
		}
		r.selection.Paths = append(r.selection.Paths, absolute)
	}
	listing, err := r.Files.List(ctx, r.selection)
	r.unseen = listing.Absent
	for _, problem := range listing.Problems {
		r.skip(problem.Path, problem.Err)
		r.unseen = append(r.unseen, problem.Path)
	}
	for _, problem := range listing.Warnings {
		r.warn(problem.Path, 0, problem.Err.Error())
	}
	if !slices.ContainsFunc(listing.Files, isAnalysed) {
		r.warn(r.workDir, 0, fmt.Sprintf("no file was checked: %s has no supported source files, or all are excluded or ignored",
			strings.Join(r.Paths, ", ")))
	}
	return listing.Files, err
}

// inputs is a hash of all that a file's findings depend on.
func (r *run) inputs(path string) uint64 {
	u := r.headers.unit(path)
	return r.cache.key(u, r.headers.closure(u))
}

func (r *run) checkAll(ctx context.Context, files []string) error {
	if err := parallel.Each(ctx, files, func(_ context.Context, path string) error {
		r.headers.direct(r.headers.unit(path))
		return nil
	}); err != nil {
		return err
	}
	defer r.cache.save()
	return parallel.Each(ctx, r.headers.includedFirst(files), func(ctx context.Context, u *unit) error {
		err := r.checkFile(ctx, u)
		r.mutex.Lock()
		defer r.mutex.Unlock()
		if r.done++; r.Progress != nil {
			r.Progress(r.done, len(files))
		}
		return err
	})
}

// checkFile fails only for what must end the run; a file that cannot be checked is skipped.
func (r *run) checkFile(ctx context.Context, u *unit) (fatal error) {
	defer func() {
		if fault := recover(); fault != nil {
			r.skip(u.path, fmt.Errorf("kb failed on this file, please report it: %s", panics.Describe(fault)))
		}
	}()
	key := r.inputs(u.path)
	result, cached := r.cache.get(u.path, key)
	if cached && len(result.Findings) == 0 && r.Recurrences == nil {
		r.record(u.path, "", result, nil)
		return nil
	}
	text, err := r.Files.Read(u.path)
	if err == nil {
		err = notSource(text)
	}
	var source *patterns.Source
	if err == nil && strings.TrimSpace(text) != "" && (!cached || r.Recurrences != nil) {
		source, err = r.headers.parse(ctx, u, text)
	}
	if source != nil && !cached {
		if result, err = r.analyser.analyse(ctx, source, text); err == nil && len(result.Findings) == 0 {
			err = misread(ctx, text, r.Languages[u.path])
		}
		if err == nil {
			result.Unsupported = source.UnreadKernels()
			r.cache.put(u.path, key, result)
		}
	}
	var recurrences []index.Finding
	if err == nil && source != nil && r.Recurrences != nil {
		err = source.Guard(ctx, func() { recurrences, fatal = r.Recurrences(ctx, source) })
	}
	if errors.Is(err, patterns.ErrUnknownLanguage) {
		err = fmt.Errorf("%w (kb check --lang)", err)
	}
	if err != nil {
		r.skip(u.path, err)
		return fatal
	}
	result.Findings = r.withoutDone(ctx, result.Findings)
	r.record(u.path, text, result, recurrences)
	return fatal
}
