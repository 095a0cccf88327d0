package analysis

import (
	"kb/patterns/internal/lower"
	"kb/patterns/internal/syntax"
)

// sectionNodes is the size past which a text is analysed in sections, since lowered code with its analyses takes about
// five times the memory of the tree. It is some 30,000 lines of usual code.
const sectionNodes = 200_000

// SectionAt returns the section of the text that starts with the node of an ID. A text of usual length is its own only
// section. Of a longer one, each call makes a new one, so that its memory is free once the caller has done with it.
func (t *Text) SectionAt(from int) *Text {
	if len(t.Tree.Nodes) <= sectionNodes {
		return t
	}
	to := min(from+sectionNodes, len(t.Tree.Nodes))
	for n := t.Tree.Nodes[to-1]; n != nil; n = n.Parent {
		if n.Is(syntax.Func) {
			to = n.Last + 1
		}
	}
	return &Text{File: t.File, Section: lower.Section{From: from, To: to}}
}

// Sections yields the sections in order.
func (t *Text) Sections(yield func(*Text) bool) {
	for from := 0; from < len(t.Tree.Nodes); {
		section := t.SectionAt(from)
		if from = section.Section.To; !yield(section) {
			return
		}
	}
}
