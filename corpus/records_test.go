package corpus

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"kb/patterns"
)

const (
	shortestSketch = 5
	longestSketch  = 25
)

var (
	recordModels = strings.Fields("cuda hip sycl kokkos raja amrex thrust pytorch openacc openmp cuda-fortran triton " +
		"opencl metal vulkan directx webgpu numba cupy")
	recordRepo = regexp.MustCompile(`^[\w.-]+/[\w.-]+$`)
	recordSHA  = regexp.MustCompile(`^[0-9a-f]{40}$`)

	sketchLanguages = map[string]patterns.Language{
		"cpp": patterns.CPP, "cuda": patterns.CPP, "fortran": patterns.Fortran, "python": patterns.Python,
		"opencl": patterns.OpenCL, "metal": patterns.Metal, "glsl": patterns.GLSL, "hlsl": patterns.HLSL,
		"wgsl": patterns.WGSL,
	}
	sketchComments = map[patterns.Language]*regexp.Regexp{
		patterns.Fortran: regexp.MustCompile(`! .*`),
		patterns.Python:  regexp.MustCompile(`#.*`),
	}
	braceComment = regexp.MustCompile(`//.*`)
	sketchWords  = regexp.MustCompile(`\w+`)
)

// recordLint gathers the problems of a set of records.
type recordLint struct {
	problems []string
	// record is the id that problems are reported under.
	record string
	// ownerOfKey and ownerOfShape name the first record that had a key, or a sketch of some shape.
	ownerOfKey, ownerOfShape map[string]string
}

func lintRecords(fixes []Fix) []string {
	l := recordLint{ownerOfKey: map[string]string{}, ownerOfShape: map[string]string{}}
	for _, fix := range fixes {
		l.record = fix.ID
		l.identity(fix)
		l.description(fix)
		for _, site := range fix.Sites {
			l.labels(site)
			l.place(fix, site)
			l.sketch(site)
		}
	}
	return l.problems
}

func (l *recordLint) require(ok bool, format string, args ...any) {
	if !ok {
		l.problems = append(l.problems, l.record+": "+fmt.Sprintf(format, args...))
	}
}

func (l *recordLint) oneOf(field, value string, known ...string) {
	l.require(slices.Contains(known, value), "unknown %s %q", field, value)
}

func (l *recordLint) identity(fix Fix) {
	l.require(recordRepo.MatchString(fix.Repo), "repo %q is not owner/name", fix.Repo)
	l.require(fix.ID == newID(fix), "the file should be named %s.yaml", newID(fix))
	l.require(fix.PR == nil || *fix.PR > 0, "the pull request's number is not positive")
	l.require(strings.HasPrefix(fix.URL, "https://github.com/"+fix.Repo+"/"), "url %q is not in the repository", fix.URL)
	for _, commit := range fix.Commits {
		l.require(recordSHA.MatchString(commit), "commit %q is not a full SHA", commit)
	}
	for _, key := range fix.Keys() {
		owner, taken := l.ownerOfKey[key]
		l.require(!taken, "%s belongs to %s already", key, owner)
		l.ownerOfKey[key] = fix.ID
	}
}

func (l *recordLint) description(fix Fix) {
	l.require(fix.Title != "" && fix.Summary != "" && fix.Symptom != "", "a title, a summary and a symptom are needed")
	l.require(len(fix.Sites) > 0, "there is no site")
	l.oneOf("state", string(fix.State), string(Merged), string(Proposed), string(Closed))
	// Without a commit git gives no date.
	if fix.Date != "" || len(fix.Commits) > 0 {
		_, err := time.Parse(time.DateOnly, fix.Date)
		l.require(err == nil, "date %q is not YYYY-MM-DD", fix.Date)
	}
	for _, link := range fix.Links {
		l.oneOf("kind of link", link.Kind, "fixes", "extends", "reverts", "mentions")
		l.require(link.Number > 0 || recordSHA.MatchString(link.Commit), "a link needs a number or a full SHA")
	}
}

func (l *recordLint) labels(site Site) {
	l.oneOf("hazard", site.Hazard, patterns.Slugs()...)
	l.oneOf("model", site.Model, recordModels...)
	l.oneOf("decidable", site.Decidable, "snippet", "file", "project")
	l.oneOf("set", site.Set, "", "founding", "benchmark", "mined", "new-hazards", "new-languages",
		"round-1", "round-2", "round-3", "round-4", "round-5")
}

func (l *recordLint) place(fix Fix, site Site) {
	l.require(site.Path != "", "a site has no path")
	l.lineRange("bug_lines", site.BugLines)
	l.lineRange("before_lines", site.BeforeLines)
	shown := site.BeforeLines[0] <= site.BugLines[0] && site.BugLines[1] <= site.BeforeLines[1]
	l.require(shown, "bug_lines %v lie outside before_lines %v", site.BugLines, site.BeforeLines)
	if site.Commit == "" {
		l.require(recordSHA.MatchString(site.Base), "a site without a commit needs a full SHA as its base")
		l.require(site.AfterLines == [2]int{}, "after_lines need a commit")
		return
	}
	l.require(slices.Contains(fix.Commits, site.Commit), "the site's commit %s is not among the record's", site.Commit)
	l.require(site.Base == "", "a site has both a commit and a base")
	l.lineRange("after_lines", site.AfterLines)
}

func (l *recordLint) lineRange(field string, lines [2]int) {
	l.require(1 <= lines[0] && lines[0] <= lines[1], "%s %v is not a range of lines", field, lines)
}

func (l *recordLint) sketch(site Site) {
	language, known := sketchLanguages[site.Lang]
	l.require(known, "unknown lang %q", site.Lang)
	if !known {
		return
	}
	l.sketchSide("before", site.Sketch.Before, language)
	l.sketchSide("after", site.Sketch.After, language)
	before, after := bareCode(site.Sketch.Before, language), bareCode(site.Sketch.After, language)
	l.require(before != after, "the sketch's sides do not differ")

	shape := strings.ReplaceAll(sketchWords.ReplaceAllString(before, "x"), " ", "")
	owner, taken := l.ownerOfShape[shape]
	l.require(!taken, "the sketch is that of %s with other names", owner)
	l.ownerOfShape[shape] = l.record
}

func (l *recordLint) sketchSide(side, code string, language patterns.Language) {
	lines := strings.Count(strings.TrimSpace(code), "\n") + 1
	l.require(shortestSketch <= lines && lines <= longestSketch,
		"the %s sketch has %d lines, not %d to %d", side, lines, shortestSketch, longestSketch)
	source, err := patterns.Parse(code, language)
	l.require(err == nil, "the %s sketch does not parse: %v", side, err)
	if err == nil {
		l.require(len(source.Unparsed()) == 0, "the %s sketch does not parse at %v", side, source.Unparsed())
	}
}

// bareCode is the code without its comments and layout.
func bareCode(code string, language patterns.Language) string {
	comment := cmp.Or(sketchComments[language], braceComment)
	return strings.Join(strings.Fields(comment.ReplaceAllString(code, "")), " ")
}

func shippedRecords(t *testing.T) []Fix {
	t.Helper()
	fixes, err := Records()
	if err != nil {
		t.Fatal(err)
	}
	return fixes
}

func TestRecordsPassLint(t *testing.T) {
	for _, problem := range lintRecords(shippedRecords(t)) {
		t.Error(problem)
	}
}

func TestRecordLintFindsFaults(t *testing.T) {
	records := shippedRecords(t)
	sound := records[slices.IndexFunc(records, func(f Fix) bool { return f.ID == "kokkos.kokkos-kernels.pr925" })]
	other := records[0]
	renamed := strings.ReplaceAll(other.Sites[0].Sketch.Before, "a", "aa")

	for want, spoil := range map[string]func(*Fix, *Site){
		"should be named":      func(f *Fix, _ *Site) { f.ID = "misnamed" },
		"is not a full SHA":    func(f *Fix, _ *Site) { f.Commits = append(f.Commits, "d38a65f") },
		"belongs to":           func(f *Fix, _ *Site) { f.Commits = append(f.Commits, other.Commits[0]) },
		"is not YYYY-MM-DD":    func(f *Fix, _ *Site) { f.Date = "1 April 2021" },
		"unknown hazard":       func(_ *Fix, s *Site) { s.Hazard = "gremlins" },
		"unknown model":        func(_ *Fix, s *Site) { s.Model = "other" },
		"not among":            func(_ *Fix, s *Site) { s.Commit = other.Commits[0] },
		"is not a range":       func(_ *Fix, s *Site) { s.AfterLines = [2]int{9, 3} },
		"outside before_lines": func(_ *Fix, s *Site) { s.BugLines = [2]int{1, 1} },
		"has 1 lines":          func(_ *Fix, s *Site) { s.Sketch.After = "int x;\n" },
		"do not differ":        func(_ *Fix, s *Site) { s.Sketch.After = s.Sketch.Before + "// mended\n" },
		"does not parse":       func(_ *Fix, s *Site) { s.Sketch.After += "= ) ? ] = ;\n" },
		"with other names":     func(_ *Fix, s *Site) { s.Lang, s.Sketch.Before = other.Sites[0].Lang, renamed },
	} {
		fix := sound
		fix.Commits, fix.Sites = slices.Clone(fix.Commits), slices.Clone(fix.Sites)
		spoil(&fix, &fix.Sites[0])
		if got := strings.Join(lintRecords([]Fix{other, fix}), "\n"); !strings.Contains(got, want) {
			t.Errorf("want a problem with %q, got %q", want, got)
		}
	}
}
