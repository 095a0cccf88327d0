// Package analysis holds one parsed text with all that the core works out of it, each part when it is first asked for.
package analysis

import (
	"kb/patterns/internal/ir"
	"kb/patterns/internal/lower"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/sym"
	"kb/patterns/internal/syntax"
)

// Text is a tree with its analyses. It is not safe for concurrent use.
type Text struct {
	*sema.File
	// Section is all of the text, except in what Sections yields.
	Section   lower.Section
	functions []*rule.Function
	analyses  map[*ir.Function]*rule.Function
	uses      lower.Uses
	parts     []*Text
}

// New prepares the analyses of a tree.
func New(tree *syntax.Tree, context sema.Context) *Text { return Of(sema.New(tree, context)) }

// Of prepares the analyses of a file.
func Of(file *sema.File) *Text { return &Text{File: file, Section: lower.Whole} }

// Parts returns the text itself, and then the code in its strings as it is written.
func (t *Text) Parts() []*Text {
	if t.parts == nil {
		t.parts = []*Text{t}
		for _, e := range t.Embedded() {
			t.parts = append(t.parts, Of(e.AsWritten()))
		}
	}
	return t.parts
}

// Functions returns the lowered functions, those in the text's strings included.
func (t *Text) Functions() []*rule.Function {
	switch {
	case t.functions != nil:
	case t.Tree.Edited, t.Section != lower.Whole: // search asks about the text as it is written, in sections of its own
		t.functions = rule.Analyse(lower.File(t.File, t.Section))
	default:
		t.annotate()
	}
	return t.functions
}

func (t *Text) annotate() {
	if t.analyses != nil {
		return
	}
	var lowered []*ir.Function
	lowered, t.uses = lower.Annotated(t.File, t.Section)
	t.functions, t.analyses = rule.Analyse(lowered), map[*ir.Function]*rule.Function{}
	for _, f := range t.functions {
		t.analyses[f.Function] = f
	}
}

// Use returns what a node became, and the function in which it did. That is nil for a node that was not lowered.
func (t *Text) Use(n *syntax.Node) (lower.Use, *rule.Function) {
	t.annotate()
	return t.uses.Of(n), t.analyses[t.uses.Of(n).Function]
}

// OnDevice reports whether a node runs on the device in a GPU build.
func (t *Text) OnDevice(n *syntax.Node) bool {
	for t.annotate(); n != nil; n = n.Parent {
		if use := t.uses.Of(n); use.Function != nil {
			return use.OnDevice
		}
		if n.Is(syntax.Func, syntax.Lambda, syntax.Class) {
			break
		}
	}
	return false
}

// Dependence returns what an expression depends on.
func (t *Text) Dependence(n *syntax.Node) sym.Dependence {
	if use, f := t.Use(n); f != nil && use.Value != nil {
		return f.Dependence(use.Value)
	}
	return sym.Dependence{}
}

// Types returns the type that an expression or variable is declared with, and that of its value. Either may be nil.
func (t *Text) Types(n *syntax.Node) []*sema.Type {
	use, _ := t.Use(n)
	return []*sema.Type{use.Place.TypeOrNil(), use.Value.TypeOrNil()}
}
