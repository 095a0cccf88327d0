// Package thiscapture finds device code that reaches members through the host's this pointer.
package thiscapture

import (
	"fmt"
	"slices"
	"sync"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/repair"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/syntax"
)

func init() { rule.Register("this-capture", run) }

func run(p *rule.Pass) {
	m := &members{Pass: p, introduced: map[*rule.Function]map[string]bool{}}
	for _, f := range p.Functions {
		calls := sync.OnceValue(func() []*ir.Invocation {
			return slices.SortedStableFunc(slices.Values(f.Calls), func(a, b *ir.Invocation) int { return a.Node.ID - b.Node.ID })
		})
		for lambda := range f.All(ir.Lambda) {
			// An inlined method is also lowered by itself, and only there are its members reached through this.
			c := lambda.Closure
			if !lambda.OnDevice() && c.Region != nil && f.Node.Contains(c.Node) && holdsThis(p, c.Node) {
				checkClosure(m, f, c, calls())
			}
		}
	}
}

// holdsThis is false for a closure that copies the object, or that lists its captures without this.
func holdsThis(p *rule.Pass, closure *syntax.Node) bool {
	holds := closure.Is(syntax.MacroBlock) && !p.Lookup(closure.Text).Is(model.CopiesObject)
	for _, n := range slices.Concat(closure.Captures(), closure.Attrs()) {
		if n.Text == "*this" || n.Is(syntax.Attr) && p.Lookup(n.Text).Is(model.CopiesObject) {
			return false
		}
		holds = holds || n.Text == "=" || n.Text == "&" || n.Text == "this"
	}
	return holds
}

// callsIn returns the calls within a node, out of some that are in the order of the text.
func callsIn(n *syntax.Node, calls []*ir.Invocation) []*ir.Invocation {
	from := func(id int) int {
		i, _ := slices.BinarySearchFunc(calls, id, func(call *ir.Invocation, id int) int { return call.Node.ID - id })
		return i
	}
	return calls[from(n.ID):from(n.Last+1)]
}

func checkClosure(m *members, f *rule.Function, c *ir.Closure, calls []*ir.Invocation) {
	report := func(use *syntax.Node, is membership) *rule.Report {
		kind := "member"
		if use.Is(syntax.Call) {
			kind, use = "method", use.Callee()
		}
		format := "the device code at line %[2]d reaches %[1]s through `this`, which points to host memory"
		if is == possible {
			format = "look up %s: the device code at line %d would reach a non-static member through the host's `this`"
		}
		r := m.ReportInKernel(c.Region.Outermost(), use, kind, use.Text, fmt.Sprintf(format, rule.Code(use), c.Node.Line())).
			Offer(func() *repair.Patch { return mend(m, c, use, is) })
		switch guess := rule.Code(use) + " is a non-static member."; is {
		case possible:
			return r.Doubt(guess).Needs(use.Text)
		case likely:
			return r.Assume(guess).Needs(use.Text)
		default:
			return r
		}
	}
	for _, capture := range c.Captures {
		use, held := capture.Use, capture.Value.Unconverted()
		switch is := m.variable(f, capture.Variable, use); {
		case capture.Local && held.Is(ir.Var) && held.Variable.Name == "this" && use.Parent.Has(syntax.Arrow):
			report(use.Parent, sure).Assume("The object is not in managed memory.")
		case capture.Local, is == none, isMacroWord(m.Pass, capture):
		case capture.Variable.Symbol != nil:
			report(use, is).Related(capture.Variable.Symbol.Var, "the member is declared here")
		default:
			report(use, is)
		}
	}
	for _, call := range callsIn(c.Node, calls) {
		if c.Node.Contains(call.Node) && call.Node.Is(syntax.Call) && call.Node.Callee().Is(syntax.Name) {
			if is := m.callee(f, call); is != none {
				report(call.Node, is)
			}
		}
	}
}

// isMacroWord is true of the index that a loop macro declares, and of the x that it makes threadIdx.x of.
func isMacroWord(p *rule.Pass, capture ir.Capture) bool {
	macro := capture.Use.Parent.Parent
	at := slices.Index(macro.Args(), capture.Use)
	return macro.Is(syntax.MacroBlock) && at >= 0 &&
		(capture.Variable.Storage == ir.Undeclared || at == slices.Index(p.Lookup(macro.Text).Params, "dim"))
}
