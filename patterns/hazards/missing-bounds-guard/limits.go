package missingboundsguard

import (
	"fmt"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/sym"
	"kb/patterns/internal/syntax"
)

// checkOffset finds a subscript that lies before the index which its only guard tests, or a whole block beyond it.
func (k *kernel) checkOffset(a access, b sym.Bound) {
	if b.Limit == nil || len(a.Tiles) == 0 || a.Recast != nil || k.File.Fortran() || k.isPicked(a, b.Test) ||
		!slices.EqualFunc(a.Subscripts, []sym.Poly{a.Subscript}, sym.Poly.Equal) || k.Poly(b.Limit).Atom() == nil {
		return
	}
	report := func(format, guess string) *rule.Report {
		message := fmt.Sprintf(format, rule.Code(a.Value.Node), rule.Code(b.Test.Node))
		return k.pass.Report(a.Value, "beyond-guard", a.Object.Name(), message).Related(b.Test.Node, "the guard").
			Assume(guess)
	}
	index, lanes := k.Poly(b.Index), a.Axis().To
	switch beyond := a.Subscript.Minus(index); {
	case len(beyond) == 1 && beyond.Offset() < 0 && sym.CountsFromZero(index) && !k.Prove(a.Subscript, a.Value.Guard):
		report("for the first thread %s lies before the array: %s tests only the other end",
			"The pointer is the array's start.")
	case lanes != nil && beyond.Equal(k.Poly(lanes)) && !a.Whole:
		report("%s lies a whole block beyond the index that %s tests, and has no guard of its own", uneven)
	case len(beyond) == 1 && k.isWithinRun(a, b, beyond):
		report("%s lies further into a thread's elements than the first, which alone %s tests", uneven).Doubt(uneven)
	case lanes != nil && a.Whole && stepsByGrid(beyond, k.Poly(lanes)):
		report("in later passes %s lies whole grids beyond the index that %s tests, and has no guard of its own",
			uneven).Doubt("The array has no row for each pass.")
	}
}

// isWithinRun reports whether an offset picks one of a thread's neighbouring elements, or one of its unrolled blocks.
func (k *kernel) isWithinRun(a access, b sym.Bound, offset sym.Poly) bool {
	if !b.Limit.Unconverted().Is(ir.Var) || k.IsFixed(b.Limit) || k.IsTested(k.Poly(b.Limit), sym.Remainders) {
		return false
	}
	if step, known := offset.Constant(); known {
		own, _ := k.Poly(b.Index).Split(a.Lane)
		return step > 0 && step < own.Offset()
	}
	loop, lanes := a.Value.Block.Loop, a.Axis().To
	return loop != nil && lanes != nil && k.IsUnrolled(loop) && offset.Equal(k.Passes(loop).Poly().Times(k.Poly(lanes)))
}

// stepsByGrid reports whether an offset is the number of a loop's pass times that of all threads.
func stepsByGrid(offset, lanes sym.Poly) bool {
	if len(offset) != 1 || len(lanes) != 1 {
		return false
	}
	rest, exact := offset.Over(lanes[0])
	isGrid := func(atom *sym.Atom) bool { return atom.Value.Is(ir.Extent) && atom.Value.Axis.Level == model.Blocks }
	return exact && len(rest.Atoms()) == 2 && slices.ContainsFunc(rest.Atoms(), isGrid) &&
		slices.ContainsFunc(rest.Atoms(), func(atom *sym.Atom) bool { return atom.Loop != nil })
}

// checkOtherSize finds an index whose only guard is one size, in an array that the kernel closes at another.
func (k *kernel) checkOtherSize(a access, b sym.Bound) {
	if b.Limit == nil || !a.Whole || !a.Subscript.Equal(k.Poly(b.Index)) || !b.Limit.Unconverted().Is(ir.Var) {
		return
	}
	for _, last := range k.elements[:min(len(k.elements), maxEnds)] {
		if last.Object != a.Object || len(last.Subscripts) != 1 || !last.Value.Is(ir.Store) {
			continue
		}
		if size := last.Subscripts[0].Atom(); size != nil && size.Value.Is(ir.Var) && !k.Same(size.Value, b.Limit) &&
			k.Suggests(size.Value, model.SizeName) != model.NoHint {
			message := fmt.Sprintf("only %s guards %s, but the array ends at %s: look up whether that can be less",
				rule.Code(b.Test.Node), rule.Code(a.Value.Node), rule.Quote(size.Value))
			k.pass.Report(a.Value, "other-size", a.Object.Name(), message).Related(b.Test.Node, "the guard").
				Related(last.Value.Node, "the array's last element").Doubt("The tested size can be the larger one.")
			return
		}
	}
}

// checkEither finds a guard of two axes that lets a thread pass when it is within the data along just one.
func (k *kernel) checkEither(test *ir.Value) {
	if test.Text != "||" && test.Text != "&&" || !test.Node.Parent.Is(syntax.If) {
		return
	}
	var axes []*ir.Axis
	for _, side := range test.Args {
		b, isOrder := sym.UpperBound(sym.Condition{Test: side.Unconverted(), Holds: test.Text == "||"})
		if !isOrder || k.Dependence(b.Limit).Variation != sym.Uniform || k.Poly(b.Limit).Atom() == nil {
			return
		}
		if at := k.Positions(k.Poly(b.Index)); len(at) == 1 && len(at[0].Tiles) > 0 && sym.CountsFromZero(at[0].Subscript) {
			axes = append(axes, at[0].Axis())
		}
	}
	if len(axes) == 2 && axes[0] != axes[1] {
		k.blamed = append(k.blamed, axes...)
		k.pass.Report(test, "either-bound", "", fmt.Sprintf("%s lets a thread through that is past the end along one "+
			"axis only: join the tests with `%s`", rule.Code(test.Node), map[string]string{"||": "&&", "&&": "||"}[test.Text])).
			Assume(uneven)
	}
}

// checkNeighbours finds the first or last thread of a block reaching for a neighbour's slot beyond a shared array.
func (k *kernel) checkNeighbours() {
	for v := range k.region.All(ir.Load, ir.Store) {
		at := k.At(v.Arg(0))
		array := at.Object.Variable()
		if array == nil || array.Space != model.Shared || len(array.Dims) != 1 || array.Dims[0] == nil ||
			at.Recast != nil || len(at.Subscripts) != 1 {
			continue
		}
		subscript, length := k.FromStart(array, at.Subscripts[0])
		offset := subscript.Offset()
		lane := subscript.Minus(sym.Int(offset)).Atom()
		if offset == 0 || lane == nil || !lane.Value.Is(ir.ThreadIndex) || !sym.IsLane(lane.Value.Axis) {
			continue
		}
		axis, extent := lane.Value.Axis, array.Dims[0]
		picks := func(c sym.Condition) bool { return k.picksLanes(c, axis) }
		isBlock := length.Equal(k.Poly(axis.To))
		isFull := isBlock || length.Atom() != nil && k.Suggests(extent, model.BlockName) == model.Strong
		if (offset < 0 || isFull) && !slices.ContainsFunc(sym.Conditions(v.Guard), picks) {
			r := k.pass.Report(v, "beyond-array", array.Name, fmt.Sprintf("for the %s thread of a block %s lies outside `%s`",
				map[bool]string{true: "first", false: "last"}[offset < 0], rule.Code(v.Arg(0).Node), array.Name)).
				Related(array.Symbol.Var, "it is declared here").RestsOn(v.Arg(0))
			if offset > 0 && !isBlock {
				r.Assume(rule.Quote(extent) + " is the number of threads in a block.")
			}
		}
	}
}

// picksLanes is true of a test that tells a block's threads apart, other than by the end of the data.
func (k *kernel) picksLanes(c sym.Condition, axis *ir.Axis) bool {
	b, isOrder := sym.UpperBound(c)
	endsData := isOrder && !b.Inclusive && k.Poly(b.Limit).Atom() != nil && k.Growth(k.Poly(b.Limit)) > 0 &&
		k.Dependence(b.Limit).Variation == sym.Uniform && k.Poly(b.Index).Offset() == 0
	return k.DependsOn(c.Test, axis) && !endsData
}
