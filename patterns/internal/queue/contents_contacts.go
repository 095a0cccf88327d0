package queue

import (
	"slices"
	"strings"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/mem"
	"kb/patterns/internal/model"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/syntax"
)

// Contact is a use of an object's contents by one side.
type Contact struct {
	// Object is the whole, where a side of it is named. For a view with a mirror, the mirror is touched too.
	Object *mem.Object
	// Holder is the object whose memory it lies in.
	Holder *mem.Object
	// At is the instruction, and Operand its place or argument.
	At, Operand   *ir.Value
	Device        bool
	Reads, Writes bool
	// Adds marks a write whose result depends on what was there.
	Adds bool
	// Opaque is set where code out of sight is given the memory, and may read or write it.
	Opaque bool
	// Maybe is set where the object is only one of those that a pointer may stand for.
	Maybe bool
	// Sided is set where one side of an object with two is named.
	Sided bool
	// Copied marks a write to the kernel's own copy of a scalar.
	Copied bool
}

// Contacts returns what an instruction does to the contents of memory.
func (a *Analysis) Contacts(instr *ir.Value) []Contact {
	h := a.held()
	if h.contacts[instr.ID] == nil {
		h.contacts[instr.ID] = append([]Contact{}, a.findContacts(instr)...)
	}
	return h.contacts[instr.ID]
}

func (a *Analysis) findContacts(instr *ir.Value) (all []Contact) {
	add := func(v *ir.Value, t Contact) {
		if v != nil && (!isNumber(v) || v.Is(ir.Load)) {
			t.At, t.Operand, t.Device = instr, v, t.Device || instr.OnDevice()
			all = a.appendContact(all, a.Target(v), t)
		}
	}
	switch e := instr.Effect; instr.Op {
	case ir.Load, ir.Store, ir.Atomic:
		all = a.accessContacts(instr)
		for i := 1; a.File.Fortran() && instr.Arg(0).Arg(0).Is(ir.Field) && i < len(instr.Arg(0).Args); i++ {
			if array := instr.Arg(0).Arg(i); array.Rank > 0 { // x%f(array) may be a call
				add(array, Contact{Opaque: true})
			}
		}
		if instr.Is(ir.Store) && !a.File.Fortran() && !instr.Arg(0).Is(ir.Var) && !a.isLocal(instr.Arg(0)) {
			for _, v := range handlesIn(instr.Arg(0), instr.Arg(1)) {
				add(v, Contact{Opaque: true})
			}
		}
	case ir.Copy:
		if instr.Call != nil && len(instr.Call.Callees) > 0 && instr.Call.Entry.Model == "" {
			return nil // a summary has neither the order of a callee's accesses nor its transfers
		}
		// A transfer reaches each operand where that lives, and a routine of the host reaches the host's copy.
		onDevice := func(v *ir.Value) bool {
			return e.Timing != "" && a.ResidenceOf(v).Space == model.Device
		}
		add(e.From, Contact{Reads: true, Device: onDevice(e.From)})
		add(e.To, Contact{Reads: e.From.Entry().Is(model.InPlace), Writes: true, Device: onDevice(e.To)})
	case ir.Call, ir.Launch:
		for _, v := range a.givenAway(instr) {
			isValue := v.Is(ir.Load) && !a.File.Fortran() && (isNumber(v) || v.Arg(0).Is(ir.Index) && len(instr.Entry().Does) > 0)
			if !isValue {
				add(v, Contact{Opaque: true, Device: instr.Is(ir.Launch)})
			}
		}
		for i := 0; instr.Is(ir.Call) && mayChange(instr.Call) && i < len(instr.Call.Args); i++ {
			arg := instr.Call.Args[i]
			if arg.Place != nil && arg.Place != arg.Value && (a.File.Fortran() || isNumber(arg.Value)) {
				byReference := Contact{At: instr, Operand: arg.Place, Device: instr.OnDevice(), Opaque: true}
				all = a.appendContact(all, a.At(arg.Place), byReference)
			}
		}
	}
	return all
}

// handlesIn returns the pointers and containers that a stored value lets others reach memory by.
func handlesIn(place, v *ir.Value) []*ir.Value {
	switch stored := v.Unconverted(); {
	case stored.Is(ir.Aggregate) && stored.Call == nil:
		return stored.Args
	case stored.Is(ir.Alloc) && (stored.Effect.Home == nil || stored.Effect.Home == place) && stored.Effect.From == nil:
	case stored.Is(ir.Alloc), stored.Is(ir.Var) && stored.Type.API().Effect(model.Alloc) != nil, mem.IsPointer(v):
		return []*ir.Value{v}
	}
	return nil
}

// mayBeBound reports whether a Load of a whole variable may only bind a reference member: it is in the braces of an
// object that a callee is given.
func (a *Analysis) mayBeBound(load *ir.Value) bool {
	object := load.Node.Parent
	if object.Is(syntax.Keyword) {
		object = object.Parent
	}
	made := a.held().calls[object]
	isBraced := object.Is(syntax.InitList) || made != nil && !made.Entry.Known() && strings.HasSuffix(object.Source(), "}")
	return load.Arg(0).Is(ir.Var) && isBraced && mayChange(a.held().calls[object.Parent])
}

// isExtracted reports whether a Load is the right side of a statement such as "file >> x".
func isExtracted(load *ir.Value) bool {
	n := load.Node
	for n.Parent.Is(syntax.Binary) && n.Parent.Text == ">>" {
		n = n.Parent
	}
	return n != load.Node && n.Kid(0) != load.Node && n.Parent.Is(syntax.Block, syntax.For, syntax.File)
}

func isNumber(v *ir.Value) bool {
	return v.Unconverted().Known || v.Unconverted().Is(ir.Const, ir.Lambda) || v.Rank == 0 && v.Type.Number().Kind != ""
}

// givenAway returns the arguments of a call or launch of which no instruction says what becomes of them.
func (a *Analysis) givenAway(instr *ir.Value) []*ir.Value {
	call := instr.Call
	if call != nil && call.Entry.Is(model.Describes) && call.Discarded && call.Self != nil { // it answers in its arguments
		return instr.Args[1:]
	}
	if call == nil || call.Entry.Is(model.Describes) || call.Entry.Returns.View != "" ||
		instr.Is(ir.Call) && call.Entry.Effect(model.Launch) != nil ||
		call.Entry.Model == "pytorch" && call.Entry.Effect(model.Alloc) != nil || // it looks only at the shape
		instr.Is(ir.Launch) && instr.Effect.Kernel != nil && instr.Effect.Kernel.Kind == ir.Kernel {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(instr.Args), func(v *ir.Value) bool {
		return len(call.Callees) == 0 && slices.ContainsFunc(call.Entry.Does, func(e model.Effect) bool {
			return e.To == model.All || e.From == model.All || v == call.Arg(e.To) || v == call.Arg(e.From)
		})
	})
}

func mayChange(call *ir.Invocation) bool {
	return call != nil && call.Discarded && (len(call.Callees) > 0 || !call.Entry.Known())
}

func (a *Analysis) accessContacts(instr *ir.Value) []Contact {
	place := instr.Arg(0)
	at := a.At(place)
	// A pointer that is read from an element of an array is an address, and not what it points at.
	fetchesMember := instr.Is(ir.Load) && place.Is(ir.Field) && (place.Type.IsPointer() ||
		instr.Node.Parent.Is(syntax.Var) && sema.Describe(instr.Node.Parent).Type.IsPointer())
	if at.Own && !a.File.Fortran() && place.Type.Number().Kind == "" && (len(at.Subscripts) == 0 || fetchesMember) ||
		!a.IsAccess(instr) {
		return nil
	}
	t := Contact{At: instr, Operand: place, Device: instr.OnDevice()}
	t.Reads, t.Writes = !instr.Is(ir.Store), !instr.Is(ir.Load)
	switch {
	case instr.Is(ir.Load) && !t.Device && isExtracted(instr):
		t.Reads, t.Writes = false, true
	case instr.Is(ir.Load) && t.Device && a.mayBeBound(instr):
		t.Reads, t.Opaque = false, true
	case instr.Is(ir.Store) && a.isFilledByCall(instr):
		t.Writes, t.Opaque = false, true
	case instr.Is(ir.Load) && isLoopBound(instr):
		t.Device = false
	case instr.Is(ir.Store):
		t.Adds = instr.Text != "" || a.addsTo(instr, at)
	case instr.Is(ir.Atomic):
		t.Reads = instr.Text != "store" && instr.Text != "=" && instr.Text != "" && instr.Text != "exchange" ||
			instr.Effect.How == model.Reduction
		t.Writes = instr.Text != "load"
		t.Adds = t.Reads && t.Writes
	}
	if a.isCopiedIn(instr) {
		t.Device, t.Copied = false, t.Writes
	}
	return a.appendContact(nil, at, t)
}

// isFilledByCall reports whether the host assigns a function's result to a Fortran array. The function works in
// the array itself, and may do so on the device.
func (a *Analysis) isFilledByCall(store *ir.Value) bool {
	if !a.File.Fortran() || store.OnDevice() || store.Arg(0).Rank == 0 || !store.Node.Is(syntax.Assign) {
		return false
	}
	if call := a.held().calls[store.Node.Kid(1)]; call != nil {
		return len(call.Callees) > 0 || !call.Entry.Known()
	}
	// Without its declaration a function looks like an array, but few subscripts are arrays themselves.
	element := store.Arg(1).Unconverted().Arg(0)
	return element.Is(ir.Index) && element.Node == store.Node.Kid(1) && element.Arg(0).Type == nil &&
		slices.ContainsFunc(element.Args[1:], func(v *ir.Value) bool { return v.Rank > 0 || v.Is(ir.Load) && v.Arg(0).Rank > 0 })
}

// isLoopBound reports whether a Load gives a bound of the nest of loops that a directive launches. The host reads those.
func isLoopBound(load *ir.Value) bool {
	kernel, loop := load.Region().Outermost(), load.Node.Enclosing(syntax.Do)
	if kernel == nil || kernel.Kind != ir.Offloaded {
		return false
	}
	if load.Node.Parent.Is(syntax.Range) && !kernel.Node.Contains(loop) { // of an array statement
		return true
	}
	if loop == nil || loop.Body().Contains(load.Node) ||
		load.Arg(0).Find(func(v *ir.Value) bool { return v.Is(ir.ThreadIndex, ir.Phi) }) != nil {
		return false
	}
	for n := loop; n != kernel.Node; n = n.Parent {
		if n == nil || n.Is(syntax.Block) && len(n.Kids) > 1 || !n.Is(syntax.Block, syntax.Do, syntax.Directive) {
			return false
		}
	}
	return kernel.Node.Clause("collapse") != nil || loop.Enclosing(syntax.Do) == kernel.Node.Enclosing(syntax.Do)
}

// handsOnObject reports whether a Load is only the `*p` by which a callee is given a container.
func (a *Analysis) handsOnObject(load *ir.Value) bool {
	n, t := load.Node, load.Type
	return load.Is(ir.Load) && n.Is(syntax.Unary) && n.Parent.Is(syntax.Call) && t != nil && !t.IsPointer() &&
		!t.Generic && t.Number().Kind == "" && (len(t.Args) > 0 || a.File.Class(t.Name) != nil)
}

// IsAccess is false for a Load that only names a part of a container, or what a callee is given by reference.
func (a *Analysis) IsAccess(instr *ir.Value) bool {
	place, n := instr.Arg(0), instr.Node
	if place.Is(ir.Index) && place.Arg(0).Type.API().Is(model.HoldsParts) {
		return false
	}
	if !instr.Is(ir.Load) || n == nil {
		return true
	}
	switch around := n.Parent; {
	case around.Is(syntax.Call, syntax.Index) && around.Kid(0) == n:
		return !a.File.Fortran() && mem.HandleOf(place) != nil
	case a.handsOnObject(instr):
		return false
	case around.Is(syntax.Keyword, syntax.Clause):
		return !a.File.Fortran()
	case around.Is(syntax.Call, syntax.Launch) && a.File.Fortran():
		call := a.held().calls[around]
		return call == nil || !around.Has(syntax.CallStmt) && place.Is(ir.Index) && call.Entry.Known() &&
			!call.Entry.Is(model.Describes) && call.Entry.Returns.View == "" &&
			call.Entry.Effect(model.Free, model.Map) == nil
	}
	return true
}

// Through returns the pointers, arrays and containers whose memory an access reaches, the nearest first. A variable has
// none, nor has what a reference names that a lambda has copied.
func (a *Analysis) Through(instr *ir.Value) (handles []*ir.Value) {
	place, n := instr.Arg(0), instr.Node
	if n.Is(syntax.Assign) {
		n = n.Kid(0)
	}
	isAlias := a.IsCapturedAlias(instr)
	for n.Is(syntax.Member) && !n.Has(syntax.Arrow) {
		n = n.Kid(0)
	}
	if n.Is(syntax.Name) && instr.OnDevice() && instr.Region().Outermost().Kind == ir.Launched && !place.OnDevice() {
		return nil
	}
	for handle := mem.HandleOf(place); handle != nil; handle = mem.HandleOf(handle) {
		if isAlias && !n.Contains(handle.Node) && len(handles) > 0 {
			break
		}
		if !handle.Type.API().Is(model.HoldsParts) {
			handles = append(handles, handle)
		}
		if !handle.Is(ir.Index, ir.Field) || !instr.Node.Contains(handle.Node) || handle.Arrow {
			break // it was fetched earlier, by a Load of its own
		}
	}
	return handles
}

// IsCapturedAlias reports whether an access in a launched lambda starts from a reference. The lambda has copied what
// that refers to, so the device follows nothing that leads there.
func (a *Analysis) IsCapturedAlias(access *ir.Value) bool {
	kernel, n := access.Region().Outermost(), access.Node
	for n.Is(syntax.Assign, syntax.Call, syntax.Index, syntax.Member) && !n.Has(syntax.Arrow) {
		n = n.Kid(0)
	}
	if kernel == nil || kernel.Kind != ir.Launched || !n.Is(syntax.Name) {
		return false
	}
	variable := a.At(access.Arg(0)).Object.Variable()
	return variable != nil && variable.Name != syntax.BaseName(n.Text) && slices.ContainsFunc(a.Closures, func(c *ir.Closure) bool {
		return c.Node == kernel.Node && slices.ContainsFunc(c.Captures, func(used ir.Capture) bool {
			return used.Local && used.Use.Text == n.Text && used.Variable.Name != n.Text
		})
	})
}

// addsTo reports whether a Store always computes its value from the element that it replaces.
func (a *Analysis) addsTo(store *ir.Value, at mem.Location) bool {
	return store.Arg(1).Find(func(v *ir.Value) bool {
		if !v.Is(ir.Load) || v.Guard != store.Guard || v.ID > store.ID { // a later load is of an earlier pass
			return false
		}
		from := a.At(v.Arg(0))
		for i := range min(len(from.Subscripts), len(at.Subscripts)) {
			if len(from.Subscripts[i].Minus(at.Subscripts[i])) > 0 {
				return false
			}
		}
		return from.Object == at.Object
	}) != nil
}

// maxChoices bounds the objects that one pointer is followed to.
const maxChoices = 12

func (a *Analysis) appendContact(all []Contact, at mem.Location, t Contact) []Contact {
	first := len(all)
	t.Object, t.Holder = at.Object, at.Holder()
	all = append(all, t)
	for i := first; i < len(all) && len(all)-first < maxChoices; i++ {
		o, half := all[i].Object, all[i].Holder
		if side := a.Side(half.Root); side != "" && half.Parent != nil {
			all[i].Object, all[i].Holder, all[i].Device, all[i].Sided = half.Parent, half.Parent, side == model.Device, true
		} else if a.Lender(t.At, o) != nil {
			all[i].Device = true
		}
		for _, choice := range o.Choices {
			if !slices.ContainsFunc(all[first:], func(other Contact) bool { return other.Object == choice }) {
				other := t
				other.Object, other.Holder, other.Maybe = choice, choice, true
				all = append(all, other)
			}
		}
		for _, mirror := range a.held().mirrors[o] {
			if other := t; !t.Opaque && (t.Device || t.At.Is(ir.Copy)) {
				other.Object, other.Holder, other.Device = mirror, mirror, true
				all = append(all, other)
			}
		}
	}
	return all
}

// Lender returns the Map under which a name stands for the device's copy of an object at an instruction, or nil.
func (a *Analysis) Lender(instr *ir.Value, o *mem.Object) *ir.Value {
	for _, lend := range a.held().lends[o] {
		if lend.ID < instr.ID && directiveOf(lend).Body().Contains(instr.Site()) && lend.Frame == nil ||
			lend.Frame == instr.Frame && directiveOf(lend).Body().Contains(instr.Node) {
			return lend
		}
	}
	return nil
}

// isCopiedIn reports whether an access in a compute directive is to a scalar that no clause maps. The region then has
// a copy of its own, which starts with the host's value.
func (a *Analysis) isCopiedIn(instr *ir.Value) bool {
	place, kernel := instr.Arg(0), instr.Region().Outermost()
	if kernel == nil || kernel.Kind != ir.Offloaded || kernel.Launch == nil || !place.Is(ir.Var) || place.Rank > 0 ||
		place.Variable.Region != nil || place.Variable.Space != "" || a.File.IsOffloaded(place.Variable.Name) {
		return false
	}
	n, o := kernel.Node, a.At(place).Object
	if place.Type.Number().Kind == "" || n.HasWord("kernels", "cuf") || n.Clause("defaultmap") != nil {
		return false
	}
	if instr.Is(ir.Atomic) && instr.Effect.Clause != nil && (n.HasWord("acc") || directiveOf(instr) == n) {
		return false // a reduction on the construct itself copies its result out
	}
	return !slices.ContainsFunc(a.held().maps[o], func(m *ir.Value) bool {
		d := directiveOf(m)
		return d == n || d != nil && n.HasWord("acc") && (d.Contains(n) || d.HasWord("declare"))
	})
}
