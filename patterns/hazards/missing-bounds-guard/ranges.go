package missingboundsguard

import (
	"fmt"
	"slices"

	"kb/patterns/internal/flow"
	"kb/patterns/internal/ir"
	"kb/patterns/internal/mem"
	"kb/patterns/internal/model"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/sym"
)

// checkRange finds a parallel loop whose last index lies past the extent that an array was allocated with.
func (k *kernel) checkRange(e mem.Element) {
	launch := k.region.Launch
	if launch == nil || k.region.Kind == ir.Kernel || k.File.Fortran() || e.Recast != nil || !e.Place.Is(ir.Index) ||
		e.Value.Guard != k.region.Guard || k.Allocation(e.Object) == nil {
		return
	}
	for dim, subscript := range e.Subscripts {
		index := subscript.Minus(sym.Int(subscript.Offset())).Atom()
		if index == nil || !index.Value.Is(ir.ThreadIndex) {
			continue
		}
		axis, alloc := index.Value.Axis, k.Sizing(e.Object, launch)
		if axis.Builtin || axis.To == nil || axis.Step != nil || alloc == nil || !flow.Dominates(alloc, launch) {
			continue
		}
		extent := k.extentOf(e, alloc, dim)
		excess, known := k.Poly(axis.To).Plus(sym.Int(subscript.Offset())).Minus(extent).Constant()
		isPart := func(v *ir.Value) bool { return v.Is(ir.View) && len(v.Args) > 1 }
		mayResize := func(v *ir.Value) bool {
			return v.Is(ir.Call) && v.ID > alloc.ID && v.ID < launch.ID && !v.Entry().Is(model.Describes) &&
				v.Entry().Effect(model.Copy, model.Launch) == nil
		}
		if extent != nil && known && excess > 0 && e.Place.Arg(0).Find(isPart) == nil &&
			!slices.ContainsFunc(k.Uses(e.Object.Root), mayResize) && k.Queue.CallBetween(alloc, launch, e.Object) == nil {
			k.pass.Report(e.Value, "beyond-array", e.Object.Name(), fmt.Sprintf("for the last `%s` of the range, %s lies past "+
				"the end of `%s`", axis.Name, rule.Code(e.Place.Node), e.Object.Name())).
				Related(launch.Node, "the range").Related(alloc.Node, "its size is set here").Assume(alloc.Guess)
		}
	}
}

// extentOf returns the number of elements that an Alloc gives along one subscript of an element, or nil.
func (k *kernel) extentOf(e mem.Element, alloc *ir.Value, dim int) sym.Poly {
	switch call, size := alloc.Call, k.SizeOf(e.Place.Type); {
	case alloc.Entry().Is(model.Subscripted) && call.Arg("first") != nil && len(call.Args) == len(e.Subscripts)+1:
		if extent := call.Args[dim+1].Value; k.Width(extent) != sym.NoInteger {
			return k.Poly(extent)
		}
	case len(e.Subscripts) != 1:
	case alloc.Effect.Count != nil:
		return k.Poly(alloc.Effect.Count)
	case alloc.Effect.Bytes != nil && len(size) == 1:
		if count, exact := k.Poly(alloc.Effect.Bytes).Over(size[0]); exact {
			return count
		}
	}
	return nil
}
