package rule

import (
	"slices"
	"strings"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/syntax"
)

// MentionOf returns the first name or named argument with a trait within a node, or in the whole text if that is nil.
func (p *Pass) MentionOf(trait model.Trait, within *syntax.Node) *syntax.Node {
	if within == nil {
		within = p.Tree.Root
	}
	for _, n := range within.All() {
		if n.Is(syntax.Name, syntax.Keyword) && p.Lookup(n.Text).Is(trait) {
			return n
		}
	}
	return nil
}

// WrittenOnDevice returns the names of what the text's device code writes.
func (p *Pass) WrittenOnDevice() map[string]bool {
	names := map[string]bool{}
	for _, f := range p.Functions {
		for store := range f.All(ir.Store, ir.Atomic) {
			if store.OnDevice() && store.Text != "load" {
				names[f.At(store.Arg(0)).Object.Name()] = true
			}
		}
	}
	delete(names, "")
	return names
}

// InTest returns, as a sentence, the guess that sloppy clean-up matters at a node that lies in a test. Elsewhere it is "".
func (p *Pass) InTest(n *syntax.Node) string {
	if p.isNamedAsTest(n.Enclosing(syntax.Func)) || p.isNamedAsTest(n.Enclosing(syntax.Class)) || p.hasTestCases() {
		return "It matters in a test."
	}
	return ""
}

func (p *Pass) isNamedAsTest(n *syntax.Node) bool {
	return n != nil && p.Suggests(n.Text, model.TestName) != model.NoHint
}

// hasTestCases reports whether the text has a function that a test runner calls, whose helpers the others then are.
func (p *Pass) hasTestCases() bool {
	if p.testCases == nil {
		p.testCases = new(slices.ContainsFunc(p.Functions, func(f *Function) bool {
			return p.isNamedAsTest(f.Node) && (p.Python() || f.Node.Text == strings.ToUpper(f.Node.Text))
		}))
	}
	return *p.testCases
}
