package query

import (
	"maps"
	"slices"
	"strings"

	"github.com/cespare/xxhash/v2"

	"kb/patterns/internal/syntax"
)

// A term is the hash of something that a tree has: its language, and each node's kind, its kind with its name, and that
// with the kind of its first kid. A pattern asks only for terms that every match must have, so an index of terms never
// drops one.

func termOf(kind syntax.Kind, text string, firstKid syntax.Kind) uint32 {
	if isQualifiable(kind) {
		text = unqualified(text)
	}
	kinds := uint64(kindClass(kind))<<8 | uint64(kindClass(firstKid))
	return uint32((xxhash.Sum64String(text) ^ kinds*0x9e3779b97f4a7c15) >> 32)
}

func languageTerm(language syntax.Language) uint32 {
	return termOf(syntax.File, string(language), syntax.File)
}

// TermsOf returns the terms of a tree and of those in its strings, sorted.
func TermsOf(trees ...*syntax.Tree) []uint32 {
	terms := map[uint32]bool{}
	for _, tree := range trees {
		terms[languageTerm(tree.Language)] = true
		for _, n := range tree.Nodes {
			terms[termOf(n.Kind, "", syntax.Empty)], terms[termOf(n.Kind, n.Text, syntax.Empty)] = true, true
			if first := n.Kid(0); first != nil {
				terms[termOf(n.Kind, n.Text, first.Kind)] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(terms))
}

// Terms returns what a tree in the language must have to match. Names come first, since they rule out the most.
func (p *Pattern) Terms(language syntax.Language) []uint32 {
	var names, terms []uint32
	for _, statement := range p.forms[language] {
		statement.Walk(func(n *syntax.Node) bool {
			switch {
			case holeOf(n) != "":
				return false
			case n.Is(syntax.Empty, syntax.List, syntax.Block):
			case !hasFixedText(n):
				terms = append(terms, termOf(n.Kind, "", syntax.Empty))
			case n.Is(syntax.Assign, syntax.Binary, syntax.Unary, syntax.Call, syntax.Index, syntax.Member) && n.Kid(0) != nil && holeOf(n.Kid(0)) == "":
				terms = append(terms, termOf(n.Kind, n.Text, n.Kid(0).Kind))
			case n.Is(syntax.Name, syntax.Type):
				names = append(names, termOf(n.Kind, n.Text, syntax.Empty))
			default:
				terms = append(terms, termOf(n.Kind, n.Text, syntax.Empty))
			}
			return true
		})
	}
	return append(append(names, terms...), languageTerm(language))
}

func hasFixedText(n *syntax.Node) bool { return !strings.Contains(n.Text, "$") && !opensName(n) }

// Filter returns a test that the subtree of every match passes, or nil where the whole tree is needed.
func (p *Pattern) Filter(language syntax.Language) *syntax.Filter {
	form := p.forms[language]
	if len(form) != 1 || holeOf(form[0]) != "" {
		return nil
	}
	root := form[0]
	anyText := !hasFixedText(root) || isQualifiable(root.Kind)
	filter := &syntax.Filter{Root: func(kind syntax.Kind, text string) bool {
		return kindClass(kind) == kindClass(root.Kind) && (anyText || text == root.Text)
	}}
	root.Walk(func(n *syntax.Node) bool {
		if holeOf(n) != "" {
			return false
		}
		if name := unqualified(n.Text); n.Is(syntax.Name, syntax.Member) && hasFixedText(n) && len(name) > len(filter.Name) {
			filter.Name = name // the longest is likely to be the rarest
		}
		return true
	})
	return filter
}

func unqualified(name string) string { return name[strings.LastIndex(name, ":")+1:] }
