package mismatchedfree

import (
	"fmt"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/mem"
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
		return use.Is(ir.Free, ir.Return) || use.Is(ir.Store) && use.Arg(0).Arg(0) != array || use.Is(ir.Copy) && use.Effect.From == array ||
			use.Is(ir.Call) && (use.Call.Self != nil || c.Suggests(queue.Callee(use.Call), model.ReleaseName)+c.Suggests(queue.Callee(use.Call), model.KeeperName) != model.NoHint &&
				!use.Entry().Known())
	}
	if c.Reaches(array, func(v *ir.Value) bool { return v.Is(ir.Index, ir.Load, ir.Convert, ir.Address, ir.Phi) }, takes) == nil {
		name := array.Variable.Name
		c.Report(alloc, "leak", name, fmt.Sprintf("the elements of `%s` are never released, so every call leaks what `%s` made",
			name, called(alloc))).RelatedLine(c.Node.EndLine(), "the end").AtMost(rule.Medium).Doubt(alloc.Guess, c.InTest(alloc.Node))
	}
}

// stillPinned finds host memory that is freed while it is registered with the runtime.
func (c checker) stillPinned(free *ir.Value) {
	o := c.Subject(free)
	maps := c.MapsOf(o)
	if len(maps) == 0 || slices.ContainsFunc(maps, func(m *ir.Value) bool { return m.Effect.How != model.MapPin || m.ID > free.ID }) ||
		free.Effect.How == model.Container && free.Call != nil && free.Call.Result != nil || c.mayUnmap(maps[0], free, o) ||
		c.Excludes(maps[0].Guard, free.Guard) || isMain(c.Memory) {
		return
	}
	c.Report(free, "still-registered", o.Name(), fmt.Sprintf("`%s` is freed while it is registered, so its pages stay "+
		"locked, and registering that address again fails", o.Name())).Related(maps[0].Node, "registers it").AtMost(rule.Medium)
}

// unbalanced finds a loop that takes a buffer from a pool out of sight in every pass, and returns it only afterwards.
func (c checker) unbalanced() {
	taken := map[*mem.Object]*ir.Value{}
	for call := range c.All(ir.Call) {
		if call.OnDevice() || len(call.Call.Args) == 0 || call.Call.Args[0].Place == nil || !call.Call.Discarded || !queue.IsUnknown(call) {
			continue
		}
		o, name := c.ObjectOf(call.Call.Args[0].Place), queue.Callee(call.Call)
		switch take := taken[o]; {
		case c.Suggests(name, model.ReleaseName) == model.Strong:
			if delete(taken, o); take != nil && !take.Block.Loop.Contains(call) {
				c.Report(take, "leak", o.Name(), fmt.Sprintf("each pass takes `%s` anew, and only the last is given back at "+
					"line %d; look up whether `%s` reuses it", o.Name(), call.Node.Line(), queue.Callee(take.Call))).
					Related(call.Node, "released once").Doubt(fmt.Sprintf("`%s` allocates.", queue.Callee(take.Call)))
			}
		case c.Suggests(name, model.AllocatorName) != model.NoHint && call.Block.Loop != nil && call.Call.Args[0].Place.Is(ir.Var) &&
			c.Residence(o).Space == model.Device:
			taken[o] = call
		}
	}
}
