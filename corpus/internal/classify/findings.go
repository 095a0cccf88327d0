package classify

import (
	"context"
	"fmt"
	"path"
	"slices"
	"strings"

	"kb/corpus/internal/diff"
	"kb/corpus/internal/outline"
	"kb/internal/panics"
	"kb/patterns"
)

// maxParsedFiles bounds the work on a change of many files.
const maxParsedFiles = 6

// parse finds out which edits are in device code, and which findings the change removes.
func (c *change) parse() {
	defer c.surviveFault()
	files := c.files()
	for _, f := range files[:min(len(files), maxParsedFiles)] {
		sources := f.Parsed()
		if sources[0] == nil || sources[1] == nil {
			continue
		}
		for _, e := range c.edits {
			if e.file == f {
				e.locate(sources)
			}
		}
		c.compareFindings(f, sources)
	}
}

// surviveFault keeps a fault of a parser or a rule on one odd file from ending a whole ingest. The evidence tells of it.
func (c *change) surviveFault() {
	if cause := recover(); cause != nil {
		c.findings = append(c.findings, Reason{Text: "the rules failed on this code: " + panics.Describe(cause)})
	}
}

func (c *change) files() []*File {
	var files []*File
	for _, e := range c.edits {
		files = append(files, e.file)
	}
	return slices.Compact(files)
}

// maxGlanceBytes bounds the code that is parsed for a change that is probably no fix.
const maxGlanceBytes = 12 << 10

// glance parses only the old text of the functions that are edited. It reports whether they have a finding, which the
// change might remove, and notes which edits are in device code.
func (c *change) glance() bool {
	defer c.surviveFault()
	left := maxGlanceBytes
	for _, f := range c.files() {
		code := diff.Only(f.Old, outline.Bodies(f.Old, f.Language), f.Touched(0))
		if left -= len(code) - len(f.Old); left < 0 {
			return false
		}
		source, err := patterns.Parse(code, f.Language)
		if err != nil {
			continue
		}
		for _, e := range c.edits {
			if e.file == f && source.OnDevice(patterns.Lines{Line: e.Old + 1, EndLine: e.OldEnd}) {
				e.place = "device"
			}
		}
		if len(source.Findings()) > 0 {
			return true
		}
	}
	return false
}

func (e *edit) locate(sources [2]*patterns.Source) {
	e.place = "host"
	if sources[0].OnDevice(patterns.Lines{Line: e.Old + 1, EndLine: e.OldEnd}) || sources[1].OnDevice(patterns.Lines{Line: e.New + 1, EndLine: e.NewEnd}) {
		e.place = "device"
	}
	if e.file.Language == patterns.Python && strings.Contains(e.added()+"\n", ";\n") { // a kernel in a string
		e.place = "device"
	}
}

var findingWeights = map[patterns.Confidence]int{patterns.High: 5, patterns.Medium: 4, patterns.Low: 3}

func (c *change) compareFindings(f *File, sources [2]*patterns.Source) {
	before := sources[0].Findings()
	if len(before) == 0 {
		return
	}
	surplus := map[string]int{}
	for _, finding := range before {
		surplus[finding.Hazard]++
	}
	for _, finding := range sources[1].Findings() {
		surplus[finding.Hazard]--
	}
	for _, finding := range before {
		known := slices.ContainsFunc(c.findings, func(r Reason) bool { return r.Hazard == finding.Hazard })
		if surplus[finding.Hazard] > 0 && !known && !c.wasDeleted(f, finding.Line) {
			text := fmt.Sprintf("a finding of %s confidence in %s is gone after the change", finding.Confidence, path.Base(f.Path))
			c.findings = append(c.findings, Reason{finding.Hazard, text, findingWeights[finding.Confidence]})
		}
	}
}

// wasDeleted reports whether a line went with a whole stretch of code, which mends nothing.
func (c *change) wasDeleted(f *File, line int) bool {
	return slices.ContainsFunc(c.edits, func(e *edit) bool {
		return e.file == f && e.Old < line && line <= e.OldEnd && count(e.lost) > repairTokens &&
			4*count(e.after) < count(e.before)
	})
}

// Remark gives the reasons for the hazards that a comment names. Findings in the code that it is about count where
// its words point the same way.
func Remark(text, file, code string) []Reason {
	words := wordsOf(withoutBoilerplate(text))
	var findings []patterns.Finding
	if source, err := patterns.Parse(code, patterns.LanguageOfPath(file)); err == nil {
		_ = source.Guard(context.Background(), func() { findings = source.Findings() }) // the words still count
	}
	var reasons []Reason
	for _, slug := range cues().slugs {
		hazard := cues().Hazards[slug]
		said := hazard.says(words)
		if len(said) > 0 {
			reasons = append(reasons, Reason{slug, "a comment says " + quoted(said), 3})
		}
		at := slices.IndexFunc(findings, func(f patterns.Finding) bool { return f.Hazard == slug })
		if at >= 0 && len(said)+len(hazard.Hints.in(words)) > 0 {
			reasons = append(reasons, Reason{slug, "the rules find it in the code that a comment is about", findingWeights[findings[at].Confidence]})
		}
	}
	return reasons
}
