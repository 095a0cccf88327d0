package facts

import (
	"slices"

	"kb/patterns/internal/syntax"
)

// Lists reports whether one of a directive's clauses of these names lists a variable.
func (f *File) Lists(directive *Node, s *Symbol, clauses ...string) bool {
	return slices.ContainsFunc(directive.Clauses(), func(clause *Node) bool {
		return slices.Contains(clauses, clause.Text) &&
			slices.ContainsFunc(clause.Args(), func(arg *Node) bool { return f.Symbol(Root(arg)) == s })
	})
}

// Privatizes reports whether a directive gives each of its threads or gangs a copy of a variable.
func (f *File) Privatizes(directive *Node, s *Symbol) bool {
	return f.Lists(directive, s, "private", "firstprivate", "lastprivate", "linear", "reduction", "reduce", "in_reduction")
}

// Moves reports whether a directive around a node puts a variable in a data clause, so that the device has one copy.
func (f *File) Moves(n *Node, s *Symbol) bool {
	return slices.ContainsFunc(Directives(n), func(d *Node) bool {
		return f.Lists(d, s, "copy", "copyin", "copyout", "create", "present", "pcopy", "present_or_copy", "map", "shared") ||
			d.Clause("defaultmap").Attr("tofrom") != nil
	})
}

// Directives returns the directives that govern a node, innermost first.
func Directives(n *Node) []*Node {
	var around []*Node
	for d := n.Enclosing(syntax.Directive); d != nil; d = d.Enclosing(syntax.Directive) {
		around = append(around, d)
	}
	return around
}
