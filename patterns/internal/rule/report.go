package rule

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/race"
	"kb/patterns/internal/repair"
	"kb/patterns/internal/syntax"
)

// Confidence says how likely a report is to be a bug.
type Confidence uint8

// The levels of confidence.
const (
	Low    Confidence = iota // depends on something outside the code; the message says what to look up
	Medium                   // likely, but not certain from the code
	High                     // follows from the code, with no guess
)

func (c Confidence) String() string { return [...]string{"low", "medium", "high"}[c] }

// Report is one finding. It starts as High, and what it assumes lowers it.
type Report struct {
	// Kind is the permanent name of the way in which the hazard arises, such as "loop-carried".
	Kind string
	// Variable is the name of what is at fault. Reports of one kind on one variable in one kernel or function merge.
	Variable string
	// Node is the fault. Of a loop, branch or directive only the head is shown.
	Node        *syntax.Node
	Confidence  Confidence
	Message     string
	Notes       []Note
	Assumptions []string
	Witness     *race.Witness
	// Missing names the declarations that would settle the verdict.
	Missing []string
	// Duty is what the callers of the function around the node may do to make it right, or "".
	Duty Duty

	within *syntax.Node
	// phase keeps apart the reports on one variable that one repair cannot serve.
	phase  *syntax.Node
	offers []func() *repair.Patch
	// collapsible is set where many variables of one function often share the fault.
	collapsible bool
	// merged holds the reports that this one stands for too.
	merged []*Report
}

// Note points at a related line.
type Note struct {
	Line int
	Text string
}

// Report adds a finding at an instruction or value, and takes over the guesses that it and its region rest on.
func (p *Pass) Report(at *ir.Value, kind, variable, message string) *Report {
	r := p.ReportAt(at.Node, kind, variable, message).Assume(at.Guess)
	if kernel := at.Region().Outermost(); kernel != nil {
		r.Assume(kernel.Guess)
		if kernel.Node.Contains(at.Node) {
			r.within = kernel.Node
		}
	}
	return r
}

// ReportAt adds a finding at a node.
func (p *Pass) ReportAt(n *syntax.Node, kind, variable, message string) *Report {
	r := &Report{Kind: kind, Variable: variable, Node: n, Confidence: High, Message: message}
	r.within = n.Enclosing(syntax.Func, syntax.Lambda)
	p.reports = append(p.reports, r)
	return r
}

// At moves the report to another node, such as the declaration or the directive that is to be mended.
func (r *Report) At(n *syntax.Node) *Report {
	r.Node = cmp.Or(n, r.Node)
	return r
}

// Assume lists guesses that are mostly right, as sentences, and makes the report at most Medium. "" is no guess.
func (r *Report) Assume(guesses ...string) *Report { return r.assume(Medium, guesses) }

// Doubt lists guesses that the text cannot settle, and makes the report Low. "" is no guess.
func (r *Report) Doubt(guesses ...string) *Report { return r.assume(Low, guesses) }

func (r *Report) assume(most Confidence, guesses []string) *Report {
	for _, guess := range guesses {
		if guess == "" {
			continue
		}
		if r.AtMost(most); !slices.Contains(r.Assumptions, guess) {
			r.Assumptions = append(r.Assumptions, guess)
		}
	}
	return r
}

// RestsOn takes over the first guess that went into each of the values.
func (r *Report) RestsOn(values ...*ir.Value) *Report {
	for _, v := range values {
		if guessed := v.Find(func(part *ir.Value) bool { return part.Guess != "" }); guessed != nil {
			r.Assume(guessed.Guess)
		}
	}
	return r
}

// AtMost lowers the confidence of a sure fact that need not do harm.
func (r *Report) AtMost(confidence Confidence) *Report {
	r.Confidence = min(r.Confidence, confidence)
	return r
}

// Related points at the first line of another node. A nil node is ignored.
func (r *Report) Related(n *syntax.Node, note string) *Report {
	if n != nil {
		r.RelatedLine(n.Line(), note)
	}
	return r
}

// RelatedLine points at a line, such as a block's last.
func (r *Report) RelatedLine(line int, note string) *Report {
	r.Notes = append(r.Notes, Note{line, note})
	return r
}

// Collapsible lets the reports of a kind on further variables of a function merge, once a few have shown the fault.
func (r *Report) Collapsible() *Report {
	r.collapsible = true
	return r
}

// Needs asks the user for the declaration of a name.
func (r *Report) Needs(name string) *Report {
	r.Missing = append(r.Missing, name)
	return r
}

// doubtUnparsed lowers a report whose lines take in code that was not understood.
func (r *Report) doubtUnparsed() {
	first, last := r.Node.Line(), r.Node.Line()
	for _, note := range r.Notes {
		if around := r.Node.Enclosing(syntax.Func); around == nil || around.Line() <= note.Line && note.Line <= around.EndLine() {
			first, last = min(first, note.Line), max(last, note.Line)
		}
	}
	for _, lines := range r.Node.Tree.Unparsed {
		if lines.First <= last && first <= lines.Last {
			r.Doubt(fmt.Sprintf("The code at line %d, which could not be read, changes nothing.", lines.First))
			return
		}
	}
}

// doubtHoles lowers a report on an element whose whole subscript the outer program fills in.
func (r *Report) doubtHoles() {
	for _, n := range r.Node.All() {
		if n.IsHole() && n.Parent.Is(syntax.Index) && n != n.Parent.Kid(0) {
			r.Doubt(fmt.Sprintf("What is filled in for %s is the same in all threads.", Code(n)))
		}
	}
}

// maxNotes bounds the further places that one finding lists, and maxSeparate the findings of a series.
const (
	maxNotes    = 12
	maxSeparate = 3
)

// merge keeps the most certain and then the first report of each kind and variable, and lists the others' places.
func merge(reports []*Report) []*Report {
	slices.SortStableFunc(reports, func(a, b *Report) int {
		return cmp.Or(int(b.Confidence)-int(a.Confidence), a.Node.Start-b.Node.Start)
	})
	type identity struct {
		kind, variable string
		within, phase  *syntax.Node
	}
	type family struct {
		kind       string
		confidence Confidence
		within     *syntax.Node
	}
	first, series := map[identity]*Report{}, map[family][]*Report{}
	return slices.DeleteFunc(reports, func(r *Report) bool {
		// Inlining shows one statement in several callers, and under their names.
		byPlace, byVariable := identity{r.Kind, "", r.Node, nil}, identity{r.Kind, r.Variable, r.within, r.phase}
		if kept := first[byPlace]; kept != nil && (kept.Variable == r.Variable || kept.Message == r.Message) {
			return true
		}
		kept := first[byVariable]
		if byKind := (family{r.Kind, r.Confidence, r.within}); kept == nil && r.collapsible {
			if series[byKind] = append(series[byKind], r); len(series[byKind]) > maxSeparate {
				kept = series[byKind][0]
			}
		}
		if first[byPlace] = r; kept == nil {
			first[byVariable] = r
			return false
		}
		kept.merged = append(kept.merged, r)
		line := r.Node.Line()
		if len(kept.Notes) < maxNotes && !slices.ContainsFunc(kept.Notes, func(n Note) bool { return n.Line == line }) {
			kept.RelatedLine(line, "the same fault")
		}
		return true
	})
}

const maxQuoted = 60

// Code quotes a node for a message: on one line, in backticks, cut when long.
func Code(n *syntax.Node) string {
	source := n.Source()
	text := []rune(strings.Join(strings.Fields(source[:min(len(source), 20*maxQuoted)]), " "))
	if len(text) > maxQuoted {
		text = append(text[:maxQuoted], '…')
	}
	return "`" + string(text) + "`"
}
