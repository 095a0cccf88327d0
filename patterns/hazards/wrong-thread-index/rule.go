// Package wrongthreadindex finds indices and strides that do not cover their launch exactly once.
package wrongthreadindex

import (
	"fmt"
	"slices"
	"strings"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/mem"
	"kb/patterns/internal/model"
	"kb/patterns/internal/repair"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/sym"
)

func init() { rule.Register("wrong-thread-index", rule.EachFunction(check)) }

type kernel struct {
	*rule.Function
	pass           *rule.Pass
	region         *ir.Region
	uneven, square sym.Shape
}

func check(p *rule.Pass, f *rule.Function) {
	for region := range f.Kernels() {
		k := kernel{Function: f, pass: p, region: region}
		if k.uneven, k.square = f.Shapes(region); len(k.uneven) == 0 {
			continue
		}
		for v := range region.All(ir.Binary, ir.Phi) {
			if v.Loop != nil {
				k.checkStride(v)
			} else if formula, isOne := sym.FormulaOf(v); isOne && len(formula.Indices) > 1 {
				k.checkIndex(formula)
			}
		}
		if region.Launch != nil && region.Kind == ir.Kernel {
			k.checkAxes()
		}
	}
}

func (k kernel) checkIndex(index sym.Formula) {
	v, c := index.Value, index.Coverage(k.uneven)
	isLate := c.Once() && k.startsLate(index)
	if isLate {
		c.Skips, c.Element = true, 1
	}
	isPart := func(use *ir.Value) bool {
		return use.Is(ir.Binary) && use.Text == "+" && v.Name == "" && !use.Type.IsPointer()
	}
	isSubscript := func(use *ir.Value) bool { return use.Is(ir.Index) }
	picksFirst := func(test sym.Condition) bool { // of the block's threads, so that fewer take part than it has
		bound, isOrder := sym.UpperBound(test)
		return isOrder && slices.ContainsFunc(index.Indices, func(axis *ir.Axis) bool {
			return !isOfBlocks(axis) && bound.Index.Unconverted() == axis.Index
		})
	}
	threads := len(slices.DeleteFunc(slices.Clone(index.Indices), isOfBlocks))
	switch {
	case c.Once() || threads == 0 || slices.ContainsFunc(k.Uses(v), isPart):
		return
	case c.Skips && len(index.Extents) > len(index.Indices)-1: // leaves room for an axis that is added later
		return
	case threads > 1 && len(index.Extents) <= len(index.Indices)-threads: // a sum or product of two coordinates
		return
	case len(index.Extents) < len(index.Indices)-threads && !k.picksStore(v): // a sliding window
		return
	case k.Reaches(v, sym.IsArithmetic, isSubscript) == nil:
		return
	case c.Twins != nil && slices.ContainsFunc(sym.Conditions(v.Guard), picksFirst):
		return
	}
	fault := fmt.Sprintf("no thread gets %d", c.Element)
	if c.Twins != nil {
		fault = fmt.Sprintf("%s and %s both get %d", spell(c.Twins[0], index), spell(c.Twins[1], index), c.Element)
	}
	message := fmt.Sprintf("%s does not number the threads once each: with %s, %s", rule.Code(v.Node),
		k.extents(index), fault)
	r := k.pass.Report(v, "formula", sym.NameOf(v), message).RestsOn(v).
		Offer(func() *repair.Patch { return k.usual(v, index, "global index") })
	k.assumeShape(r, !isLate && index.Coverage(k.square).Once(), index)
}

// startsLate reports whether a formula leaves out the first block, as C's does where the indices count from 1.
func (k kernel) startsLate(index sym.Formula) bool {
	if !k.File.Fortran() || len(index.Indices) != 2 || len(index.Extents) != 1 {
		return false
	}
	isLate := func(shape sym.Shape) bool { return index.At(shape, nil) == shape[index.Extents[0]]+1 }
	return k.uneven[index.Extents[0]] > 1 && isLate(k.uneven) && isLate(k.square)
}

// picksStore reports whether threads that agree on a value store to the same element.
func (k kernel) picksStore(v *ir.Value) bool {
	return slices.ContainsFunc(k.Elements(k.region), func(e mem.Element) bool {
		return e.Value.Is(ir.Store) && len(e.Subscripts) == 1 && e.Subscripts[0].Equal(k.Poly(v))
	})
}

// checkStride compares the step of a loop with the number of threads that its start tells apart.
func (k kernel) checkStride(counter *ir.Value) {
	next, cond := counter.Arg(1).Unconverted(), counter.Loop.Cond.Unconverted()
	if !next.Is(ir.Binary) || next.Text != "+" || next.Arg(0).Unconverted() != counter || !sym.IsComparison(cond) ||
		cond.Arg(0).Unconverted() != counter || k.Dependence(cond.Arg(1)).Variation != sym.Uniform {
		return
	}
	start, isIndex := sym.FormulaOf(counter.Arg(0))
	step, isExtent := sym.FormulaOf(next.Arg(1))
	if !isIndex || !isExtent || len(start.Indices) == 0 || len(step.Indices) > 0 {
		return
	}
	c, by := start.Coverage(k.uneven), step.At(k.uneven, nil)
	isAddedLater := func(axis *ir.Axis) bool { return !slices.Contains(start.Indices, axis) && k.reads(axis) }
	if !c.Once() || by == c.Count || by%c.Count == 0 && slices.ContainsFunc(step.Extents, isAddedLater) {
		return
	}
	fault := "elements are left out"
	if by < c.Count {
		fault = "elements are handled more than once"
	}
	start.Extents = append(start.Extents, step.Extents...)
	message := fmt.Sprintf("with %s this loop starts at %d different places but steps by %d (%s), so %s",
		k.extents(start), c.Count, by, rule.Quote(next.Arg(1)), fault)
	r := k.pass.Report(next, "stride", sym.NameOf(counter), message).RestsOn(start.Value).
		Related(next.Arg(1).Unconverted().Node, "the stride").AtMost(rule.Medium).
		Offer(func() *repair.Patch { return k.usual(next.Arg(1).Unconverted(), start, "grid stride") })
	k.assumeShape(r, start.Coverage(k.square).Count == step.At(k.square, nil), start)
}

func (k kernel) assumeShape(r *rule.Report, fitsSquare bool, f sym.Formula) {
	isOpen := func(axis *ir.Axis) bool { return axis.To.Is(ir.Extent) }
	if fitsSquare {
		r.Doubt("The extents along the two axes can differ.")
	} else if slices.ContainsFunc(f.Indices, isOpen) && len(f.Extents) > 0 {
		r.Assume("The launch's extents do not happen to make up for it.")
	}
}

func isOfBlocks(axis *ir.Axis) bool { return axis.Level == model.Blocks }

func (k kernel) reads(axis *ir.Axis) bool { return len(k.Uses(axis.Index)) > 0 }

func spell(thread sym.Thread, f sym.Formula) string {
	var parts []string
	for _, axis := range f.Indices {
		parts = append(parts, fmt.Sprintf("%s = %d", axis.Name, thread[axis]))
	}
	return "(" + strings.Join(parts, ", ") + ")"
}

func (k kernel) extents(f sym.Formula) string {
	var parts []string
	for _, axis := range k.region.Axes {
		if slices.Contains(f.Indices, axis) || slices.Contains(f.Extents, axis) {
			parts = append(parts, fmt.Sprintf("%d %ss along %c", k.uneven[axis], axis.Level, "xyz"[axis.Dim]))
		}
	}
	return strings.Join(parts, " and ")
}
