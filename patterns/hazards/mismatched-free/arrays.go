package mismatchedfree

import (
	"fmt"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/queue"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/syntax"
)

// elements finds a local array of resources that is filled, and whose elements nothing releases or takes away.
func (c checker) elements(alloc *ir.Value) {
	home := alloc.Effect.Home
	array := home.Arg(0)
	if !home.Is(ir.Index) || !array.Is(ir.Var) || array.Variable.Storage != ir.Local || array.Rank == 0 || !forGPU(alloc) ||
		c.Declared == nil || c.Node.Body().Has(syntax.Unclosed) || isMain(c.Memory) || alloc.Frame != nil {
		return
	}
	takes := func(use *ir.Value) bool {
		if !use.Is(ir.Call) {
			return use.Is(ir.Free, ir.Return) || use.Is(ir.Store) && use.Arg(0).Arg(0) != array ||
				use.Is(ir.Copy) && use.Effect.From == array
		}
		name := queue.Callee(use.Call)
		isNamed := c.Suggests(name, model.ReleaseName)+c.Suggests(name, model.KeeperName) != model.NoHint
		return use.Call.Self != nil || isNamed && !use.Entry().Known()
	}
	isPointer := func(v *ir.Value) bool { return v.Is(ir.Convert) || v.Is(ir.Binary) && v.Text == "+" }
	leadsToElement := func(v *ir.Value) bool { return isPointer(v) || v.Is(ir.Index, ir.Load, ir.Address, ir.Phi) }
	if c.releaseOf(array) != nil || c.Reaches(array, leadsToElement, takes) != nil { // the search of uses is bounded
		return
	}
	name := array.Variable.Name
	r := c.Report(alloc, "leak", name, fmt.Sprintf("the elements of `%s` are never released, so every call leaks what `%s` made",
		name, called(alloc))).RelatedLine(c.Node.EndLine(), "the end").AtMost(rule.Medium).Doubt(alloc.Guess, c.InTest(alloc.Node))
	isLaterCall := func(use *ir.Value) bool { return use.Is(ir.Call) && use.ID > alloc.ID && use.Call != alloc.Call }
	if call := c.Reaches(array, isPointer, isLaterCall); call != nil {
		r.Related(call.Node, "is given the whole array").Doubt(fmt.Sprintf("`%s` does not release them.", queue.Callee(call.Call)))
	}
}
