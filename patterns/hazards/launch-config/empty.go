package launchconfig

import (
	"cmp"
	"fmt"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/repair"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/sym"
)

// checkEmpty finds a grid that has no blocks for empty input. A launch without a block, as Triton's are, skips such a
// grid, and fails only where working it out divides by zero.
func (l *launch) checkEmpty(blocks *ir.Value, q sym.Quotient) {
	count, whole := q.Count, blocks.Unconverted()
	if q.Value == nil && (whole.Entry().Is(model.Dimension, model.ElementCount) || whole.Type.Number().IsInteger()) {
		count = l.Poly(blocks) // a block for each row
	}
	for inner := q; count.Atom() != nil && count.Atom().Operator != ""; count = inner.Count { // blocks of blocks
		if inner = l.QuotientOf(count.Atom().Value); !inner.Up || inner.NonZero {
			break
		}
	}
	size := l.inputSize(count)
	if size == nil || count.Offset() > 0 || l.isLookedAt(size) || l.skipsEmpty() {
		return
	}
	fate := "the grid has no blocks and the launch fails"
	switch {
	case l.vanishesWith(q.Divisor, size):
		fate = rule.Code(q.Value.Node) + " divides by zero"
	case l.Block[0] == nil || q.NonZero:
		return
	}
	message := fmt.Sprintf("when %s is 0 %s: look up whether a caller can pass empty input", rule.Quote(size), fate)
	r := l.pass.Report(l.at, "empty-grid", rule.Quote(size), message).Doubt("The input can be empty.").
		Related(cmp.Or(q.Value, whole).Node, "the number of blocks").
		Offer(func() *repair.Patch { return l.unlessEmpty(size) })
	if !size.Is(ir.Var, ir.Field) && size.Node.Line() != cmp.Or(q.Value, whole).Node.Line() {
		r.Related(size.Node, "the size")
	}
}

// vanishesWith reports whether a block is 0 when a size is: it is capped by the size, or is a share of it.
func (l *launch) vanishesWith(block, size *ir.Value) bool {
	isSize := func(v *ir.Value) bool { return l.Same(v, size) }
	if block = block.Unconverted(); block.Is(ir.Binary) && block.Text == "min" {
		return slices.ContainsFunc(block.Args, isSize)
	}
	q := l.QuotientOf(block)
	return q.Value != nil && !q.NonZero && q.Count.Equal(l.Poly(size))
}

// skipsEmpty reports whether the launch stands under a test that some number of elements is not 0. Any tensor's
// counts, since a launch's inputs and outputs are mostly empty together.
func (l *launch) skipsEmpty() bool {
	return slices.ContainsFunc(sym.Conditions(l.at.Guard), func(c sym.Condition) bool {
		difference, operator := l.Comparison(c)
		return operator != "==" && slices.ContainsFunc(difference.Atoms(), func(atom *sym.Atom) bool {
			return atom.Value.Entry().Is(model.ElementCount)
		})
	})
}

// inputSize returns a size in p that the function's caller chooses, or nil.
func (l *launch) inputSize(p sym.Poly) *ir.Value {
	for _, atom := range p.Atoms() {
		switch v := atom.Value; {
		case v == nil || l.Growth(atom.Poly()) == 0, l.hasCallers && v.Is(ir.Var) && v.Variable.Storage == ir.Param:
		case v.Entry().Is(model.ElementCount, model.Dimension), v.Is(ir.Var) && v.Variable.Storage == ir.Param,
			v.Is(ir.Var, ir.Field) && l.Suggests(v, model.SizeName) == model.Strong,
			v.Is(ir.Call, ir.Index, ir.Load) && !v.Entry().Known() && l.Suggests(v, model.LongName) == model.Strong:
			return v
		}
	}
	return nil
}

// isLookedAtInGuard reports whether the launch stands under a condition on a value.
func (l *launch) isLookedAtInGuard(v *ir.Value) bool {
	isIt := func(part *ir.Value) bool { return part == v }
	return slices.ContainsFunc(sym.Conditions(l.at.Guard), func(c sym.Condition) bool { return c.Test.Find(isIt) != nil })
}

// isLookedAt reports whether the function tests a size, or anything about the object that it is the size of.
func (l *launch) isLookedAt(size *ir.Value) bool {
	return l.IsTested(l.Poly(size), sym.Comparisons) || l.isLookedAtInGuard(size) ||
		size.Is(ir.Call) && l.isLookedAtInGuard(size.Arg(0))
}
