package queue

import (
	"cmp"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/mem"
	"kb/patterns/internal/model"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/sym"
	"kb/patterns/internal/syntax"
)

// ownership follows who releases a container's memory: the container, or a keeper such as an Elixir, which does so in
// the order of the stream when it ends.
func (a *Analysis) ownership(s State, instr *ir.Value) State {
	if instr.Is(ir.ScopeEnd) {
		for _, keep := range a.keptBy(instr) {
			s = s.With(a.ObjectOf(keep.Effect.To), Released, instr)
		}
		return s
	}
	if instr.Effect.To == nil {
		return s
	}
	at := a.Target(instr.Effect.To)
	if instr.Is(ir.Free) {
		if instr.Call != nil && instr.Call.Result == nil && a.Frees(s, instr) {
			return s.With(at.Object, Released, instr)
		}
		return s
	}
	s = s.Without(func(f Fact) bool {
		return f.Object == at.Object &&
			(f.Kind == Released || f.Kind == Owned && !a.differ(at, a.Target(f.Cause.Effect.To), 1))
	})
	if instr.Is(ir.Alloc) && len(a.Keeps(at.Object)) > 0 && instr.Call != nil && len(instr.Call.Args) > 0 {
		s = s.With(at.Object, Owned, instr)
	}
	return s
}

// Keeps returns the instructions that hand an object's memory to a keeper.
func (a *Analysis) Keeps(o *mem.Object) []*ir.Value { return a.index().keeps[o] }

// keptBy returns the Keeps whose result a variable holds when it ends.
func (a *Analysis) keptBy(end *ir.Value) (keeps []*ir.Value) {
	held := end.Arg(0).Unconverted()
	if !held.Is(ir.Call) || held.Call.Self == nil {
		return nil
	}
	for _, keep := range a.Keeps(a.ObjectOf(held.Call.Self)) {
		if keep.Call == held.Call && len(a.Target(keep.Effect.To).Subscripts) == 0 {
			keeps = append(keeps, keep)
		}
	}
	return keeps
}

// Frees reports whether a Free may give memory back at once: the container has not borrowed it or handed it on, and
// it is not from an allocator that keeps the order of the stream.
func (a *Analysis) Frees(s State, free *ir.Value) bool {
	at := a.Target(free.Effect.To)
	if free.Effect.Timing == model.Queued || a.IsHandedOver(at.Object) || a.commandGroup(free) != nil {
		return false
	}
	for _, alloc := range a.unownedAllocs() {
		if alloc == at.Object.Root || a.ObjectOf(alloc.Effect.To) == at.Object || a.isAddedTo(alloc, at.Object) {
			return false
		}
	}
	return len(a.Keeps(at.Object)) == 0 || slices.ContainsFunc(s.Of(at.Object, Owned), func(f Fact) bool {
		return !a.differ(at, a.Target(f.Cause.Effect.To), 1)
	})
}

// unownedAllocs returns the Allocs whose memory is borrowed, or comes from an allocator that keeps the stream's order.
func (a *Analysis) unownedAllocs() []*ir.Value {
	if a.unowned == nil {
		a.unowned = slices.DeleteFunc(slices.AppendSeq([]*ir.Value{}, a.All(ir.Alloc)), func(alloc *ir.Value) bool {
			return !a.Tagged(alloc, model.StreamOrdered) && !a.Tagged(alloc, model.Borrows) && !wraps(alloc)
		})
	}
	return a.unowned
}

// wraps reports whether a container is made around a kernel's view, or around a pointer that follows its shape.
func wraps(alloc *ir.Value) bool {
	if alloc.Call == nil || alloc.Effect.To == nil || alloc.Effect.Space == model.Host {
		return false
	}
	return slices.ContainsFunc(alloc.Call.Args, func(arg ir.Argument) bool {
		v := arg.Value.Unconverted()
		return v.Type.API().Is(model.ForKernels) || v.Entry().Is(model.ForKernels) ||
			len(alloc.Call.Args) > 2 && mem.IsPointer(v) && !v.Is(ir.Call)
	})
}

// IsHandedOver reports whether the function gives an object's memory to another owner.
func (a *Analysis) IsHandedOver(o *mem.Object) bool {
	if a.handedOver == nil {
		a.handedOver = map[*mem.Object]bool{}
		for _, call := range a.Calls {
			if call.Entry.Is(model.HandsOver) {
				a.handedOver[a.ObjectOf(cmp.Or(call.Self, call.Arg("value")))] = true
			}
		}
	}
	return a.handedOver[o]
}

// Protects reports whether a keeper is taken on all the paths on which work runs.
func (a *Analysis) Protects(s State, keep *ir.Value, w *Work) bool {
	return !slices.ContainsFunc(s.Of(a.ObjectOf(keep.Effect.To), Owned), func(f Fact) bool {
		return !a.Excludes(f.Cause.Guard, w.At.Guard) &&
			(f.Must || f.Cause.ID > keep.ID || len(a.Unsettled(keep.Guard, w.At.Guard, f.Cause.Guard)) > 0)
	})
}

// LiesIn reports whether a use is of the memory that a container or a pointer holds.
func (a *Analysis) LiesIn(use Use, held mem.Location) bool {
	if use.Object == held.Object {
		isBehind := use.Picked.Is(ir.Load) && len(a.Target(use.Picked).Subscripts) > len(held.Subscripts)
		return !use.Own && !isBehind && !a.differ(use.Location, held, min(len(held.Subscripts), len(use.Subscripts)))
	}
	return a.Overlaps(use, held) && held.Object.Choices == nil ||
		held.Object.Contains(use.Object) && !InVariable(use.Location)
}

// LeavesEarly reports whether a life ends at a return for an error, or because there is nothing to do.
func (a *Analysis) LeavesEarly(end *ir.Value, w *Work) bool {
	if hasFailed(w.At.Call, end) {
		return true
	}
	if !end.Node.Is(syntax.Return, syntax.Continue, syntax.Break) || end.Guard.Common(w.At.Guard) == end.Guard {
		return false
	}
	last := &ir.Guard{Cond: end.Guard.Cond, Holds: end.Guard.Holds, Depth: 1}
	open := a.Unsettled(last)
	return end.Guard.Node.Contains(end.Node) && (len(open) == 0 || !isFlag(open[0].Test))
}

// hasFailed reports whether an instruction runs only where a call has returned a status other than zero.
func hasFailed(call *ir.Invocation, at *ir.Value) bool {
	return call != nil && call.Result != nil && call.Entry.Effect(model.Copy) != nil &&
		slices.ContainsFunc(sym.Conditions(at.Guard), func(c sym.Condition) bool {
			test := c.Test.Unconverted()
			if (test.Text == "==" || test.Text == "!=") && test.Arg(0).Unconverted() == call.Result {
				return test.Arg(1).Known && test.Arg(1).Int == 0 && c.Holds == (test.Text == "!=")
			}
			return test == call.Result && c.Holds
		})
}

// Removes reports whether a Map takes a variable's copy off the device without copying it back.
func Removes(m *ir.Value) bool {
	e := m.Effect
	isReference := e.Clause != nil && !slices.Contains([]string{"delete", "create", "copyin", "map"}, e.Clause.Text)
	return (e.How == model.MapExit || e.How == model.MapDelete) && e.Direction == "" && !isReference
}

// Construct returns the directive with a body that an instruction comes from, or nil.
func Construct(instr *ir.Value) *syntax.Node {
	if directive := directiveOf(instr); directive.Body() != nil {
		return directive
	}
	return nil
}

// Harms reports whether the end of an owner takes memory from work. Kernels use only what the device can reach, and
// a host object that is deleted releases what it holds on the device in its own way.
func (a *Analysis) Harms(end *ir.Value, w *Work, use Use) bool {
	owner := end.Arg(0)
	if end.Is(ir.Free) {
		owner = end.Effect.To
	}
	t := cmp.Or(owner.Type, owner.Unconverted().Type)
	alloc := a.Allocation(a.ObjectOf(owner))
	switch {
	case w.Queue.Family == Requests && a.SpaceAt(use.Location) != model.Device &&
		a.SpaceAt(use.Location) != model.Pinned:
		return false // no matter of the device
	case end.Is(ir.Free) && slices.Contains([]string{"handle", "stream", "event"}, end.Effect.How):
		return false
	case isPooled(t):
		return true
	case end.Is(ir.Free) && !slices.Contains([]string{model.Container, "new", "new[]", "malloc"}, end.Effect.How):
		return true
	case end.Is(ir.ScopeEnd) && alloc == nil:
		return true
	}
	holdsObject := alloc == nil || alloc.Effect.To == nil
	isData := !holdsObject || t == nil || len(t.Args) == 0 || t.Args[0].Number().Kind != "" || t.Args[0].IsPointer() ||
		t.Args[0] != nil && t.Args[0].Generic
	return w.IsTransfer() && isHostEnd(w, use) && use.Object == a.ObjectOf(owner) && isData &&
		(!holdsObject || t == nil || len(t.Args) < 2)
}

// isPooled holds for a type that owns memory within the device's reach and frees it at once, or holds such owners.
func isPooled(t *sema.Type) bool {
	if t == nil || t.IsPointer() {
		return false
	}
	e := t.API()
	return e.Space != model.Host && len(e.Ends) > 0 && e.Ends[0].Timing == "" && e.Effect(model.Alloc) != nil ||
		len(e.Ends) == 0 && isShared(e.Space) || slices.ContainsFunc(t.Args, isPooled)
}

// isHostEnd is false for the end of a copy that its direction puts on the device.
func isHostEnd(w *Work, use Use) bool {
	switch w.At.Effect.Direction {
	case model.ToDevice:
		return use.Access == Reads
	case model.ToHost:
		return use.Access != Reads
	}
	return w.At.Effect.Direction != model.WithinDevice
}

// isAddedTo reports whether a container is made to be handed to a method of another, as in push_back.
func (a *Analysis) isAddedTo(alloc *ir.Value, o *mem.Object) bool {
	next := a.Values[min(alloc.ID+1, len(a.Values)-1)]
	return next.Is(ir.Call) && alloc.Call != nil && next.Node.Contains(alloc.Node) && a.ObjectOf(next.Call.Self) == o
}
