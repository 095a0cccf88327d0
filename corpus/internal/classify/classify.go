// Package classify decides whether a change is a GPU fix, and of which hazard.
//
// It weighs three kinds of evidence: the words of the message, what each edit gains and loses, and which findings of
// the rules vanish. The first two need no parser, and turn nearly every commit away.
package classify

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"kb/corpus/internal/diff"
	"kb/patterns"
)

// File is a changed source file.
type File struct {
	Path     string
	Language patterns.Language
	diff.Diff
	// Parsed gives the code before and after the change. Either may be nil.
	Parsed func() [2]*patterns.Source
}

// Reason is one piece of evidence. Its Hazard is empty where it only speaks for or against a GPU fix.
type Reason struct {
	Hazard, Text string
	Weight       int
}

// Verdict is what the classifier makes of a change.
type Verdict struct {
	Reasons []Reason
	// Score is the weight of the general reasons and of the likeliest hazard.
	Score int
}

const (
	// keepScore is the score from which a change is taken for a GPU fix.
	keepScore = 10
	// parseScore is the score from which a vanished finding could bring a change to keepScore.
	parseScore = keepScore - 3
)

// IsFix reports whether the change is taken for a GPU fix.
func (v Verdict) IsFix() bool { return v.Score >= keepScore }

// Judge weighs all the evidence.
func Judge(m *Message, files []File) Verdict {
	c := newChange(m, files)
	c.parse()
	return c.verdict()
}

// Screen is Judge for a walk through many changes: it parses only those that may turn out to be fixes.
func Screen(m *Message, files []File) Verdict {
	c := newChange(m, files)
	if len(c.edits) == 0 {
		return Verdict{}
	}
	v := c.verdict()
	if v.Score < parseScore {
		return v
	}
	if !v.IsFix() && !c.glance() {
		if v = c.verdict(); !v.IsFix() {
			return v
		}
	}
	c.parse()
	return c.verdict()
}

// IsTest reports whether a path is that of a test. Tests come with a fix, and say nothing of its size.
func IsTest(file string) bool {
	file = strings.ToLower(file)
	return strings.Contains(file, "test") && !strings.Contains(file, "latest") || strings.HasPrefix(path.Base(file), "bench")
}

func (c *change) verdict() Verdict {
	var structure []Reason
	for _, slug := range cues().slugs {
		for _, cue := range cues().Hazards[slug].Diff {
			if reason, found := c.weigh(cue); found {
				reason.Hazard = slug
				structure = append(structure, reason)
			}
		}
	}
	v := Verdict{Reasons: slices.Concat(c.findings, structure, c.message.hazards, c.readComments())}
	ranking := Rank(v.Reasons)
	v.Reasons = slices.DeleteFunc(v.Reasons, func(r Reason) bool { return r.Hazard != "" && !slices.Contains(ranking, r.Hazard) })
	slices.SortStableFunc(v.Reasons, func(a, b Reason) int { return slices.Index(ranking, a.Hazard) - slices.Index(ranking, b.Hazard) })
	for _, r := range v.Reasons {
		if slices.Index(ranking, r.Hazard) == 0 {
			v.Score += r.Weight
		}
	}
	shownByDiff := slices.ContainsFunc(slices.Concat(c.findings, structure), func(r Reason) bool { return slices.Contains(ranking, r.Hazard) })
	v.Score = min(v.Score, maxHazardScore)
	lead := likeliest{weight: v.Score, shownByDiff: shownByDiff}
	if len(ranking) > 0 {
		lead.slug = ranking[0]
		for _, r := range slices.Concat(c.findings, structure) {
			if r.Hazard == lead.slug {
				lead.repair = max(lead.repair, r.Weight)
			}
		}
		lead.agreed = lead.repair >= minHazardWeight && c.message.hintsAt(lead.slug)
	}
	isGuess, general := v.Score <= minHazardWeight, c.generalReasons(lead)
	for _, r := range general {
		v.Score += r.Weight
	}
	if isGuess && !v.IsFix() { // one stray word labels nothing
		v.Reasons = slices.DeleteFunc(v.Reasons, func(r Reason) bool { return r.Hazard != "" })
	}
	v.Reasons = append(v.Reasons, general...)
	return v
}

const (
	maxHazardScore = 13
	// minHazardWeight is the weight from which a hazard is named, and maxHazards how many are.
	minHazardWeight = 2
	maxHazards      = 3
)

// Rank returns the hazards that the reasons bear out, likeliest first.
func Rank(reasons []Reason) []string {
	var slugs []string
	weights := map[string]int{}
	for _, r := range reasons {
		if r.Hazard != "" && !slices.Contains(slugs, r.Hazard) {
			slugs = append(slugs, r.Hazard)
		}
		weights[r.Hazard] += r.Weight
	}
	slices.SortStableFunc(slugs, func(a, b string) int { return cmp.Compare(weights[b], weights[a]) })
	for i, slug := range slugs {
		if i == maxHazards || weights[slug] < minHazardWeight || 5*weights[slug] < 2*weights[slugs[0]] {
			return slugs[:i]
		}
	}
	return slugs
}

// weigh gives a cue its whole weight where the edits that show it are most of the change.
func (c *change) weigh(cue *diffCue) (Reason, bool) {
	var first *edit
	var token string
	shown, all := 0, 0
	for _, e := range c.edits {
		all += e.size()
		if found := c.shows(e, cue); found != "" {
			if shown += e.size(); first == nil {
				first, token = e, found
			}
		}
	}
	if first == nil {
		return Reason{}, false
	}
	weight := cue.Weight
	switch {
	case 2*shown >= all:
	case all <= repairTokens || 5*shown >= all:
		weight = max(1, weight-1)
	default:
		weight = (weight + 1) / 2
	}
	text := "the diff " + cue.Text
	if token[0] != '@' {
		text += fmt.Sprintf(" (`%s`)", first.spell(token))
	}
	return Reason{Text: text + " in " + path.Base(first.file.Path), Weight: weight}, true
}

// shows returns the token by which an edit shows a cue, or "".
func (c *change) shows(e *edit, cue *diffCue) string {
	if e.size() > repairTokens || cue.Where != "" && e.place != "" && cue.Where != e.place {
		return ""
	}
	if cue.Moves != nil {
		if token := cue.Moves.find(e.gained, cue.Unless); !slices.Contains(c.gained, token) {
			return token
		}
		return ""
	}
	gain, loss := cue.Gains.find(e.marks, cue.Unless), cue.Loses.find(e.lost, cue.Unless)
	switch {
	case cue.Gains != nil && cue.Loses != nil && (gain == "" || loss == ""):
		return ""
	case loss != "":
		return cue.Loses.first(e.lost, c.lost)
	case gain != "":
		return cue.Gains.first(e.marks, c.gained)
	}
	return ""
}
