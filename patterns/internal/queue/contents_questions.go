package queue

import (
	"fmt"
	"iter"
	"slices"

	"kb/patterns/internal/flow"
	"kb/patterns/internal/ir"
	"kb/patterns/internal/mem"
	"kb/patterns/internal/model"
	"kb/patterns/internal/sym"
	"kb/patterns/internal/syntax"
)

// MapsOf returns the Maps that name an object, in order.
func (a *Analysis) MapsOf(o *mem.Object) []*ir.Value { return a.held().maps[o] }

// IsMoved reports whether a Map of the function asks to copy an object one way.
func (a *Analysis) IsMoved(o *mem.Object, way model.Direction) bool {
	return slices.ContainsFunc(a.MapsOf(o), func(m *ir.Value) bool { return m.Effect.Direction == way })
}

// maxContacts bounds the contacts that are listed for one object.
const maxContacts = 200

// ContactsOf returns the contacts of an object, in order.
func (a *Analysis) ContactsOf(o *mem.Object) []Contact {
	h := a.held()
	if h.byObject == nil {
		h.byObject = map[*mem.Object][]Contact{}
		for instr := range a.All(ir.Load, ir.Store, ir.Atomic, ir.Copy, ir.Call, ir.Launch) {
			for _, t := range a.Contacts(instr) {
				if len(h.byObject[t.Object]) < maxContacts {
					h.byObject[t.Object] = append(h.byObject[t.Object], t)
				}
			}
		}
	}
	return h.byObject[o]
}

// UnsetAt returns the fact that a contact finds nothing written. Threads that take another branch may have written it.
func (a *Analysis) UnsetAt(s State, t Contact) (Fact, bool) {
	facts := s.Standing(t.Object, Unset)
	if len(facts) == 0 || facts[0].Object != t.Object || t.Maybe || a.Excludes(facts[0].Cause.Guard, t.At.Guard) ||
		t.At.Is(ir.Load) && a.isByReference(t.At) {
		return Fact{}, false
	}
	kernel := t.At.Region().Outermost()
	return facts[0], kernel == nil || !slices.ContainsFunc(a.ContactsOf(t.Object), func(other Contact) bool {
		return (other.Writes && !other.Adds || other.Opaque) && other.At.Region().Outermost() == kernel && other.At != t.At &&
			!flow.Dominates(t.At, other.At)
	})
}

// isByReference reports whether a Load is a whole argument of a function that may only write it.
func (a *Analysis) isByReference(load *ir.Value) bool {
	call := a.held().calls[load.Node.Parent]
	return mayChange(call) || load.Node.Parent.Is(syntax.Ternary) && load.Arg(0).Is(ir.Var)
}

// HostHolds reports whether the host has values for the device's copy that a fact says is unset.
func (a *Analysis) HostHolds(unset Fact) bool {
	if !unset.Cause.Is(ir.Map) || unset.Cause.Effect.How != model.MapEnter {
		return false
	}
	v := unset.Object.Variable()
	if v == nil || v.Storage != ir.Local && !v.Symbol.Has("out") && a.Allocation(unset.Object) == nil {
		return true
	}
	return slices.ContainsFunc(a.ContactsOf(unset.Object), func(t Contact) bool { return !t.Device && t.Writes })
}

// PartlyWritten yields the unset objects that a launch's kernel writes only where loaded data says so, each thread at
// its own place, with one of the stores. Nothing else on the device writes their other elements.
func (a *Analysis) PartlyWritten(s State, launch *ir.Value) iter.Seq2[Fact, *ir.Value] {
	return func(yield func(Fact, *ir.Value) bool) {
		if !launch.Is(ir.Launch) || launch.Effect.Kernel == nil {
			return
		}
		for _, unset := range s.Standing(nil, Unset) {
			if store := a.guardedStore(launch.Effect.Kernel, unset.Object); store != nil && !yield(unset, store) {
				return
			}
		}
	}
}

func (a *Analysis) guardedStore(kernel *ir.Region, o *mem.Object) (store *ir.Value) {
	isLoaded := func(v *ir.Value) bool { return a.Dependence(v).Loaded }
	var common *ir.Guard
	for _, t := range a.ContactsOf(o) {
		switch inside := t.At.Region().Outermost() == kernel; {
		case !inside && t.Writes && t.Device, inside && t.Opaque:
			return nil
		case !inside || !t.Writes:
		case t.Adds || slices.ContainsFunc(a.At(t.Operand).Written, isLoaded):
			return nil
		case store == nil:
			store, common = t.At, t.At.Guard
		default:
			common = common.Common(t.At.Guard)
		}
	}
	for g := range common.Since(kernel.Guard) {
		if g.Node.Is(syntax.If) && isLoaded(g.Cond) && a.Dependence(g.Cond).Variation != sym.Uniform {
			return store
		}
	}
	return nil
}

// maxBetween bounds the values that are searched between two instructions.
const maxBetween = 2000

// CallBetween returns a call out of sight between two instructions that can reach an object by itself.
func (a *Analysis) CallBetween(from, to *ir.Value, o *mem.Object) *ir.Value {
	v := o.Variable()
	if v == nil || v.Storage == ir.Param {
		return nil
	}
	// A Fortran pointer that is not allocated here names memory that has other names.
	if v.Storage == ir.Local && (!v.Symbol.Has("pointer") || a.Allocation(o) != nil) {
		return nil
	}
	for id := from.ID; id < min(to.ID, from.ID+maxBetween); id++ {
		if v := a.Values[id]; v.Is(ir.Call) && !v.OnDevice() && mayChange(v.Call) {
			return v
		}
	}
	return nil
}

// RunsOnHost returns, as a sentence, why a callee out of sight seems to read the host's copies, or "". The function may
// fetch other arrays for it, or its name may say so.
func (a *Analysis) RunsOnHost(call *ir.Value) (guess string, fetches bool) {
	if !call.Is(ir.Call) || call.OnDevice() || len(call.Call.Callees) > 0 || len(call.Entry().Does) > 0 {
		return "", false
	}
	name := Callee(call.Call)
	switch update := a.fetchedFor()[name]; {
	case a.File.Suggests(name, model.DeviceName) != model.NoHint:
	case update != nil:
		return fmt.Sprintf("`%s` runs on the host, as the update at line %d suggests.", name, update.Node.Line()), true
	case a.File.Suggests(name, model.HostRoutine) != model.NoHint:
		return fmt.Sprintf("`%s` runs on the host, as its name suggests.", name), false
	}
	return "", false
}

// fetchedFor gives for each callee an update of the host that precedes it: of an argument, or in the same branch.
func (a *Analysis) fetchedFor() map[string]*ir.Value {
	h := a.held()
	if h.fetched != nil {
		return h.fetched
	}
	h.fetched = map[string]*ir.Value{}
	var updates []*ir.Value
	for v := range a.All(ir.Map, ir.Launch, ir.Call) {
		isFor := func(m *ir.Value) bool {
			return m.Guard != nil && m.Guard.Node.Is(syntax.If) && m.Guard.Node.Contains(v.Node) && flow.Dominates(m, v) ||
				slices.ContainsFunc(a.Contacts(v), func(t Contact) bool { return t.Object == a.Subject(m) })
		}
		switch {
		case v.Is(ir.Launch):
			updates = nil
		case v.Is(ir.Map) && v.Effect.How == model.MapUpdate && v.Effect.Direction == model.ToHost:
			updates = append(updates[:min(len(updates), maxContacts)], v)
		case v.Is(ir.Call) && v.Call.Discarded && slices.ContainsFunc(updates, isFor):
			h.fetched[Callee(v.Call)] = updates[slices.IndexFunc(updates, isFor)]
		}
	}
	return h.fetched
}

// IsPinned reports whether this function, or for a member any of the text, lets the device reach an object.
func (a *Analysis) IsPinned(o *mem.Object) bool {
	isPin := func(m *ir.Value) bool { return m.Effect.How == model.MapPin }
	return slices.ContainsFunc(a.MapsOf(o), isPin) ||
		slices.ContainsFunc(a.InText(a.LastingName(o.Root)), func(act mem.Act) bool { return isPin(act.Value) })
}
