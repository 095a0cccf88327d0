package check

import (
	"context"
	"encoding/binary"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/cespare/xxhash/v2"

	"kb/cmd/kb/internal/tree"
	"kb/patterns"
)

// maxHeaders bounds how many headers one file sees. The nearest hold nearly all that the rules ask for.
const maxHeaders = 60

// headers finds what each file includes: beside it, under an include folder, or anywhere in the project.
type headers struct {
	project     *patterns.Project
	files       tree.Files
	includeDirs []string
	// byName lists the project's files under their last names, and byModule its Fortran files under their modules.
	byName, byModule func() map[string][]string
	// naming lists the project's files in whose text a name stands.
	naming func(name string) []string
	// projectHash covers the paths and texts of all the project's files.
	projectHash func() uint64

	mutex sync.Mutex
	units map[string]*unit
}

func newHeaders(ctx context.Context, project *patterns.Project, files tree.Files, root string, includeDirs []string) *headers {
	h := &headers{project: project, files: files, includeDirs: includeDirs, units: map[string]*unit{}}
	sources := sync.OnceValue(func() []string {
		var all []string
		for _, dir := range append([]string{root}, includeDirs...) {
			found, _ := files.List(ctx, tree.Selection{Paths: []string{dir}}) // an unreadable folder only hides declarations
			all = append(all, found.Files...)
		}
		return all
	})
	group := func(keys func(path string) []string) func() map[string][]string {
		return sync.OnceValue(func() map[string][]string {
			groups := map[string][]string{}
			for _, path := range sources() {
				for _, key := range keys(path) {
					groups[key] = append(groups[key], path)
				}
			}
			return groups
		})
	}
	h.naming = h.searchIn(sources)
	h.projectHash = sync.OnceValue(func() uint64 {
		var all []byte
		for _, path := range sources() {
			all = binary.LittleEndian.AppendUint64(append(all, path...), h.unit(path).scan().hash)
		}
		return xxhash.Sum64(all)
	})
	h.byName = group(func(path string) []string { return []string{filepath.Base(path)} })
	h.byModule = group(func(path string) []string {
		if patterns.LanguageOfPath(path) != patterns.Fortran {
			return nil
		}
		return h.unit(path).scan().modules
	})
	return h
}

func (h *headers) unit(path string) *unit {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if h.units[path] == nil {
		h.units[path] = &unit{path: path, files: h.files}
	}
	return h.units[path]
}

func (h *headers) direct(u *unit) []*unit {
	u.linkOnce.Do(func() {
		var paths []string
		for _, name := range u.scan().includes {
			paths = append(paths, h.findInclude(u.path, filepath.FromSlash(name)))
		}
		for _, name := range u.uses {
			paths = append(paths, nearest(u.path, h.byModule()[name]))
		}
		for _, path := range paths {
			if path != "" && path != u.path {
				u.direct = append(u.direct, h.unit(path))
			}
		}
	})
	return u.direct
}

func (h *headers) findInclude(from, name string) string {
	known := h.byName()[filepath.Base(name)]
	for _, dir := range append([]string{filepath.Dir(from)}, h.includeDirs...) {
		path := filepath.Join(dir, name)
		if slices.Contains(known, path) || strings.HasPrefix(name, "..") && h.files.IsFile(path) {
			return path
		}
	}
	suffix := string(filepath.Separator) + name
	return nearest(from, slices.DeleteFunc(slices.Clone(known), func(path string) bool { return !strings.HasSuffix(path, suffix) }))
}

// nearest returns the candidate whose path starts most like from, or "".
func nearest(from string, candidates []string) string {
	best, bestShared := "", -1
	for _, path := range candidates {
		shared := 0
		for shared < min(len(from), len(path)) && from[shared] == path[shared] {
			shared++
		}
		if shared > bestShared {
			best, bestShared = path, shared
		}
	}
	return best
}

// closure returns what a file includes, directly or not, nearest first.
func (h *headers) closure(u *unit) []*unit {
	found := []*unit{u}
	for i := 0; i < len(found); i++ {
		for _, next := range h.direct(found[i]) {
			if len(found) > maxHeaders {
				return found[1:]
			}
			if !slices.Contains(found, next) {
				found = append(found, next)
			}
		}
	}
	return found[1:]
}
