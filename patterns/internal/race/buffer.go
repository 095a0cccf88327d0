package race

import (
	"cmp"
	"fmt"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/mem"
	"kb/patterns/internal/model"
	"kb/patterns/internal/sym"
	"kb/patterns/internal/syntax"
)

// pickers returns the view through which a place is reached, and the values that may make it another for each thread.
func (k *kernel) pickers(place *ir.Value, at mem.Location) (view *sym.Atom, pickers []sym.Poly) {
	note := func(values ...*ir.Value) {
		for _, v := range values {
			if v == nil {
				continue
			}
			if in := k.inputsOf(k.Poly(v)); in.on != 0 || in.opaque != 0 && v.Type.Number().IsInteger() {
				pickers = append(pickers, k.Poly(v))
			}
		}
	}
	for v, depth := place, 0; v != nil && depth < maxWalked; v, depth = v.Arg(0), depth+1 {
		if v.Is(ir.View) && len(v.Args) > 1 {
			view = cmp.Or(view, k.Poly(k.firstLike(v)).Atom())
			note(v.Args[1:]...)
		} else if !v.Is(ir.View, ir.Index, ir.Field, ir.Address, ir.Convert, ir.Binary, ir.Load, ir.Phi) {
			break
		}
	}
	if root := at.Object.Outermost().Root; root.Is(ir.Call, ir.Aggregate) {
		note(root.Args...)
	} else if !root.Is(ir.Var) {
		note(root)
	} else {
		note(k.laidOver(at.Object.Outermost()))
	}
	return view, pickers
}

// laidOver returns the pointer or scratch space that the kernel has made a view of, or nil.
func (k *kernel) laidOver(view *mem.Object) *ir.Value {
	if made := k.Allocation(view); made != nil && k.Contains(made.Region()) && made.Call != nil && len(made.Call.Args) > 0 {
		return made.Call.Args[0].Value
	}
	return nil
}

// firstLike returns the first view that the kernel uses of the same part of the same memory.
func (k *kernel) firstLike(view *ir.Value) *ir.Value {
	for _, other := range k.views {
		if k.ObjectOf(other) == k.ObjectOf(view) && slices.EqualFunc(other.Args[1:], view.Args[1:], k.Same) {
			return other
		}
	}
	if len(k.views) < maxDistance {
		k.views = append(k.views, view)
	}
	return view
}

// baseOf returns the offset of the pointer that a place is reached through.
func (k *kernel) baseOf(place *ir.Value) sym.Poly {
	for place.Is(ir.Field, ir.Address) {
		place = place.Arg(0)
	}
	if place.Is(ir.Index) {
		place = place.Arg(0)
	}
	if place.Is(ir.Index, ir.Field) || place.Name == "" && place.Unconverted().Name == "" {
		return nil
	}
	if offsets := k.Target(place).Subscripts; len(offsets) == 1 {
		return offsets[0]
	}
	return nil
}

// residence also sees through a choice of pointers, and an object that is made on the block's memory or on an array of the
// thread's own.
func (k *kernel) residence(at mem.Location) mem.Residence {
	r, o := k.ResidenceAt(at), at.Object.Outermost()
	if v := o.Variable(); v != nil && v.Space == model.Shared && v.Storage == ir.Param {
		return mem.Residence{Space: model.Shared, Cause: v.Place}
	}
	if (r.Space == "" || r.Space == model.Private && isReferenceParameter(o.Variable())) && k.isPartial() && len(k.barriers) > 0 {
		for part := at.Object.Parent; part != nil; part = part.Parent {
			if k.File.Suggests(part.Name(), model.SharedName) == model.Strong || k.isStorage(part) {
				return mem.Residence{Space: model.Shared, Cause: part.Root, Named: true,
					Guess: fmt.Sprintf("`%s` is in shared memory, as its name suggests.", part.Name())}
			}
		}
	}
	if r.Space == "" && len(o.Choices) > 0 {
		return k.Residence(o.Choices[0])
	}
	if root := o.Root; r.Space != model.Shared && root.Is(ir.Aggregate, ir.Call) && len(root.Args) > 0 &&
		mayPoint(root.Arg(0)) {
		under := k.ObjectOf(root.Arg(0))
		made, array := k.Residence(under), under.Variable()
		isOwn := root.Is(ir.Aggregate) && array != nil && array.Storage == ir.Local && array.Place.Rank > 0 ||
			under.Root.Entry().Space == model.Private
		if made.Space == model.Shared && !k.isWorkspace(root.Arg(0)) || made.Space == model.Private && isOwn {
			return made
		}
	}
	return r
}

// classify says which threads share the memory of an access. It returns nil for a thread's own.
func (k *kernel) classify(a *Access) *buffer {
	at := a.At
	residence, root, variable := k.residence(at), at.Object.Outermost().Root, at.Object.Variable()
	isScalar := at.Own && len(at.Subscripts) == 0 && !a.Whole &&
		at.Object.Root.Find(func(v *ir.Value) bool { return v.Arrow }) == nil
	switch {
	case root.Type.Find(func(e *model.Entry) bool { return e.Is(model.AtomicType) }) != nil ||
		root.Entry().Is(model.AtomicType):
		return nil
	case k.laidOver(at.Object.Outermost()).Unconverted().Entry().Space == model.Private:
		return nil
	case residence.Space == model.Shared:
		return &buffer{fixed: inGrid, onChip: true, guess: residence.Guess}
	case k.File.Fortran() && variable != nil && variable.Storage == ir.Local && variable.Region == k.Region &&
		k.Kind == ir.Kernel: // whatever its attributes
		return nil
	case isScalar && variable != nil && variable.Space == model.Device:
		return &buffer{}
	case a.inWorkspace:
		return &buffer{fixed: inGrid, onChip: true}
	case residence.Space == model.Private && (!k.isPartial() || !isReferenceParameter(variable)):
		if variable == nil || variable.Region == nil || variable.Region == a.region || !k.byDirectives {
			return nil
		}
		return &buffer{fixed: allBlocks | k.repeated(variable.Region)}
	case isScalar && !k.byDirectives && (variable == nil ||
		variable.Storage != ir.Global && variable.Storage != ir.Param):
		return nil
	case at.Own && at.Object.Parent == nil && !k.byDirectives && variable != nil && variable.Region != nil &&
		variable.Space == "" && !isReferenceParameter(variable): // one value that is taken for an array
		return nil
	case root.Is(ir.Alloc) && k.Contains(root.Region()):
		return nil
	case root.Is(ir.Var) && root.Variable.Symbol.Has("mutable") && !root.Type.IsPointer() && root.Type.Space() == "":
		return nil // a view need not be mutable, so its elements lie in the thread's copy of the object
	case k.isOwnCopy(a), k.isList(at.Object.Outermost()), k.positioned[variable]:
		return nil
	case root.Is(ir.Var) && k.isCallbackParameter(root.Variable):
		return &buffer{unsure: true}
	case root.Is(ir.Var) && (!k.isPartial() || variable.Storage == ir.Global), !root.Is(ir.Var) &&
		!k.Contains(root.Region()):
		return &buffer{}
	}
	return &buffer{unsure: true, guess: fmt.Sprintf("The threads are given the same `%s`.", nameOf(a))}
}

// isList reports whether an object was made in the kernel from a list of elements, on every path.
func (k *kernel) isList(o *mem.Object) bool {
	isMade := func(o *mem.Object) bool {
		list := o.Root.Unconverted()
		return list.Is(ir.Aggregate) && list.Call == nil && k.Contains(list.Region()) &&
			!slices.ContainsFunc(list.Args, mem.IsPointer)
	}
	return o.Choices != nil && !slices.ContainsFunc(o.Choices, func(choice *mem.Object) bool { return !isMade(choice) })
}

// notePositioned notes an accessor that a method out of sight moves to the thread's own place, as in
// "field.set(blockIdx, threadIdx)".
func (k *kernel) notePositioned(call *ir.Value) {
	self := call.Call.Self.Unconverted()
	if !self.Is(ir.Var) || !call.Call.Discarded || self.Type.IsPointer() || self.Variable.Space != "" ||
		self.Variable.Region == nil || isReferenceParameter(self.Variable) || self.Type.API().Known() {
		return
	}
	if k.Dependence(call).Variation == sym.PerThread {
		k.positioned[self.Variable] = true
	}
}

// isCallbackParameter reports whether code out of sight picks a variable's value: for a lambda inside the kernel, or as
// a functor's part of a reduction.
func (k *kernel) isCallbackParameter(v *ir.Variable) bool {
	if v.Storage != ir.Param || v.Symbol == nil {
		return false
	}
	if k.Kind == ir.Functor && !k.File.Fortran() && len(k.Params) > 1 && v == k.Params[len(k.Params)-1] {
		return true
	}
	lambda := v.Symbol.Var.Enclosing(syntax.Lambda)
	return lambda != nil && lambda != k.Node && k.Node.Contains(lambda)
}

// isOwnCopy reports whether an access names a small array of the kernel's own, which was copied from one outside.
func (k *kernel) isOwnCopy(a *Access) bool {
	if !a.Node.Is(syntax.Index) || !a.Node.Kid(0).Is(syntax.Name) {
		return false
	}
	own, array := k.declared[a.Node.Kid(0).Text], a.At.Object.Root
	if own == nil || own.Region == nil || own.Place.Type.API().Is(model.Subscripted) {
		return false
	}
	isMember := array.Is(ir.Field) && array.Rank > 0 && own.Space == "" && own.Place.Type != nil &&
		k.File.Field(own.Place.Type.Name, array.Text) != nil // which its operator[] reaches
	return isMember || !k.Contains(a.At.Object.Outermost().Root.Region())
}

func isReferenceParameter(v *ir.Variable) bool {
	return v != nil && v.Storage == ir.Param && v.Symbol != nil && v.Symbol.Reference
}

func nameOf(a *Access) string {
	n := a.Node
	for n.Is(syntax.Index, syntax.Call, syntax.Unary) && !a.Whole && a.Instr.Frame == nil {
		n = n.Kid(0)
	}
	if name := a.At.Object.Name(); name != "" || !n.Is(syntax.Name, syntax.Member) {
		return cmp.Or(name, "the memory")
	}
	return n.Text
}

// prepare completes the accesses of a buffer. It fails where nothing shows that threads share it.
func (k *kernel) prepare(b *buffer) bool {
	var spread coordinates
	for _, a := range b.accesses {
		a.loops, a.live = k.loopsAround(a.Instr.Block), k.repeated(a.region)
		a.tests = k.testsOf(a.Instr.Guard, k.Guard)
		a.live |= k.inputsOf(a.subscripts...).on & k.tiles()
		k.markBinned(a)
		spread |= k.inputsOf(a.At.Subscripts...).on &^ allPasses
		if a.Atomic || a.Writes && (a.region != k.Region || a.Whole) {
			spread |= 1 << threadX
		}
	}
	if !slices.ContainsFunc(b.accesses, func(a *Access) bool { return a.Writes && !k.isElected(a) }) {
		spread |= 1 << threadX
	}
	k.mergeUpdates(b)
	if !b.onChip && k.isUsedAsScratch(b) {
		b.onChip, b.guess = true, fmt.Sprintf("Each block has its own `%s`.", nameOf(b.accesses[0]))
	}
	if b.onChip || b.unsure && spread&inGrid == 0 {
		b.fixed = inGrid
	}
	b.perWarp = (b.unsure || b.onChip && b.guess != "" && k.isPartial() && k.usesWarps) && k.isForOneWarp(b)
	isSerial := k.isPartial() && k.builtin == [firstPass]*ir.Axis{} && !k.hasWorksharing() && !b.onChip
	// Each thread stores to the same subscript.
	isOwn := !k.isTeam && slices.ContainsFunc(b.accesses, func(a *Access) bool {
		return a.onlyStores() && len(a.tests) == 0 && k.inputsOf(a.subscripts...).varies() == 0 && a.region == k.Region
	})
	if b.unsure && (spread == 0 || isOwn && !b.onChip) ||
		isSerial && !slices.ContainsFunc(b.accesses, func(a *Access) bool { return a.Atomic }) {
		b.accesses = slices.DeleteFunc(b.accesses, func(a *Access) bool { return !k.mayAccumulate(a) })
		b.guess = ""
	}
	wholes := slices.DeleteFunc(slices.Clone(b.accesses), func(a *Access) bool { return !a.Whole })
	b.accesses = slices.DeleteFunc(b.accesses, func(a *Access) bool {
		return a.Instr.Is(ir.Load) && slices.ContainsFunc(wholes, func(other *Access) bool {
			return other.At.Object == a.At.Object && (other.inWorkspace || other.Node.Contains(a.Node))
		})
	})
	for _, a := range b.accesses {
		if a.index, k.accesses = len(k.accesses), append(k.accesses, a); a.Atomic {
			k.atomics = append(k.atomics, a)
		}
	}
	return len(b.accesses) > 0
}

// isUsedAsScratch reports whether a kernel fills and reads memory of unknown kind with no regard to the block, and has
// barriers or a name that fits. That is how shared memory is used, and would be absurd for any other.
func (k *kernel) isUsedAsScratch(b *buffer) bool {
	o := b.accesses[0].At.Object
	isUndeclared := k.Kind == ir.Kernel && o.Variable() != nil && o.Variable().Storage == ir.Undeclared
	isNamed := isUndeclared || k.File.Suggests(o.Name(), model.SharedName) != model.NoHint
	isFilled, isRead := false, false
	for _, a := range b.accesses {
		var in inputs
		for _, t := range slices.Concat(a.subscripts...) {
			if part := k.inputsOf(sym.Poly{t}); !part.table || a.onlyStores() {
				in = in.join(part)
			}
		}
		if in.on&inGrid != 0 && (!isNamed || !isFilled) || in.opaque != 0 && (a.At.Object.Variable() == nil ||
			k.Kind == ir.Fragment && !isNamed && a.onlyStores() && in.on != 0) {
			return false
		}
		isRead = isRead || isFilled && a.Reads
		isFilled = isFilled || a.onlyStores() && len(a.picksBlocks()) == 0 && (in.on&inBlock != 0 || k.isElected(a))
	}
	return isRead && (isNamed || len(k.barriers) > 0) && k.everywhere&inGrid != 0
}

func (a *Access) picksBlocks() []test {
	return slices.DeleteFunc(slices.Clone(a.tests), func(t test) bool { return t.operator != "==" || t.on&inGrid == 0 })
}

// isForOneWarp reports whether a function treats memory as a warp's own: as volatile, with a warp's handle, with fences
// for barriers, or by lanes only.
func (k *kernel) isForOneWarp(b *buffer) bool {
	isWarp := func(v *ir.Variable) bool { return v.Place.Type.API().Group == model.Warp }
	if b.accesses[0].IsVolatile() || slices.ContainsFunc(k.Params, isWarp) || k.isPartial() && k.hasBlockFence() {
		return len(k.barriersIn(0, len(k.Function.Values), model.Block)) == 0
	}
	byLane := false
	for _, a := range b.accesses {
		for _, subscript := range slices.Concat(a.subscripts, differencesOf(a.tests)) {
			for _, atom := range subscript.Atoms() {
				if k.inputsOfAtom(atom).on&inBlock == 0 {
					continue
				}
				if byLane = atom.Operator == "%"; !byLane && !k.inputsOfAtom(atom).uneven {
					return false
				}
			}
		}
	}
	return byLane
}

func (k *kernel) tiles() (tiles coordinates) {
	for _, axis := range k.Axes {
		if isTile(axis) {
			tiles |= 1 << k.coordinate[axis]
		}
	}
	return tiles
}

// isElected reports whether only one thread of a block or warp makes an access.
func (k *kernel) isElected(a *Access) bool {
	return k.everywhere&inBlock != 0 && a.live&inBlock == 0 || slices.ContainsFunc(a.tests, func(t test) bool {
		return t.operator == "==" && !t.table && t.on&inBlock != 0 || t.elects
	})
}
