package check

import (
	"cmp"
	"context"
	"fmt"
	"reflect"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"kb/internal/panics"
	"kb/internal/parallel"
	"kb/patterns"
)

// maxKeptHeaders bounds a session's memory.
const maxKeptHeaders = 16 * maxHeaders

// Session checks single files of one project again and again, as an editor does. It keeps the headers' declarations
// under hashes of all that they depend on, so a changed header needs no notice. It is not safe for concurrent use.
type Session struct {
	config  Config
	project *patterns.Project
	results *cache
	headers *lru.Cache[string, keptHeader]
	// byName and byModule are nil until a check needs them.
	byName, byModule pathsByKey
}

type pathsByKey = map[string][]string

type keptHeader struct {
	inputs               uint64
	macros, declarations patterns.Header
}

// Relist makes the next check look again at which files and modules the project has.
func (s *Session) Relist() { s.byName, s.byModule = nil, nil }

// Checked is the outcome of a session's check. Its methods may run beside the session's later checks.
type Checked struct {
	Report
	// Headers holds the paths of those that the file sees.
	Headers []string
	run     *run
}

// Check is Run for the one file at an absolute path. Patches are left until they are asked for.
func (s *Session) Check(ctx context.Context, options Options, path string) (Checked, error) {
	options.Paths = []string{path}
	r, err := newRun(ctx, options)
	if err != nil {
		return Checked{}, err
	}
	if s.project == nil || !reflect.DeepEqual(s.config, options.Config) {
		*s = Session{config: options.Config, project: r.headers.project, results: openCache("", "", Config{})}
		if s.headers, err = lru.New[string, keptHeader](maxKeptHeaders); err != nil {
			return Checked{}, err
		}
	}
	r.cache, r.headers.project, r.workDir = s.results, s.project, r.Root
	r.headers.byName = keptListing(ctx, &s.byName, r.headers.byName)
	r.headers.byModule = keptListing(ctx, &s.byModule, r.headers.byModule)

	checked, closure := Checked{run: r}, r.headers.closure(r.headers.unit(path))
	for _, header := range closure {
		checked.Headers = append(checked.Headers, header.path)
	}
	if err = s.declare(ctx, r, closure); err == nil {
		checked.Report, err = r.run(ctx)
	}
	return checked, err
}

// AddPatches gives copies of some of the findings their patches.
func (c Checked) AddPatches(ctx context.Context, findings []Finding) error {
	if len(findings) == 0 {
		return nil
	}
	return c.run.addPatches(ctx, findings)
}

// SafeEdits returns the safe patches of all the findings, taken together.
func (c Checked) SafeEdits(ctx context.Context) (edits []patterns.Edit, err error) {
	stopped := eachFile(ctx, c.Findings, func(ctx context.Context, _ string, own []*Finding) {
		var mending Mending
		mending, err = c.run.mend(ctx, own, false)
		edits = mending.Edits
	})
	return edits, cmp.Or(stopped, err)
}

// keptListing keeps no listing that a cancellation may have cut short.
func keptListing(ctx context.Context, kept *pathsByKey, list func() pathsByKey) func() pathsByKey {
	return sync.OnceValue(func() pathsByKey {
		if *kept != nil {
			return *kept
		}
		listing := list()
		if ctx.Err() == nil {
			*kept = listing
		}
		return listing
	})
}

// declare gives the headers their declarations. Each is kept as soon as it is parsed, so that checks which are
// cancelled again and again still get on.
func (s *Session) declare(ctx context.Context, r *run, headers []*unit) error {
	var changed []*unit
	for _, u := range headers {
		if kept, found := s.headers.Get(u.path); found && kept.inputs == r.inputs(u.path) {
			u.macrosOnce.Do(func() { u.macros = kept.macros })
			u.headerOnce.Do(func() { u.header = kept.declarations })
		} else {
			changed = append(changed, u)
		}
	}
	return parallel.Each(ctx, changed, func(ctx context.Context, u *unit) (err error) {
		defer func() {
			if fault := recover(); fault != nil {
				err = fmt.Errorf("kb failed on %s, please report it: %s", u.path, panics.Describe(fault))
			}
		}()
		kept := keptHeader{r.inputs(u.path), r.headers.macros(u), r.headers.declarations(ctx, u)}
		if ctx.Err() == nil {
			s.headers.Add(u.path, kept)
		}
		return nil
	})
}
