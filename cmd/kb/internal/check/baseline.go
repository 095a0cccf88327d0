package check

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding/charmap"

	"kb/cmd/kb/internal/tree"
	"kb/patterns"
)

const baselineVersion = 1

type baseline struct {
	Version  int             `json:"version"`
	Findings []baselineEntry `json:"findings"`
}

type baselineEntry struct {
	KnownLine
	// Recurrence is set where the finding came from a stored fix, which only some runs look for.
	Recurrence bool `json:"recurrence,omitempty"`
}

// KnownLine is what a baseline knows of a finding.
type KnownLine struct {
	// Path is relative to the project's root.
	Path        string `json:"path"`
	Hazard      string `json:"hazard"`
	Fingerprint string `json:"fingerprint"`
}

// fingerprint is that of a finding's first line without white space. It holds no line number and no message,
// so that it outlasts moved code and new releases.
func fingerprint(hazard, line string) string {
	return fmt.Sprintf("%.8x", sha256.Sum256([]byte(hazard+"\n"+withoutSpace(line))))
}

// lineInLatin1 returns a line that is not UTF-8 as the first releases read it, whose baselines hold its fingerprint.
func lineInLatin1(file string, line int) string {
	data, _ := os.ReadFile(file) // without the file, no entry matches
	text, _ := charmap.Windows1252.NewDecoder().String(string(data))
	text, _ = patterns.Decode(text)
	if lines := strings.Split(text, "\n"); line <= len(lines) {
		return lines[line-1]
	}
	return ""
}

func withoutSpace(text string) string { return strings.Join(strings.Fields(text), "") }

func readBaseline(path string) (baseline, error) {
	var b baseline
	text, err := readText(path)
	if errors.Is(err, fs.ErrNotExist) {
		return b, fmt.Errorf("the baseline does not exist; --write-baseline creates it: %w", err)
	}
	if err != nil {
		return b, err
	}
	if err := json.Unmarshal([]byte(text), &b); err != nil {
		return b, fmt.Errorf("%s is not a baseline: %w", path, err)
	}
	if b.Version != baselineVersion {
		return b, fmt.Errorf("%s has the format version %d, and this kb reads baselines of version %d", path, b.Version, baselineVersion)
	}
	return b, nil
}

// site is a line of a file, as a place of one hazard. A baseline has one entry for each.
type site struct {
	path, hazard string
	line         int
}

func (f *Finding) site(line int) site { return site{f.RootPath, f.Hazard, line} }

// lines returns those on which another release may have started the same finding.
func (f *Finding) lines() []int {
	lines := []int{f.Line}
	if slices.Contains(patterns.Slugs(), f.Hazard) { // a pattern's match stays put, and may hold other matches
		for line := f.Line + 1; line <= f.EndLine; line++ {
			lines = append(lines, line)
		}
	}
	for _, related := range f.Related {
		lines = append(lines, related.Line)
	}
	return slices.DeleteFunc(lines, func(line int) bool { return line < 1 || line > len(f.Text) })
}

// knownSites are the lines that a baseline's entries stand for.
type knownSites map[site]bool

// hides is true of all findings that speak of a known line: since the entry was written, a finding may have moved its
// start or become several.
func (known knownSites) hides(f Finding) bool {
	return slices.ContainsFunc(f.lines(), func(line int) bool { return known[f.site(line)] })
}

// match lets each entry stand for one line, so that a second copy of a known line is still new. Earlier findings
// choose first. It also returns how many entries of each kind are left over.
func (b baseline) match(findings []Finding) (knownSites, map[KnownLine]int) {
	left := map[KnownLine]int{}
	for _, entry := range b.Findings {
		left[entry.KnownLine]++
	}
	known := knownSites{}
	claim := func(f Finding, line int) bool {
		entry := KnownLine{f.RootPath, f.Hazard, fingerprint(f.Hazard, f.Text[line-1])}
		if left[entry] == 0 && len(left) > 0 && strings.Contains(f.Text[line-1], "\ufffd") {
			entry.Fingerprint = fingerprint(f.Hazard, lineInLatin1(f.File, line))
		}
		if !known[f.site(line)] && left[entry] > 0 {
			left[entry]--
			known[f.site(line)] = true
		}
		return known[f.site(line)]
	}
	// First lines go first, so that no finding takes the entry of one that has not moved.
	for _, f := range findings {
		claim(f, f.Line)
	}
	for _, f := range findings {
		if known.hides(f) {
			continue
		}
		for _, line := range f.lines() {
			if claim(f, line) {
				break
			}
		}
	}
	return known, left
}

// prune removes and returns the entries that are left over although a run looked for them.
func (b *baseline) prune(left map[KnownLine]int, lookedFor func(baselineEntry) bool) []KnownLine {
	stale := []KnownLine{}
	b.Findings = slices.DeleteFunc(b.Findings, func(entry baselineEntry) bool {
		isStale := left[entry.KnownLine] > 0 && lookedFor(entry)
		if isStale {
			left[entry.KnownLine]--
			stale = append(stale, entry.KnownLine)
		}
		return isStale
	})
	return stale
}

// add records the findings whose first lines are not known yet.
func (b *baseline) add(findings []Finding, known knownSites) {
	for _, f := range findings {
		if !known[f.site(f.Line)] {
			known[f.site(f.Line)] = true
			b.Findings = append(b.Findings, baselineEntry{KnownLine{f.RootPath, f.Hazard, f.Fingerprint}, f.recurrence})
		}
	}
}

func (b baseline) write(path string) error {
	entries := append([]baselineEntry{}, b.Findings...)
	slices.SortStableFunc(entries, func(a, b baselineEntry) int { return strings.Compare(a.Path, b.Path) })
	data, err := json.MarshalIndent(baseline{baselineVersion, entries}, "", "  ")
	if err != nil {
		return err
	}
	if err = os.MkdirAll(filepath.Dir(path), 0o777); err == nil {
		err = replaceFile(path, append(data, '\n'))
	}
	if err != nil { // its path may be that of a temporary file
		return fmt.Errorf("the baseline %s could not be written: %w", path, cmp.Or(errors.Unwrap(err), err))
	}
	return nil
}

// applyBaseline hides the known findings of a report, and updates the baseline if that is asked. Those that were there
// before a change choose their entries first, and those below the confidence last.
func (r *run) applyBaseline(b baseline, report *Report, old []Finding) error {
	known, left := b.match(slices.Concat(old, report.Findings, r.belowConfidence))
	report.Stale = b.prune(left, r.lookedFor)
	if r.WriteBaseline {
		b.add(report.Findings, known)
	}
	for _, f := range report.Findings {
		if r.Diff != "" && known.hides(f) { // an old entry may hide a new fault that involves its line
			message := fmt.Sprintf("the change causes a finding of %s that the baseline hides: %s", f.Hazard, f.Message)
			report.Warnings = append(report.Warnings, r.notice(f.File, f.Line, message))
		}
	}
	all := len(report.Findings)
	report.Findings = slices.DeleteFunc(report.Findings, known.hides)
	report.Baselined = all - len(report.Findings)
	if r.WriteBaseline || r.PruneBaseline && len(report.Stale) > 0 {
		return b.write(r.Baseline)
	}
	return nil
}

// lookedFor reports whether the run would have found an entry's finding, were it still there.
func (r *run) lookedFor(entry baselineEntry) bool {
	isRecurrence := entry.Recurrence || entry.Hazard == KnownFix
	if r.OnlyOwnRules || r.Diff != "" || isRecurrence && r.Recurrences == nil ||
		!r.runs(entry.Hazard) || r.checkHazard(entry.Hazard) != nil {
		return false
	}
	path := filepath.FromSlash(entry.Path)
	if !filepath.IsAbs(path) {
		path = filepath.Join(r.Root, path)
	}
	unseen := slices.ContainsFunc(r.unseen, func(dir string) bool { return tree.Within(dir, path) })
	return r.checked[entry.Path] || r.selection.Covers(path, false) && !unseen && !r.Files.IsFile(path)
}
