package warpsynchronous

import (
	"fmt"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/sym"
)

// checkThreshold finds a step of a recursive reduction that spares itself its barrier at the distances within a warp.
// The race lies between two instances of the template, of which kb sees just one.
func checkThreshold(p *rule.Pass, f *rule.Function, barrier *ir.Value) {
	if barrier.Guard == nil || barrier.Block.Loop != nil || barrier.Effect.Scope != model.Block || barrier.Frame != nil ||
		runsInLockStep(p, barrier.Node) {
		return
	}
	bound, isOrder := sym.UpperBound(sym.Condition{Test: barrier.Guard.Cond.Unconverted(), Holds: barrier.Guard.Holds})
	if !isOrder || !f.IsCompiledIn(bound.Limit.Unconverted()) && !isUndeclared(bound.Limit.Unconverted()) {
		return
	}
	if lanes, _ := bound.Index.Constant(); lanes != sym.WarpSize && lanes != sym.WarpSize/2 {
		return
	}
	kernel, distance := barrier.Region().Outermost(), f.Poly(bound.Limit)
	if slices.ContainsFunc(kernel.Values, func(v *ir.Value) bool { return v.Effect != nil && v.Effect.Scope == model.Warp }) {
		return
	}
	for store := range kernel.All(ir.Store) {
		to := f.At(store.Arg(0))
		load := store.Arg(1).Find(func(v *ir.Value) bool {
			if !v.Is(ir.Load) || store.Guard.Common(barrier.Guard) == barrier.Guard {
				return false
			}
			from := f.At(v.Arg(0))
			return from.Object == to.Object && len(from.Subscripts) == 1 && len(to.Subscripts) == 1 &&
				from.Subscripts[0].Minus(to.Subscripts[0]).Equal(distance) && f.Dependence(v).Variation == sym.PerThread
		})
		if load != nil {
			p.Report(barrier, "spared-barrier", to.Object.Name(), fmt.Sprintf("unless %s, nothing makes the lanes of a warp "+
				"wait for each other before one reads %s", rule.Code(barrier.Guard.Cond.Node), rule.Code(load.Node))).
				Related(load.Node, "another lane's element is read here").Assume(lanesPart)
			return
		}
	}
}

func isUndeclared(v *ir.Value) bool { return v.Is(ir.Var) && v.Variable.Storage == ir.Undeclared }
