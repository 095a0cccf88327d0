package degeneratenormalizer

import (
	"fmt"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/mem"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/sym"
)

// checkEmpty finds a division by the length of a segment, or by what a loop over one adds up, where the data decide
// whether it has any elements.
func checkEmpty(p *rule.Pass, f *rule.Function, v, divisor *ir.Value) {
	total := divisor.Unconverted()
	var cause *ir.Value
	sum := runningSum(f, total)
	switch {
	case isSegmentLength(f, total) && !isWithinSegment(v, total):
		cause = total
	case sum != nil && !sum.Loop.Contains(v) && mayAddNothing(f, sum) && !isWithinSegment(v, sum.Loop.Cond):
		cause = sum
	default:
		return
	}
	carriesOn := func(use *ir.Value) bool { return use.Is(ir.Convert, ir.Phi) || use.Text == "+" || use.Text == "*" }
	isTest := func(use *ir.Value) bool {
		return sym.IsComparison(use) && (use.Block.Loop == nil || use.Block.Loop.Cond != use) || use.Is(ir.Select) || use.Text == "!"
	}
	isCondition := func(c sym.Condition) bool { return c.Test.Unconverted() == total }
	if f.Reaches(cause, carriesOn, isTest) != nil || slices.ContainsFunc(sym.Conditions(v.Guard), isCondition) {
		return
	}
	at := cause.Node
	if cause == sum {
		at = sum.Loop.Node
	}
	p.Report(v, "empty-divisor", nameOf(total), fmt.Sprintf("%s is 0 when line %d has no element to take, and dividing by it "+
		"gives NaN: look up whether a segment can be empty", nameOf(total), at.Line())).
		Related(at, "it may be empty").Doubt("Some segment is empty.")
}

// isSegmentLength is true of offsets[i + 1] - offsets[i].
func isSegmentLength(f *rule.Function, v *ir.Value) bool {
	end, start := v.Arg(0).Unconverted(), v.Arg(1).Unconverted()
	if !v.Is(ir.Binary) || v.Text != "-" || !end.Is(ir.Load) || !start.Is(ir.Load) || !v.Type.Number().IsInteger() && !f.File.Python() {
		return false
	}
	to, from := f.At(end.Arg(0)), f.At(start.Arg(0))
	return to.Object == from.Object && len(to.Subscripts) == 1 && len(from.Subscripts) == 1 &&
		to.Subscripts[0].Minus(from.Subscripts[0]).Equal(sym.Int(1))
}

// isWithinSegment reports whether a division stands under a condition on an entry that a segment's extent is made of.
func isWithinSegment(v, extent *ir.Value) bool {
	isShared := func(part *ir.Value) bool {
		return part.Is(ir.Load) && part.Arg(0).Is(ir.Index) && extent.Find(func(own *ir.Value) bool { return own == part }) != nil
	}
	return slices.ContainsFunc(sym.Conditions(v.Guard), func(c sym.Condition) bool { return c.Test.Find(isShared) != nil })
}

// runningSum returns the loop's variable that a value is the last state of, where that starts at 0 and is added to.
func runningSum(f *rule.Function, v *ir.Value) *ir.Value {
	var sum *ir.Value
	isSum := func(part *ir.Value) bool {
		if part.Loop != nil && part.Name == v.Name && f.Floats(part).May == sym.Zero {
			sum = part
		}
		return sum != nil
	}
	if v.Name == "" || sym.Addition(v, isSum) == nil {
		return nil
	}
	return sum
}

// mayAddNothing reports whether a loop runs between ends that are loaded, or adds only what passes a test of the data.
func mayAddNothing(f *rule.Function, sum *ir.Value) bool {
	isEntry := func(atom *sym.Atom) bool { return mem.IsEntry(atom.Value) && atom.Value.OnDevice() }
	if cond := sum.Loop.Cond.Unconverted(); sym.IsComparison(cond) && slices.ContainsFunc(sym.Leaves(f.Poly(cond.Arg(1))), isEntry) {
		return true
	}
	step := sym.Addition(sum.Arg(1), func(v *ir.Value) bool { return v == sum })
	return step != nil && sum.Arg(1).Is(ir.Phi) && slices.Contains(sum.Arg(1).Args, sum) &&
		f.Control(step.Guard, sum.Loop.Guard).Loaded
}
