package mismatchedfree

import (
	"fmt"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/mem"
	"kb/patterns/internal/model"
	"kb/patterns/internal/queue"
	"kb/patterns/internal/repair"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/syntax"
)

const outlives = "mapping-outlives"

// stillMapped checks that host memory that is freed, or whose scope ends, has no copy left on the device.
func (c checker) stillMapped(end *ir.Value, o *mem.Object, s queue.State) {
	if v := end.Variable; v != nil && (v.Place.Type.IsPointer() || v.Symbol.Has("pointer") || isMain(c.Memory)) {
		return
	}
	for _, fact := range s.Standing(o, queue.Mapped) {
		enter, name := fact.Cause, fact.Object.Name()
		if end.Is(ir.Free) && enter.Is(ir.Map) && !queue.IsDynamic(enter) && enter.Effect.How == model.MapEnter && fact.Object == o {
			c.Report(end, outlives, name, fmt.Sprintf("`%s` is freed on the host inside the data region that holds its copy: "+
				"end the region first", name)).Related(enter.Node, "the region starts here").AtMost(rule.Medium)
		}
		if !queue.IsEnter(enter) || c.Excludes(enter.Guard, end.Guard) || c.mayUnmap(enter, end, fact.Object) {
			continue
		}
		r := c.Report(end, outlives, name, fmt.Sprintf("`%s` is freed on the host while its copy stays on the device", name))
		r.Related(enter.Node, "makes the copy").
			Offer(func() *repair.Patch {
				return c.unmap(end, enter, fact.Object).Or(c.unmap(c.nearestExit(enter), enter, fact.Object))
			})
		switch exit := c.nearestExit(enter); {
		case end.Is(ir.Free) && isMain(c.Memory) && end.Block.Loop == nil:
			r.Doubt("The program goes on to map other memory.")
		case end.Is(ir.Free):
		case exit != enter && exit.ID > end.ID:
			r.AtMost(rule.Medium).Related(exit.Node, "skipped").Message = "this exit skips the exit data of local arrays"
			if c.isFailure(end) {
				r.Doubt("The program goes on after this error.")
			}
		default:
			r.At(exit.Node).Message = fmt.Sprintf("no exit data names the local `%s`, so its copy outlives it", name)
		}
	}
	if end.Is(ir.Free) && end.Frame == nil && !forGPU(end) && !s.Has(o, queue.Mapped) && !c.mayUnmap(c.Values[0], end, o) {
		c.mappedElsewhere(end, o)
	}
}

// nearestExit returns an exit of the same object, or else the function's last one, or else the enter itself.
func (c checker) nearestExit(enter *ir.Value) *ir.Value {
	exit := enter
	for m := range c.All(ir.Map) {
		if queue.IsExit(m) && queue.IsDynamic(m) && m.ID > enter.ID && queue.SameModel(m, enter) {
			if exit = m; c.Subject(m) == c.Subject(enter) {
				break
			}
		}
	}
	return exit
}

// mayUnmap reports whether a call between two instructions is given an object and is named like a release.
func (c checker) mayUnmap(from, to *ir.Value, o *mem.Object) bool {
	return slices.ContainsFunc(c.ContactsOf(o.Outermost()), func(t queue.Contact) bool {
		return t.At.Is(ir.Call) && from.ID < t.At.ID && t.At.ID <= to.ID &&
			c.Suggests(queue.Callee(t.At.Call), model.ReleaseName) != model.NoHint
	})
}

// mappedElsewhere checks the release of an array that outlives calls, and that another function may have mapped.
func (c checker) mappedElsewhere(free *ir.Value, o *mem.Object) {
	name, maps := c.LastingName(free.Effect.To), c.MapsOf(o)
	acts := c.InText(name)
	isEarlier := func(act mem.Act) bool {
		return act.In == c.Memory && act.ID < free.ID && !act.Is(ir.Free) && !c.Excludes(act.Guard, free.Guard)
	}
	if name == "" || slices.ContainsFunc(acts, isEarlier) {
		return
	}
	message := fmt.Sprintf("`%s` is freed on the host with no exit data before it", name)
	made := slices.IndexFunc(acts, func(act mem.Act) bool { return mem.SameClass(c.Memory, act.In) && c.Outlasts(act) })
	switch {
	case len(maps) > 0 && queue.IsExit(maps[0]):
		c.Report(free, outlives, name, message).Related(maps[0].Node, "comes too late").AtMost(rule.Medium)
	case made >= 0:
		r := c.Report(free, outlives, name, message).Related(acts[made].Node, "makes the copy").
			Assume(fmt.Sprintf("No caller has removed the copy of `%s` before.", name)).
			Offer(func() *repair.Patch { return c.unmap(free, nil, o) })
		if owner := o.Variable(); o.Parent != nil && owner != nil && owner.Storage != ir.Global &&
			c.Suggests(acts[made].In.Node.Text, model.DeviceName) != model.NoHint {
			r.Doubt("This is given the objects that the routine for the device makes.")
		}
	case !slices.ContainsFunc(acts, func(act mem.Act) bool { return act.Is(ir.Alloc) }) && c.mostlyUnmaps():
		c.Report(free, outlives, name, message+", unlike the others; look up whether it is on the device").
			Doubt(fmt.Sprintf("`%s` has a copy on the device.", name))
	}
}

// mostlyUnmaps reports whether the function takes at least two in three of the arrays that it frees off the device.
func (c checker) mostlyUnmaps() bool {
	balance := 0
	for free := range c.All(ir.Free) {
		if balance++; len(c.MapsOf(c.Subject(free))) == 0 {
			balance -= 3
		}
	}
	return balance >= 0
}

// staysMapped finds the argument or outside array that a routine leaves on the device when it takes the others off.
func (c checker) staysMapped(s queue.State) {
	for _, fact := range s.Standing(nil, queue.Mapped) {
		enter, o := fact.Cause, fact.Object
		exit := c.nearestExit(enter)
		if !queue.IsEnter(enter) || enter.Frame != nil || exit == enter || c.Subject(exit) == o ||
			c.Allocation(o) != nil && c.LastingName(o.Root) != "" || c.mayUnmap(enter, c.Values[len(c.Values)-1], o) {
			continue
		}
		if slices.ContainsFunc(exit.Node.Enclosing(syntax.Directive).Clause("detach").Args(), func(n *syntax.Node) bool { return n.Text == o.Name() }) {
			continue
		}
		together := false // another array of the same clause is taken off
		for m := range c.All(ir.Map) {
			together = together || m.Effect.Clause == enter.Effect.Clause && !s.Has(c.Subject(m), queue.Mapped)
		}
		isArgument := func(o *mem.Object) bool { return o.Parent == nil && slices.Contains(c.Params, o.Variable()) }
		if !together && c.Declared != nil && (!isArgument(o) || !isArgument(c.Subject(exit))) {
			continue
		}
		guess := fmt.Sprintf("No caller removes the copy of `%s`.", o.Name())
		r := c.Report(exit, "mapping-stays", o.Name(), fmt.Sprintf("no exit data names `%s`, so its copy stays on the "+
			"device after the others are gone", o.Name())).Related(enter.Node, "makes the copy").Assume(guess).
			Offer(func() *repair.Patch { return c.unmap(exit, enter, o) })
		if !together || c.Declared == nil {
			r.Doubt(guess).Message += "; look up whether callers remove it"
		}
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
