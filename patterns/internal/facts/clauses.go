package facts

import (
	"slices"
	"strings"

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

// isPrivateAlong reports whether each pass of a directive's loop has its own copy of the variable.
func (a *Touch) isPrivateAlong(axis *Axis) bool {
	if axis.Directive == nil {
		return false
	}
	if a.Symbol.DeclaredIn(axis.Node) && a.Symbol.Type.Stars == 0 {
		return true
	}
	for _, d := range Directives(a.Node) {
		if sameModel(d, axis.Directive) && a.threads.Privatizes(d, a.Symbol) && (axis.Directive.Contains(d) || privatizesInnerLoop(d, axis)) {
			return !isTeamsLoopCopy(a.threads, d, a.Symbol)
		}
	}
	return false
}

// privatizesInnerLoop reports whether a region's copies are one for each thread that an inner loop is spread over.
func privatizesInnerLoop(region *Node, axis *Axis) bool {
	if region.HasWord("omp") {
		return region.HasWord("parallel") && !axis.Directive.HasWord("parallel") || axis.Level == PerBlock || region.Body() == axis.Directive
	}
	isOutermost := !slices.ContainsFunc(Directives(axis.Directive), func(d *Node) bool { return d.HasWord("loop") })
	return !region.HasWord("loop") && isOutermost || region.Body() == axis.Directive
}

// isTeamsLoopCopy recognises firstprivate on "teams loop", where it belongs to the team and not to the loop.
func isTeamsLoopCopy(t *threads, d *Node, s *Symbol) bool {
	limit := d.Clause("thread_limit").Arg(0)
	return d.HasWord("teams") && d.HasWord("loop") && !d.HasWord("parallel") && t.Lists(d, s, "firstprivate") && (limit == nil || limit.Text != "1")
}

// ReductionOf returns the operator with which a directive reduces a variable, or "".
func (f *File) ReductionOf(directive *Node, s *Symbol) string {
	for _, clause := range directive.Clauses() {
		modifiers := clause.Attrs()
		if clause.Text == "reduction" && len(modifiers) > 0 && slices.ContainsFunc(clause.Args(), func(arg *Node) bool { return f.Symbol(arg) == s }) {
			return modifiers[len(modifiers)-1].Text
		}
	}
	return ""
}

// sameModel reports whether two directives are for one compiler mode. Code for several stacks them on one loop.
func sameModel(a, b *Node) bool {
	sentinel, _, _ := strings.Cut(a.Text, " ")
	return b.HasWord(sentinel)
}

// isForHostThreads recognises an OpenMP directive beside OpenACC's, which serves the build for a CPU.
func isForHostThreads(directive *Node) bool {
	around := append(Directives(directive), directive)
	hasWord := func(word string) bool {
		return slices.ContainsFunc(around, func(d *Node) bool { return d.HasWord(word) })
	}
	return directive.HasWord("omp") && hasWord("acc") && !hasWord("target")
}
