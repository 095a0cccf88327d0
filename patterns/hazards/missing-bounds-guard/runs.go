package missingboundsguard

import (
	"fmt"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/mem"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/sym"
)

// checkRun finds a thread that goes through a run of elements, of which only the first is tested against the size.
func (k *kernel) checkRun(e mem.Element) {
	loop := e.Value.Block.Loop
	if loop == nil || len(e.Subscripts) != 1 || e.Recast != nil || k.region.Kind != ir.Kernel || !sym.IsComparison(loop.Cond) ||
		!k.IsFixed(loop.Cond.Arg(1)) || sym.Invariant(e.Place, loop) {
		return
	}
	counter, length := k.Poly(loop.Cond.Arg(0)), k.Poly(loop.Cond.Arg(1))
	var first *sym.Bound
	for _, c := range sym.Conditions(e.Value.Guard) {
		b, isOrder := sym.UpperBound(c)
		switch {
		case c.Test == loop.Cond:
		case !sym.Invariant(c.Test, loop), first != nil:
			return // it is tested again
		case isOrder && e.Subscripts[0].Minus(k.Poly(b.Index)).Equal(counter):
			first = &b
		}
	}
	if first == nil || len(length) != 1 || !first.Limit.Unconverted().Is(ir.Var) || k.IsFixed(first.Limit) ||
		k.IsTested(k.Poly(first.Limit), sym.Remainders) ||
		!slices.ContainsFunc(k.Positions(k.Poly(first.Index)), func(p sym.Position) bool { return p.Factor.Equal(length) }) {
		return
	}
	k.pass.Report(e.Value, "partial-run", sym.NameOf(first.Index), fmt.Sprintf("%s tests only the first of a thread's %s "+
		"elements: look up whether %s is always a multiple of that", rule.Code(first.Test.Node),
		rule.Quote(loop.Cond.Arg(1)), rule.Quote(first.Limit))).Related(first.Test.Node, "the guard").
		Doubt("The size is not always a multiple of a thread's run.")
}

// checkLaneOnly finds a test of the place within a tile, where the subscript goes on from tile to tile.
func (k *kernel) checkLaneOnly(a access) bool {
	runsUpTo := func(size *ir.Value) bool {
		cover, end := k.CoverOf(a.Position)
		return cover == sym.Stepped && k.Same(end, size) || cover == sym.RoundedUp && k.QuotientOf(end).Count.Equal(k.Poly(size))
	}
	for _, c := range sym.Conditions(a.Value.Guard) {
		b, isOrder := sym.UpperBound(c)
		if !isOrder || !a.Whole || a.Axis().Builtin || k.Poly(b.Index).Atom() != a.Lane || !b.Limit.Unconverted().Is(ir.Var) ||
			k.IsFixed(b.Limit) || !runsUpTo(b.Limit) && (!a.Factor.Equal(sym.Int(1)) ||
			slices.Contains(a.Rest.Atoms(), k.Poly(b.Limit).Atom())) {
			continue
		}
		k.pass.Report(a.Value, "lane-only", sym.NameOf(b.Index), fmt.Sprintf("%s tests only the place within a tile, but %s "+
			"goes on from tile to tile", rule.Code(b.Test.Node), rule.Code(a.Value.Node))).At(b.Test.Node).
			Related(a.Value.Node, "the access").Assume(rule.Quote(b.Limit) + " is the end of the data, and not of a tile.")
		return true
	}
	return false
}

// checkNext finds the last thread reading its next neighbour, in an array whose own length is tested or whose
// first thread is kept from its previous.
func (k *kernel) checkNext(a access, b sym.Bound) {
	if b.Limit == nil || b.Inclusive || len(a.Subscripts) != 1 || k.Poly(b.Limit).Atom() == nil ||
		!a.Subscript.Minus(k.Poly(b.Index)).Equal(sym.Int(1)) || k.isPicked(a, b.Test) {
		return
	}
	report := func() *rule.Report {
		return k.pass.Report(a.Value, "beyond-guard", a.Object.Name(), fmt.Sprintf("for the last thread that %s lets "+
			"through, %s lies past the end", rule.Code(b.Test.Node), rule.Code(a.Value.Node))).Related(b.Test.Node, "the guard")
	}
	if array := k.measuredBy(b.Limit); array != nil && k.ObjectOf(array) == a.Object && !k.File.Fortran() {
		report().AtMost(rule.Medium)
		return
	}
	for _, previous := range k.elements[:min(len(k.elements), maxEnds)] {
		if a.Whole && previous.Object == a.Object && len(previous.Subscripts) == 1 &&
			previous.Value.Guard != a.Value.Guard && a.Subscript.Minus(previous.Subscripts[0]).Equal(sym.Int(2)) {
			report().Related(previous.Value.Node, "the other neighbour has a test").Assume("The array has no element to spare.")
			return
		}
	}
}

// measuredBy returns the array whose length a value is, as in a.size, a.shape[0] and len(a), or nil.
func (k *kernel) measuredBy(length *ir.Value) *ir.Value {
	v := length.Unconverted()
	if first := v.Arg(0); v.Is(ir.Load) && first.Is(ir.Index) && first.Arg(1).Known && first.Arg(1).Int == 0 &&
		first.Arg(0).Text == "shape" {
		return first.Arg(0).Arg(0)
	}
	return k.Counted(v)
}
