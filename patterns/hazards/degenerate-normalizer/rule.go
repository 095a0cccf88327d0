// Package degeneratenormalizer finds maxima and sums that normalise a row, and are minus infinity or zero for some.
package degeneratenormalizer

import (
	"fmt"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/repair"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/sym"
)

func init() { rule.Register("degenerate-normalizer", rule.EachFunction(check)) }

func check(p *rule.Pass, f *rule.Function) {
	for kernel := range f.Kernels() {
		for v := range kernel.All(ir.Binary, ir.Call) {
			switch {
			case f.IsRealDivision(v):
				checkDivisor(p, f, v, v.Arg(1))
			case sym.Operand(v, model.Inverts) != nil:
				checkDivisor(p, f, v, sym.Operand(v, model.Inverts))
			case sym.Operand(v, model.Exponential) != nil:
				checkExponent(p, f, v)
			}
		}
	}
}

func checkDivisor(p *rule.Pass, f *rule.Function, v, divisor *ir.Value) {
	if rounded := f.RoundedAfterTest(divisor, v.Guard); rounded != nil && !isCapped(f, v) {
		message := fmt.Sprintf("the test for 0 looks at the value before it is rounded to %s, which can underflow: test %s",
			rule.Code(rounded.Node), nameOf(divisor))
		p.Report(v, "tested-before-rounding", nameOf(divisor), message).Related(divisor.Node, "the divisor").
			Assume("Some input is small enough.")
		return
	}
	if isReplaced(f, v) || isCapped(f, v) {
		return
	}
	d := f.Floats(divisor)
	if d.May&sym.Zero == 0 || !d.Reduced {
		checkEmpty(p, f, v, divisor)
		return
	}
	if f.IsGuarded(d) {
		return
	}
	name, when := nameOf(divisor), "the mask at line %d leaves nothing of a row"
	isMagnitude := sym.Operand(d.Cause, model.Magnitude) != nil
	if isMagnitude || d.Cause.Text == "*" {
		when = "all that goes into line %d is 0"
	}
	when = fmt.Sprintf(when, d.Cause.Node.Line())
	r := p.Report(v, "zero-divisor", name, fmt.Sprintf("%s is 0 when %s, and dividing by it gives infinity or NaN", name, when)).
		Offer(func() *repair.Patch { return replaced(p, v, "unless zero", "Divide an empty row by 1") })
	r.Related(divisor.Node, "the divisor").Related(d.Cause.Node, "it may be 0 for a whole row")
	isOfRow := func(part *ir.Value) bool { // and not of the few parts of one vector
		return part.Loop != nil || f.ReductionOf(part).Kind != "" || part.Is(ir.Load) && f.Floats(part).Reduced
	}
	if r.Assume("Some input has such a row."); !isMagnitude || divisor.Find(isOfRow) == nil {
		r.Doubt("The caller does not rule such rows out.")
	}
}

func checkExponent(p *rule.Pass, f *rule.Function, v *ir.Value) {
	for _, factor := range sym.Factors(sym.Operand(v, model.Exponential)) {
		difference := factor.Unconverted()
		if !difference.Is(ir.Binary) || difference.Text != "-" {
			continue
		}
		checkFirstPass(p, f, v, difference)
		maximum, goesOn := difference.Arg(1), false
		if scores := newScores(f, maximum); scores != nil {
			maximum, goesOn = scores, true
		}
		shift := f.Floats(maximum)
		if shift.May&sym.MinusInf == 0 || !shift.Reduced || f.IsGuarded(shift) || isReplaced(f, v) {
			continue
		}
		name := nameOf(difference.Arg(1))
		message := fmt.Sprintf("%s is minus infinity where line %d leaves nothing of a row, and subtracting it from "+
			"minus infinity gives NaN", name, shift.Cause.Node.Line())
		r := p.Report(v, "infinite-shift", name, message).Related(difference.Arg(1).Node, "the maximum").
			Related(shift.Cause.Node, "it may be minus infinity for a whole row").
			Offer(func() *repair.Patch {
				return replaced(p, difference, "unless minus infinity", "Shift an empty row by 0")
			})
		if r.Assume("Some row starts with a tile that is empty."); shift.Cause.Is(ir.Load) || goesOn {
			r.Doubt("The caller does not rule such rows out.")
		}
	}
}

// newScores returns what an untested running maximum takes in, where that starts out of sight: as a rule at
// minus infinity.
func newScores(f *rule.Function, maximum *ir.Value) *ir.Value {
	maximum = maximum.Unconverted()
	if !maximum.Is(ir.Binary) || maximum.Text != "max" || f.Reaches(maximum, (*ir.Value).Reshapes, sym.IsComparison) != nil {
		return nil
	}
	for i, earlier := range maximum.Args {
		if earlier.Loop != nil && earlier.Arg(0).Is(ir.Var) || earlier.Is(ir.Var) && earlier.Variable.Storage == ir.Undeclared {
			return maximum.Arg(1 - i)
		}
	}
	return nil
}

// checkFirstPass finds exp(previous - current), where the first pass has only a zero for the previous normalizer.
func checkFirstPass(p *rule.Pass, f *rule.Function, v, difference *ir.Value) {
	previous, current := difference.Arg(0).Unconverted(), difference.Arg(1).Unconverted()
	if previous.Loop == nil || !current.Is(ir.Load) || f.Floats(previous).May != sym.Zero {
		return
	}
	next := previous.Arg(1).Unconverted()
	if next == current || next.Is(ir.Phi) && slices.ContainsFunc(next.Args, func(x *ir.Value) bool { return x.Unconverted() == current }) {
		message := fmt.Sprintf("in the first pass %s is still 0, so this factor can overflow, and infinity times the "+
			"empty state is NaN", nameOf(previous))
		p.Report(v, "first-rescale", previous.Name, message).Related(previous.Arg(0).Node, "its starting value").
			Doubt(fmt.Sprintf("%s can be below -88.", nameOf(difference.Arg(1))))
	}
}

func nameOf(v *ir.Value) string {
	if v.Name != "" {
		return "`" + v.Name + "`"
	}
	return rule.Code(v.Node)
}

// isCapped reports whether an inverse is limited from above, which makes that of zero a number.
func isCapped(f *rule.Function, v *ir.Value) bool {
	isInverse := v.Is(ir.Call) || f.IsFixed(v.Arg(0))
	return isInverse && slices.ContainsFunc(f.Uses(v), func(use *ir.Value) bool { return use.Is(ir.Binary) && use.Text == "min" })
}

// isReplaced reports whether a result only goes into choices, which may drop it where it is no number.
func isReplaced(f *rule.Function, v *ir.Value) bool {
	uses := f.Uses(v)
	return len(uses) > 0 && !slices.ContainsFunc(uses, func(use *ir.Value) bool { return !use.Is(ir.Select) })
}
