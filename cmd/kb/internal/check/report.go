package check

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"kb/cmd/kb/internal/tree"
	"kb/index"
	"kb/patterns"
)

// Finding is a finding in a file.
type Finding struct {
	index.Finding
	// Path is relative to the working directory where it lies below it.
	Path        string `json:"path"`
	Fingerprint string `json:"fingerprint"`
	// RootPath is relative to the project's root, and File is absolute.
	RootPath string `json:"-"`
	File     string `json:"-"`
	// Text holds the file's lines.
	Text []string `json:"-"`

	// checkoutPath is relative to the top git checkout, which may lie above the project's root.
	checkoutPath string
	recurrence   bool
}

// Notice is something to know that is no finding. Line is 0 where it concerns a whole file.
type Notice struct {
	Path    string `json:"path"`
	Line    int    `json:"line"`
	Message string `json:"message"`

	file, checkoutPath string
}

// Place is the path, with the line if there is one.
func (n Notice) Place() string {
	if n.Line == 0 {
		return n.Path
	}
	return fmt.Sprintf("%s:%d", n.Path, n.Line)
}

// PartlyParsed names the lines of a file that were not checked.
type PartlyParsed struct {
	Path     string           `json:"path"`
	Unparsed []patterns.Lines `json:"unparsed"`

	file string
}

// Report is the result of a run.
type Report struct {
	Findings     []Finding      `json:"findings"`
	Files        int            `json:"files"`
	Lines        int            `json:"lines"`
	Skipped      []Notice       `json:"skipped"`
	PartlyParsed []PartlyParsed `json:"partly_parsed"`
	// Unread holds the files whose GPU code is in a language that kb does not analyse.
	Unread []Unread `json:"unread"`
	// Warnings are about unused or malformed kb:ignore comments, and about what could not be listed or compared.
	Warnings   []Notice `json:"warnings"`
	Suppressed int      `json:"suppressed"`
	Baselined  int      `json:"baselined"`
	// Preexisting counts the findings in the files affected by a change that were there before it.
	Preexisting int `json:"preexisting"`
	// Stale holds the baseline's entries whose findings are gone.
	Stale []KnownLine `json:"stale_baseline"`
	// Statistics is for the caller to fill.
	Statistics []Tally `json:"statistics,omitzero"`
}

// Notices returns the skipped files and the warnings as one list.
func (r Report) Notices() []Notice {
	notices := slices.Concat(r.Skipped, r.Warnings)
	for i := range r.Skipped {
		notices[i].Message = "skipped: " + notices[i].Message
	}
	return notices
}

func (r *run) notice(file string, line int, message string) Notice {
	return Notice{Path: tree.Relative(r.workDir, file), Line: line, Message: message, file: file}
}

func (r *run) warn(file string, line int, message string) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.report.Warnings = append(r.report.Warnings, r.notice(file, line, message))
}

func (r *run) skip(path string, reason error) {
	if pathError := (*os.PathError)(nil); errors.As(reason, &pathError) {
		reason = pathError.Err
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.report.Skipped = append(r.report.Skipped, r.notice(path, 0, reason.Error()))
}

// record filters a file's findings into the report.
func (r *run) record(file, text string, result analysis, recurrences []index.Finding) {
	if len(recurrences) == 0 && r.setAsideUnparsed(file, result) {
		return
	}
	path, rootPath := tree.Relative(r.workDir, file), tree.Relative(r.Root, file)
	findings := make([]index.Finding, 0, len(result.Findings))
	for _, f := range result.Findings {
		f.Related, f.Needs = append([]patterns.Related{}, f.Related...), append([]string{}, f.Needs...) // never null
		f.Assumptions = append([]string{}, f.Assumptions...)
		findings = append(findings, index.Finding{Finding: f, Fixes: []index.Hit{}})
	}
	if result.Unsupported != "" {
		r.noteUnread(file, result.Unsupported)
	}
	lines := sync.OnceValue(func() []string { return strings.Split(text, "\n") })

	r.mutex.Lock()
	defer r.mutex.Unlock()
	report := &r.report
	report.Files, report.Lines, r.checked[rootPath] = report.Files+1, report.Lines+result.Lines, true
	if len(result.Unparsed) > 0 {
		report.PartlyParsed = append(report.PartlyParsed, PartlyParsed{path, result.Unparsed, file})
	}
	for i, f := range append(findings, recurrences...) {
		if !r.runs(f.Hazard) || f.Line > len(lines()) {
			continue
		}
		found := Finding{Finding: f, Path: path, Fingerprint: fingerprint(f.Hazard, lines()[f.Line-1]), RootPath: rootPath,
			File: file, Text: lines(), recurrence: i >= len(findings)}
		isCovered := func(s suppression) bool { return s.covers(f.Finding) }
		switch {
		case f.Confidence.Compare(r.Confidence) < 0:
			r.belowConfidence = append(r.belowConfidence, found)
		case slices.ContainsFunc(result.Suppressions, isCovered), r.ignoresIn(file, f.Hazard):
			report.Suppressed++
			result.Findings = append(slices.Clip(result.Findings), f.Finding)
		default:
			report.Findings = append(report.Findings, found)
		}
	}
	for _, s := range result.Suppressions {
		for _, complaint := range s.complaints(&r.Config, result.Findings) {
			if !r.OnlyOwnRules {
				report.Warnings = append(report.Warnings, r.notice(file, s.Line, complaint))
			}
		}
	}
}

func (r *run) ignoresIn(file, hazard string) bool {
	return slices.ContainsFunc(r.PerFileIgnores, func(ignore PerFileIgnore) bool {
		return slices.Contains(ignore.Hazards, hazard) && tree.Globs{}.WithPaths(r.Root, []string{ignore.Glob}).Match(file, false)
	})
}

// locate gives the findings and notices the paths by which a code host knows their files.
func (r *run) locate(ctx context.Context, report *Report) {
	ownTop, inCheckout := topCheckout(ctx, r.Root)
	checkoutPath := func(file string) string {
		top, found := ownTop, inCheckout && tree.Within(ownTop, file)
		if !found {
			top, found = tree.FindAbove(filepath.Dir(file), ".git")
		}
		if !found && tree.Within(r.workDir, file) {
			top = r.workDir
		}
		return tree.Relative(cmp.Or(top, r.Root), file)
	}
	for i, f := range report.Findings {
		report.Findings[i].checkoutPath = checkoutPath(f.File)
	}
	for _, notices := range [][]Notice{report.Skipped, report.Warnings} {
		for i, notice := range notices {
			notices[i].checkoutPath = checkoutPath(notice.file)
		}
	}
}

func (f *Finding) repositoryPath() string { return cmp.Or(f.checkoutPath, f.Path) }

// fullMessage is for the formats that show one text for a finding.
func (f *Finding) fullMessage() string {
	lines := []string{strings.TrimSpace(f.Message)}
	if f.Witness != nil {
		lines = append(lines, "Witness: "+f.Witness.Text)
	}
	for _, assumption := range f.Assumptions {
		lines = append(lines, "Assumes: "+assumption)
	}
	if len(f.Fixes) > 0 && f.Fixes[0].URL != "" {
		lines = append(lines, "Nearest upstream fix: "+f.Fixes[0].URL)
	}
	return strings.Join(lines, "\n")
}

func (r *run) sorted() Report {
	report := r.report
	slices.SortStableFunc(report.Findings, func(a, b Finding) int {
		return cmp.Or(b.Confidence.Compare(a.Confidence), cmp.Compare(a.Path, b.Path), a.Line-b.Line, a.Column-b.Column)
	})
	byPlace := func(a, b Notice) int { return cmp.Or(cmp.Compare(a.Path, b.Path), a.Line-b.Line) }
	slices.SortStableFunc(report.Skipped, byPlace)
	slices.SortStableFunc(report.Warnings, byPlace)
	slices.SortFunc(report.PartlyParsed, func(a, b PartlyParsed) int { return cmp.Compare(a.Path, b.Path) })
	slices.SortFunc(report.Unread, func(a, b Unread) int { return cmp.Compare(a.Path, b.Path) })
	return report
}
