package patterns

import (
	"cmp"
	"slices"
	"strings"

	_ "kb/patterns/hazards" // registers the rules
	"kb/patterns/internal/rule"
	"kb/patterns/internal/syntax"
)

// Confidence says how likely a finding is to be a bug.
type Confidence string

// The levels of confidence.
const (
	High   Confidence = "high"   // follows from the code, with no guess
	Medium Confidence = "medium" // likely, but not certain from the code
	Low    Confidence = "low"    // depends on something outside the code shown
)

var confidenceOrder = []Confidence{Low, Medium, High}

// Compare orders levels from Low to High.
func (c Confidence) Compare(other Confidence) int {
	return cmp.Compare(slices.Index(confidenceOrder, c), slices.Index(confidenceOrder, other))
}

// Finding is one hazard at one place. Columns count code points from 1, and EndColumn lies just past the fault.
type Finding struct {
	Hazard     string     `json:"hazard"`
	Confidence Confidence `json:"confidence"`
	Line       int        `json:"line"`
	EndLine    int        `json:"end_line"`
	Column     int        `json:"column"`
	EndColumn  int        `json:"end_column"`
	// Message quotes the user's code in backticks.
	Message string    `json:"message"`
	Related []Related `json:"related"`
	// Needs names the declarations that, pasted above the code, would settle the verdict.
	Needs []string `json:"needs"`
	// Kind is a stable name for the way in which the hazard arises, such as "loop-carried".
	Kind string `json:"kind"`
	// Assumptions lists what was guessed, as sentences. A High finding has none.
	Assumptions []string `json:"assumptions"`
	// Witness is nil except for a race.
	Witness *Witness `json:"witness"`
	// Unless is what voids the finding if every caller does it. It is mostly empty.
	Unless Duty `json:"-"`
	// Patch is nil until Source.AddPatches has found a repair.
	Patch *Patch `json:"patch"`
}

// Witness is two concrete threads and the element at which they meet.
type Witness struct {
	// Text says it in a sentence: "With 256 threads, thread 0 reads `s[32]`, which thread 32 writes."
	Text string `json:"text"`
	// Element is the element with its subscripts filled in, such as "s[32]".
	Element string `json:"element"`
	// Accesses are the two that meet, in the order that the code intends.
	Accesses []WitnessAccess `json:"accesses"`
}

// WitnessAccess is what one thread of a witness does.
type WitnessAccess struct {
	// Thread names it: "thread 32", "thread 0 of block 1", "i = 3".
	Thread string `json:"thread"`
	// Action is "reads", "writes" or "updates".
	Action string `json:"action"`
	// Code is the access as the user wrote it, such as "s[t + 32]".
	Code string `json:"code"`
	Line int    `json:"line"`
}

// Related is another line that a finding speaks of.
type Related struct {
	Line int    `json:"line"`
	Note string `json:"note"`
}

// Findings runs the rules of the given hazards, or all rules, and returns the most certain findings first.
func (s *Source) Findings(hazards ...string) []Finding {
	findings := []Finding{}
	type fault struct {
		hazard, kind string
		node         *syntax.Node
	}
	slugs := slices.DeleteFunc(Slugs(), func(slug string) bool { return len(hazards) > 0 && !slices.Contains(hazards, slug) })
	sectionOf := map[fault]int{} // several may inline the same function
	for text := range s.asBuilt().Sections {
		for _, slug := range slugs {
			for _, report := range rule.Run(slug, text.File, text.Functions()) {
				key := fault{slug, report.Kind, report.Node}
				if from, seen := sectionOf[key]; !seen || from == text.Section.From {
					findings, sectionOf[key] = append(findings, s.newFinding(slug, report)), text.Section.From
				}
			}
		}
	}
	slices.SortStableFunc(findings, func(a, b Finding) int {
		return cmp.Or(b.Confidence.Compare(a.Confidence), a.Line-b.Line)
	})
	return findings
}

func (s *Source) newFinding(slug string, report *rule.Report) Finding {
	finding := Finding{
		Hazard: slug, Confidence: Confidence(report.Confidence.String()), Message: report.Message,
		Related: []Related{}, Needs: []string{}, Kind: report.Kind, Assumptions: append([]string{}, report.Assumptions...),
	}
	if around := report.Node.Enclosing(syntax.Func); report.Duty != "" && around != nil {
		finding.Unless = Duty{strings.Clone(syntax.BaseName(around.Text)), string(report.Duty)}
	}
	if w := report.Witness; w != nil {
		finding.Witness = &Witness{Text: w.Text, Element: w.Element}
		for _, access := range w.Accesses {
			finding.Witness.Accesses = append(finding.Witness.Accesses, WitnessAccess(access))
		}
	}
	finding.Line, finding.Column = s.place(report.Node.Start)
	finding.EndLine, finding.EndColumn = s.place(headEnd(report.Node))
	for _, note := range report.Notes {
		if related := (Related{note.Line, note.Text}); note.Line != finding.Line && !slices.Contains(finding.Related, related) {
			finding.Related = append(finding.Related, related)
		}
	}
	for _, name := range report.Missing {
		finding.Needs = append(finding.Needs, strings.Clone(name))
	}
	return finding
}

// headEnd returns where a node ends, without the block or loop that it governs.
func headEnd(n *syntax.Node) int {
	end := n.End
	for _, inner := range n.All()[1:] {
		if inner.Is(syntax.Block) || n.Is(syntax.Directive) && inner == n.Body() && !inner.Is(syntax.Assign) {
			end = max(n.Start, min(end, inner.Start))
			break
		}
	}
	return n.Start + len(strings.TrimRight(n.Tree.Source[n.Start:end], " \t\r\n"))
}
