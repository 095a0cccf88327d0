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

// Further kinds of fact on contents.
const (
	Shown     Kind = iota + 32 // it was given to a function out of sight, which may have kept it
	Marked                     // an object with two sides has been told that one was written
	Discarded                  // the device's copy was removed while it was the newer one
	Unshared                   // a kernel has assigned its own copy of the scalar
	Consulted                  // the host has read what it wrote to a mirror

	// ended is added to the kind of a fact to say that it has ended on some path. A join leaves no difference between a
	// fact that has not begun on a path and one that has ended there, though only the second speaks against a bug.
	ended Kind = 64
)

// holdings is what the contents of a function's memory depend on, whatever the path.
type holdings struct {
	contacts [][]Contact
	// maps holds the Maps of each object, lends those of host_data, and mirrors the mirrors of each view.
	maps, lends map[*mem.Object][]*ir.Value
	mirrors     map[*mem.Object][]*mem.Object
	resident    map[*mem.Object]*Twin
	calls       map[*syntax.Node]*ir.Invocation
	byObject    map[*mem.Object][]Contact
	fetched     map[string]*ir.Value
	required    map[*mem.Object]*ir.Value
}

func (a *Analysis) held() *holdings {
	h := &a.holdings
	if h.contacts != nil {
		return h
	}
	*h = holdings{
		contacts: make([][]Contact, len(a.Values)), maps: map[*mem.Object][]*ir.Value{}, lends: map[*mem.Object][]*ir.Value{},
		mirrors: map[*mem.Object][]*mem.Object{}, resident: map[*mem.Object]*Twin{}, calls: map[*syntax.Node]*ir.Invocation{},
	}
	for v := range a.All(ir.Map, ir.Alloc) {
		switch o, e := a.Subject(v), v.Effect; {
		case v.Is(ir.Alloc) && a.mirrorsDevice(v):
			view := a.ObjectOf(e.From)
			h.mirrors[view] = append(h.mirrors[view], o)
		case v.Is(ir.Map) && e.How == model.MapLend && directiveOf(v) != nil:
			h.lends[o] = append(h.lends[o], v)
			fallthrough
		case v.Is(ir.Map):
			h.maps[o] = append(h.maps[o], v)
		}
	}
	for _, call := range a.Calls {
		h.calls[call.Node] = call
	}
	return h
}

// mirrorsDevice reports whether an Alloc makes a host copy of a view on the device.
func (a *Analysis) mirrorsDevice(alloc *ir.Value) bool {
	return alloc.Effect.How == model.Mirror && alloc.Effect.From != nil && a.ResidenceOf(alloc).Space == model.Host &&
		cmp.Or(a.ResidenceOf(alloc.Effect.From).Space, model.Device) == model.Device
}

// Subject returns the object that an Alloc fills, or that a Free or Map names.
func (a *Analysis) Subject(instr *ir.Value) *mem.Object {
	return a.ObjectOf(cmp.Or(instr.Effect.To, instr))
}

// Standing returns the facts of a kind that have ended on no path: on an object and its fields, or for nil on all.
func (s State) Standing(o *mem.Object, kind Kind) (facts []Fact) {
	for _, fact := range s {
		if fact.Kind == kind && (o == nil || o.Contains(fact.Object)) {
			if _, found := slices.BinarySearchFunc(s, Fact{fact.Object, kind + ended, fact.Cause, true}, compareFacts); !found {
				facts = append(facts, fact)
			}
		}
	}
	return facts
}

// Has reports whether a fact of a kind may hold of an object itself.
func (s State) Has(o *mem.Object, kind Kind) bool {
	return slices.ContainsFunc(s, func(fact Fact) bool { return fact.Object == o && fact.Kind == kind })
}

// isOnValues tells the facts on what memory holds from those on who owns it and what work uses it.
func isOnValues(f Fact) bool { return f.Kind&^ended >= Unset && f.Kind != Shown }

// begin makes a fact hold in place of earlier ones of its kind.
func (s State) begin(o *mem.Object, kind Kind, cause *ir.Value) State {
	return s.Without(func(f Fact) bool { return f.Object == o && f.Kind&^ended == kind }).With(o, kind, cause)
}

// finish ends the facts of some kinds on an object, on its fields and on what it is a field of.
func (s State) finish(o *mem.Object, kinds ...Kind) State {
	return s.finishIf(func(f Fact) bool { return slices.Contains(kinds, f.Kind) && f.Object.MayAlias(o) })
}

func (s State) finishIf(ends func(Fact) bool) State {
	test := func(f Fact) bool { return f.Kind < ended && ends(f) }
	next := s.Without(test)
	if len(next) == len(s) {
		return s
	}
	for _, fact := range s {
		if test(fact) {
			next = next.With(fact.Object, fact.Kind+ended, fact.Cause)
		}
	}
	return next
}

// contents follows whether each object is allocated, initialised and mapped, and which side has its newest contents.
func (a *Analysis) contents(s State, instr *ir.Value) State {
	switch instr.Op {
	case ir.Alloc:
		return a.afterAlloc(s, instr)
	case ir.Free:
		return a.afterFree(s, instr)
	case ir.Map:
		return a.afterMap(s, instr)
	case ir.Declare:
		if v := instr.Variable; instr.OnDevice() && (!a.File.Fortran() || v.Space == model.Shared) && startsUnset(v, instr) {
			return s.begin(a.ObjectOf(v.Place), Unset, instr)
		}
	case ir.ScopeEnd:
		if o := a.ObjectOf(instr.Variable.Place); o.Variable() == instr.Variable {
			return s.Without(func(f Fact) bool { return isOnValues(f) && o.Contains(f.Object) })
		}
	case ir.Return, ir.Throw:
		for _, v := range instr.Args {
			s = a.handOn(s, v)
		}
	case ir.Load, ir.Store, ir.Atomic, ir.Copy, ir.Call, ir.Launch:
		s = a.afterSharing(s, instr)
		for _, t := range a.Contacts(instr) {
			s = a.afterContact(s, t)
		}
	}
	return s
}

// startsUnset reports whether a variable of device code is an array or a shared scalar of plain numbers.
func startsUnset(v *ir.Variable, declare *ir.Value) bool {
	kernel := declare.Region().Outermost()
	if result := declare.Node.Enclosing(syntax.Func); v.Space == model.Shared && result != nil &&
		(result.DeclaredType().Has(syntax.Reference) || result.Stars > 0 || sema.Written(result.DeclaredType()).IsPointer()) {
		return false // every call hands out the same memory
	}
	// Dynamic shared memory has many names, and may have been filled under another.
	isOwn := v.Storage == ir.Local || v.Storage == ir.Global && kernel.Kind == ir.Kernel // as a shader has them
	return isOwn && v.Place.Type.Number().Kind != "" && (v.Place.Rank > 0 || v.Space == model.Shared) &&
		(!v.Symbol.Has("extern") || kernel.Kind == ir.Kernel && declare.Node.Enclosing(syntax.Func) == kernel.Node)
}

// IsManual reports whether an Alloc or Free is of memory or a resource that no owner looks after.
func IsManual(instr *ir.Value) bool {
	how := instr.Effect.How
	return how != model.Container && how != model.Mirror && how != model.Allocate && !instr.OnDevice()
}

func (a *Analysis) afterAlloc(s State, alloc *ir.Value) State {
	o, e := a.Subject(alloc), alloc.Effect
	// A container that is resized keeps what was written to it.
	keeps := e.How == model.Container && e.To != nil && alloc.Call.Result != e.To &&
		!s.Has(o, Unset) && !s.Has(o, Freed) && (a.Allocation(o) != alloc || !a.isLocal(o.Root))
	s = s.finishIf(func(f Fact) bool { return f.Object == o && f.Kind >= Allocated })
	switch {
	case a.mirrorsDevice(alloc):
		return s.begin(o, Mapped, alloc).begin(o, StaleOnHost, alloc)
	case !keeps && a.leavesUnset(alloc):
		s = s.begin(o, Unset, alloc)
	}
	if isResult := alloc.Call == nil || alloc.Call.Result == alloc; IsManual(alloc) && (isResult || a.isLocal(e.Home)) {
		s = s.begin(o, Allocated, alloc)
	}
	return s
}

// leavesUnset reports whether an Alloc gives memory for the device with nothing in it.
func (a *Analysis) leavesUnset(alloc *ir.Value) bool {
	e, root := alloc.Effect, a.Subject(alloc).Root
	switch {
	case !e.Unset && !a.Tagged(alloc, model.LeavesUnset), e.To.Is(ir.Index), alloc.Call == nil,
		e.Space == model.Host, e.Space == model.Pinned:
		return false
	case a.File.Python() && slices.ContainsFunc(a.Uses(alloc), func(use *ir.Value) bool {
		return use.Is(ir.Convert) && use.Text != "" && !use.OnDevice()
	}):
		return false // a library is given its address as a number
	case e.How == model.Allocate:
		return alloc.Call.Arg("source") == nil && root.Is(ir.Var) && root.Variable.Space == model.Device &&
			!root.Variable.Symbol.Has("pointer")
	}
	isZero := func(arg ir.Argument) bool {
		return arg.Value.Known && arg.Value.Int == 0 && e.To != nil && arg.Value != e.On
	}
	return !mem.IsEmpty(alloc) && !mem.IsCopy(alloc) && !a.Tagged(alloc, model.Borrows) && !wraps(alloc) &&
		!slices.ContainsFunc(alloc.Call.Args[:min(2, len(alloc.Call.Args))], isZero)
}

// isLocal reports whether a place ends with the call: a variable, or a field of a plain struct in one.
func (a *Analysis) isLocal(place *ir.Value) bool {
	for place.Is(ir.Field) && !place.Arrow {
		t := place.Arg(0).Type
		if t == nil || a.File.Class(t.Name) == nil || len(a.File.Functions("~"+syntax.BaseName(t.Name))) > 0 {
			return false
		}
		place = place.Arg(0)
	}
	return place.Is(ir.Var) && !a.IsResult(place.Variable) && (place.Variable.Storage == ir.Local || place.Variable.Storage == ir.Param &&
		(place.Variable.Symbol == nil || !place.Variable.Symbol.Reference))
}

// IsResult reports whether a variable holds what a Fortran function returns.
func (a *Analysis) IsResult(v *ir.Variable) bool {
	if !a.File.Fortran() || !a.Node.Is(syntax.Func) {
		return false
	}
	result := a.Node.Attr("result").Kid(0)
	return v.Name == a.Node.Text || result != nil && v.Name == result.Text
}

func (a *Analysis) afterFree(s State, free *ir.Value) State {
	o := a.Subject(free)
	s = a.handOn(s, free.Effect.To).finishIf(func(f Fact) bool { return isOnValues(f) && o.Contains(f.Object) })
	for frame := free.Frame; frame != nil; frame = frame.Caller {
		if frame.Callee.Is(syntax.Lambda) && !frame.Called {
			return s // a guard runs it later
		}
	}
	if free.Effect.To.Unconverted().Known || len(a.Target(free.Effect.To).Subscripts) > 0 {
		return s
	}
	return s.begin(o, Freed, free)
}

// handOn ends the function's duty to release what a value may point at or hold.
func (a *Analysis) handOn(s State, v *ir.Value) State {
	return s.finishIf(func(f Fact) bool { return f.Kind == Allocated && a.MayHold(v, f.Cause) })
}

const maxHeldDepth = 8

// MayHold reports whether a value is made of an allocation's address, and not just of what the memory held.
func (a *Analysis) MayHold(v, alloc *ir.Value) bool { return a.mayHold(v, alloc, maxHeldDepth) }

func (a *Analysis) mayHold(v, alloc *ir.Value, depth int) bool {
	switch home := a.HomeOf(alloc); {
	case v == nil || depth == 0:
		return false
	case v.Unconverted() == alloc || home.Is(ir.Field) && v == home.Arg(0),
		v.Is(ir.Alloc) && home != nil && v.Effect.Home == home && v.Block == alloc.Block && a.Excludes(v.Guard, alloc.Guard):
		return true
	case isNumber(v) && !v.Is(ir.Phi) && (!v.Is(ir.Convert) || v.Text == ""), v.Is(ir.Load) && v.Arg(0).Arg(0).Unconverted() == alloc,
		v.Is(ir.Unknown) && v.Entry().Effect(model.Copy) != nil:
		return false
	}
	return slices.ContainsFunc(v.Args, func(part *ir.Value) bool { return a.mayHold(part, alloc, depth-1) })
}

// afterSharing follows a pointer into memory, an object or a callee that may keep it.
func (a *Analysis) afterSharing(s State, instr *ir.Value) State {
	if instr.Is(ir.Store) && !instr.OnDevice() && (!a.isLocal(instr.Arg(0)) || instr.Arg(0).Rank > 0 && instr.Arg(1).Is(ir.Aggregate)) {
		return a.handOn(s, instr.Arg(1))
	}
	if e := instr.Effect; instr.Is(ir.Copy) && e.To != nil && e.From.Unconverted().Is(ir.Address) &&
		a.Allocation(a.ObjectOf(e.To).Outermost()) == nil { // the pointer itself is copied to memory that lives on
		return s.finishIf(func(f Fact) bool { return f.Kind == Allocated && f.Cause.Effect.Home == e.From.Unconverted().Arg(0) })
	}
	call := instr.Call
	makesOwner := instr.Is(ir.Call) && call.Result.Is(ir.Alloc) && call.Result.Effect.How == model.Container &&
		call.Result.Effect.Space == model.Host
	if !instr.Is(ir.Call) || call.Entry.Is(model.Describes) ||
		len(call.Entry.Does) > 0 && len(call.Callees) == 0 && call.Self == nil && !makesOwner {
		return s
	}
	keeps := makesOwner || call.Self != nil || call.Entry.Is(model.HoldsHostObject) ||
		instr.Node.Parent.Is(syntax.Var) &&
			a.File.TypeAt(instr.Node.Parent.DeclaredType(), nil).Number().Kind == "" ||
		a.File.Suggests(Callee(call), model.ReleaseName) != model.NoHint
	for _, v := range instr.Args {
		if v = v.Unconverted(); v.Is(ir.Address) && a.isLocal(v.Arg(0)) { // the callee may replace the pointer
			s = a.handOn(s, v).finishIf(func(f Fact) bool {
				return f.Kind == Allocated && (f.Cause.Effect.Home == v.Arg(0) || f.Object.Name() == a.ObjectOf(v.Arg(0)).Name())
			})
		} else if v.Is(ir.Call) {
			continue
		} else if keeps && !a.isReleasedLater(v, instr) {
			s = a.handOn(s, v)
		} else if o := a.ObjectOf(v); s.Has(o, Allocated) && !call.Entry.Known() {
			s = s.begin(o, Shown, instr)
		}
	}
	return s
}

// isReleasedLater reports whether the function goes on to release an allocation, which a callee then cannot have kept.
func (a *Analysis) isReleasedLater(alloc, call *ir.Value) bool {
	return alloc.Is(ir.Alloc) && a.File.Suggests(Callee(call.Call), model.ReleaseName) == model.NoHint &&
		a.Reaches(alloc, sym.IsArithmetic, func(use *ir.Value) bool {
			return use.Is(ir.Free) && use.ID > call.ID && use.Guard.Len() >= call.Guard.Len() && !a.Excludes(use.Guard, call.Guard)
		}) != nil
}

func (a *Analysis) afterContact(s State, t Contact) State {
	o := t.Object
	switch {
	case t.Opaque:
		return a.afterOpaque(s, t)
	case t.Copied:
		return s.begin(o, Unshared, t.At)
	case !t.Writes:
		if !t.Device && len(a.held().mirrors) > 0 && s.Has(o, StaleOnDevice) && !s.Has(o, Consulted) {
			return s.With(o, Consulted, t.At)
		}
		return s
	}
	twin := a.Twin(s, t)
	if !t.Adds && (t.Device || twin == nil) {
		s = s.finish(o, Unset)
	}
	mine, other := StaleOnHost, StaleOnDevice
	if t.Device {
		mine, other = other, mine
	}
	s = s.finish(o, mine, Unshared, Discarded, Consulted)
	switch {
	case twin == nil || t.Maybe:
		return s
	case a.IsTransfer(t.At, o):
		return s.finish(o, other)
	}
	return s.begin(o, other, t.At)
}

// IsTransfer reports whether an instruction copies between a mirror and its view.
func (a *Analysis) IsTransfer(instr *ir.Value, mirror *mem.Object) bool {
	if !instr.Is(ir.Copy) || !mirror.Root.Is(ir.Alloc) || mirror.Root.Effect.From == nil {
		return false
	}
	to, from := a.ObjectOf(instr.Effect.To), a.ObjectOf(instr.Effect.From)
	return instr.Effect.How != model.Message && (from == mirror || to == mirror && from != nil && !isNumber(instr.Effect.From))
}

// afterOpaque takes a callee out of sight to leave both copies right, or to fill a new device copy on the device.
func (a *Analysis) afterOpaque(s State, t Contact) State {
	unset := s.Standing(t.Object, Unset)
	if onHost, _ := a.RunsOnHost(t.At); s.Has(t.Object, StaleOnHost) && (t.Device || onHost != "") {
		return s.finish(t.Object, Unset)
	}
	s = s.finish(t.Object, Unset, StaleOnHost, StaleOnDevice, Discarded, Unshared)
	if !t.Maybe && !t.At.Is(ir.Store) && (len(unset) > 0 && unset[0].Cause.Is(ir.Map) && unset[0].Object == t.Object ||
		a.Lender(t.At, t.Object) != nil && !a.IsMoved(t.Object, model.ToDevice)) {
		return s.begin(t.Object, StaleOnHost, t.At)
	}
	return s
}
