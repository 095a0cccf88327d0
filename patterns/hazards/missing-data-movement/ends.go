package missingdatamovement

import (
	"fmt"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/mem"
	"kb/patterns/internal/model"
	"kb/patterns/internal/queue"
	"kb/patterns/internal/repair"
	"kb/patterns/internal/rule"
)

// notPresent finds a local array that a kernel requires on the device, where nothing has put it.
func (c checker) notPresent(t queue.Contact, s queue.State) {
	o, v := t.Object, t.Object.Variable()
	if o.Parent != nil || v == nil || v.Storage != ir.Local || v.Region != nil || v.Place.Rank == 0 || v.Space != "" ||
		v.Symbol.Has("pointer", "parameter", "target") || s.Has(o, queue.Mapped) || c.Declared == nil {
		return
	}
	if c.IsResult(v) {
		return // it is the caller's array
	}
	twin := c.Resident(o)
	wasGiven := func(other queue.Contact) bool { return other.Opaque && other.At.ID <= t.At.ID }
	if twin == nil || twin.Cause.Is(ir.Map) && twin.Cause.Effect.How != model.MapPresent ||
		slices.ContainsFunc(c.ContactsOf(o), wasGiven) {
		return
	}
	r := c.Report(t.At, "not-present", v.Name, fmt.Sprintf("the kernel requires the local `%s` on the device, but no "+
		"data directive puts it there", v.Name)).At(twin.Cause.Node).Assume("The build does not use managed memory.").Collapsible()
	if t.At.Site() != t.At.Node {
		r.Doubt("A GPU build reaches this call with this array.")
	}
	if others := s.Standing(nil, queue.Mapped); len(others) > 0 {
		r.Related(others[0].Cause.Node, "puts others there")
	}
	r.Related(t.At.Node, "uses it").
		Offer(func() *repair.Patch { return c.mapBothWays(t.At.Region().Outermost().Node, v.Name) })
}

// partlyWritten finds an array that is copied out whole though the device has written only some of it.
func (c checker) partlyWritten(launch *ir.Value, s queue.State) {
	for unset, store := range c.PartlyWritten(s, launch) {
		if o := unset.Object; c.HostHolds(unset) && c.IsMoved(o, model.ToHost) {
			c.Report(unset.Cause, "partly-written", o.Name(), fmt.Sprintf("`%s` is not copied in and the kernel writes it "+
				"only where a condition holds, so garbage comes back over the rest", o.Name())).
				Related(store.Node, "writes some elements").Assume("The other elements matter.").
				Offer(func() *repair.Patch { return c.copyIn(unset.Cause, o) })
		}
	}
}

func (c checker) mirrorEnds(end *ir.Value, s queue.State) {
	o := c.ObjectOf(end.Arg(0))
	if o == nil || !o.Root.Is(ir.Alloc) || o.Name() != end.Variable.Name || s.Has(o, queue.Consulted) {
		return
	}
	for _, fact := range s.Standing(o, queue.StaleOnDevice) {
		if view := o.Root.Effect; view.From != nil && end.Guard.Common(fact.Cause.Guard) == end.Guard {
			c.Report(fact.Cause, "never-sent", o.Name(), fmt.Sprintf("the mirror `%s` is changed and never copied to `%s`",
				o.Name(), queue.Spelling(view.From))).Related(o.Root.Node, "the mirror").AtMost(rule.Medium)
		}
	}
}

// functionEnds finds results that stay on the side that callers will not look at.
func (c checker) functionEnds(s queue.State) {
	for _, fact := range s.Standing(nil, queue.Discarded) {
		o, v, writes := fact.Object, fact.Object.Variable(), s.Standing(fact.Object, queue.StaleOnHost)
		if v == nil || v.Storage != ir.Param || len(writes) == 0 || writes[0].Cause.Is(ir.Call) ||
			!c.IsMoved(o, model.ToDevice) && !v.Symbol.Has("out", "inout") || c.IsMoved(o, model.ToHost) {
			continue
		}
		r := c.Report(fact.Cause, "result-dropped", o.Name(), fmt.Sprintf("the kernel writes the argument `%s`, and its "+
			"device copy is removed without a copy back", o.Name())).Related(writes[0].Cause.Node, "writes it").
			Offer(func() *repair.Patch { return c.copyOut(fact.Cause) })
		assumeAlone(r, fact.Cause, o.Name(), !v.Symbol.Has("out") || queue.IsDynamic(fact.Cause) || !c.IsMoved(o, model.ToDevice))
	}
	for _, fact := range s.Standing(nil, queue.Unshared) {
		if fact.Object.Variable().Symbol.Has("out", "inout") {
			c.privateScalar(fact)
		}
	}
	for _, fact := range slices.Concat(s.Standing(nil, queue.StaleOnDevice), s.Standing(nil, queue.StaleOnHost)) {
		isSided := func(t queue.Contact) bool { return t.Sided && t.Object == fact.Object }
		if slices.ContainsFunc(c.Contacts(fact.Cause), isSided) && fact.Cause.Arg(0).Find(c.isUnmarkedSide) == nil {
			c.neverMarked(fact, s)
		} else if fact.Kind == queue.StaleOnDevice && fact.Cause.Is(ir.Store) && c.Declared != nil {
			c.neverSent(fact, s)
		}
	}
}

// isUnmarkedSide reports whether a value names a side of an object that copies whenever it is asked to.
func (c checker) isUnmarkedSide(v *ir.Value) bool {
	return v.Is(ir.Field) && c.Memory.Side(v) != "" && c.Lookup("."+v.Text).Guessed
}

// neverMarked finds a write to one side of an object that is not told so, and whose next sync will copy nothing.
func (c checker) neverMarked(fact queue.Fact, s queue.State) {
	name := fact.Object.Name()
	if slices.ContainsFunc(c.MapsOf(fact.Object), func(m *ir.Value) bool { return m.Effect.How != model.MapSync }) {
		return
	}
	guess := fmt.Sprintf("No other function marks `%s` as modified.", name)
	r := c.Report(fact.Cause, "not-marked", name, fmt.Sprintf("this writes one side of `%s`, and the function ends "+
		"without marking that side as modified", name)).At(fact.Cause.Site()).Assume(guess)
	if others := s.Standing(nil, queue.Marked); len(others) > 0 {
		r.Related(others[0].Cause.Node, "marks another")
	} else {
		r.Doubt(guess).Message += "; look up whether a caller does"
	}
}

// neverSent looks at a change by the host that the function leaves to others to send.
func (c checker) neverSent(fact queue.Fact, s queue.State) {
	o, name := fact.Object, fact.Object.Name()
	sends := func(act mem.Act) bool { return act.In != c.Memory && act.Effect.How == model.MapUpdate }
	readsLater := func(t queue.Contact) bool { return t.Device && t.At.ID > fact.Cause.ID }
	if slices.ContainsFunc(c.InText(c.LastingName(o.Root)), sends) || slices.ContainsFunc(c.ContactsOf(o), readsLater) {
		return
	}
	message := fmt.Sprintf("this changes only the host copy of `%s`, and the function ends without sending it", name)
	guess := fmt.Sprintf("No other function sends `%s` before a kernel reads it.", name)
	switch mapped := s.Standing(o, queue.Mapped); {
	case len(mapped) > 0 && queue.IsEnter(mapped[0].Cause) && mapped[0].Cause.Effect.Direction == model.ToDevice:
		c.Report(fact.Cause, "never-sent", name, message).Related(mapped[0].Cause.Node, "copies it before").Assume(guess)
	case c.Resident(o) != nil && !c.IsMoved(o, model.ToHost):
		c.Report(fact.Cause, "never-sent", name, message+"; look up whether a caller does").Doubt(guess)
	}
}
