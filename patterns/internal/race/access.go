package race

import (
	"cmp"
	"slices"
	"strings"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/mem"
	"kb/patterns/internal/model"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/sym"
	"kb/patterns/internal/syntax"
)

// Access is a use of memory that several threads can reach.
type Access struct {
	Instr *ir.Value
	// Node is the element as the user wrote it, or the call that is given the memory.
	Node *syntax.Node
	At   mem.Location
	// An update both Reads and Writes.
	Reads, Writes, Atomic bool
	// Whole is set where a callee is given the memory, and may use any element.
	Whole bool

	index int
	// inWorkspace is set for a primitive's use of its storage.
	inWorkspace bool
	members     []member
	// part is the field of a primitive's storage that it lies in, where the text does not declare that storage.
	part   *mem.Object
	buffer *buffer
	// subscripts start with what picks the view or buffer. Those in binned are rounded, or the outcome of a search.
	subscripts []sym.Poly
	binned     []bool
	// base is how far into the buffer the pointer points that it goes through.
	base   sym.Poly
	region *ir.Region
	live   coordinates
	loops  []*ir.Loop
	// tests are the conditions of its guard, and wishes what they and the subscripts say of unknowns.
	tests  []test
	wishes *wishes
}

// buffer is memory that threads share, with the kernel's accesses to it.
type buffer struct {
	accesses []*Access
	// fixed are the coordinates in which all threads that share it agree.
	fixed coordinates
	// onChip is set for the shared memory of a block.
	onChip bool
	// unsure is set where each thread may have been given its own, and guess says what was assumed.
	unsure bool
	// perWarp is set where each warp is most likely given its own.
	perWarp bool
	guess   string
}

type bufferKey struct {
	object *mem.Object
	view   *sym.Atom
}

// maxAccesses bounds the accesses of one kernel that are looked at.
const maxAccesses = 800

// gather finds the buffers that the kernel writes.
func (k *kernel) gather() {
	byKey, declared := map[bufferKey]*buffer{}, map[*syntax.Node]*mem.Object{}
	add := func(a *Access, place *ir.Value) {
		if a == nil {
			return
		}
		if root := a.At.Object.Root; root.Is(ir.Var) && root.Variable.Space == model.Shared &&
			root.Variable.Symbol != nil {
			declared[root.Node] = cmp.Or(declared[root.Node], a.At.Object) // all calls of a function share it
			a.At.Object = declared[root.Node]
		}
		view, pickers := k.pickers(place, a.At)
		if pair, picker := k.swapped(a, place); pair != nil {
			view, pickers = pair, []sym.Poly{picker}
		}
		key := bufferKey{a.At.Object.Outermost(), view}
		b := k.classify(a)
		if b == nil {
			return
		}
		if known := byKey[key]; known != nil && known.onChip == b.onChip {
			b = known
		} else {
			byKey[key], k.buffers = b, append(k.buffers, b)
		}
		if a.base = k.baseOf(place); b.onChip {
			a.members, a.part = k.membersAround(a.At.Object), k.unseenPart(a.At.Object)
		}
		a.buffer, a.subscripts, b.accesses = b, append(pickers, a.At.Subscripts...), append(b.accesses, a)
	}
	for _, instr := range k.Values {
		switch instr.Op {
		case ir.Load, ir.Store, ir.Atomic:
			if !k.onlyGivesType(instr) {
				add(k.element(instr), instr.Arg(0))
			}
		case ir.Declare:
			k.declared[instr.Variable.Name] = instr.Variable
		case ir.Copy:
			add(k.handedOver(instr, instr.Effect.From, true, false), instr.Effect.From)
			add(k.handedOver(instr, instr.Effect.To, false, true), instr.Effect.To)
		case ir.Call:
			if a, storage := k.workspaceOf(instr); a != nil {
				add(a, storage)
			} else if isUnknownCall(instr) && !k.isTeamLoop(instr) {
				k.notePositioned(instr)
				if a := k.output(instr); a != nil {
					add(a, instr.Call.Args[0].Place)
				}
				for _, arg := range instr.Call.Args {
					if mayPoint(arg.Value) && !k.isWorkspace(arg.Value) {
						mayWrite := instr.Call.Discarded || instr.Entry().Known() || instr.Node.Parent.Is(syntax.Return)
						add(k.handedOver(instr, arg.Value, true, mayWrite && !isReadOnly(instr, arg.Value)), arg.Value)
					}
				}
			}
		}
	}
	k.buffers = slices.DeleteFunc(k.buffers, func(b *buffer) bool {
		return len(k.accesses) > maxAccesses ||
			!slices.ContainsFunc(b.accesses, func(a *Access) bool { return a.Writes }) ||
			!k.prepare(b)
	})
}

func (k *kernel) element(instr *ir.Value) *Access {
	place := instr.Arg(0)
	a := &Access{Instr: instr, Node: place.Node, At: k.At(place), region: instr.Region()}
	a.Atomic = instr.Is(ir.Atomic)
	a.Reads, a.Writes = !instr.Is(ir.Store) || instr.Text != "", !instr.Is(ir.Load) && instr.Text != "load"
	if !instr.Node.Contains(a.Node) || place.Is(ir.Var) {
		a.Node = instr.Node
	}
	if a.Node.Is(syntax.Assign) {
		a.Node = a.Node.Kid(0)
	}
	if a.Atomic && instr.Effect.How == model.Reduction { // the threads of the loop combine their parts as one update
		a.Atomic, a.region = false, bindingRegion(a.region).Parent
	}
	if a.region == nil || instr.Is(ir.Store) && instr.Node.Is(syntax.InitList, syntax.Var) {
		return nil
	}
	return a
}

// bindingRegion returns the region whose threads take part in a loop's reduction. A for, do or loop directive of
// OpenMP shares its passes out among threads that an outer directive, or a caller, has started.
func bindingRegion(loop *ir.Region) *ir.Region {
	if !loop.Node.HasWord("omp") || loop.Node.HasWord("teams", "distribute") {
		return loop
	}
	for r := loop; r != nil; r = r.Parent {
		isLeague := r == loop.Parent && r.Node.HasWord("teams") && loop.Scope == model.Grid && loop.Node.HasWord("loop")
		if r.Node.HasWord("parallel") || isLeague || r.Kind == ir.DeviceFunction {
			return r
		}
	}
	return loop
}

// handedOver returns the access of a callee out of sight to memory that it is given, or nil where that cannot race.
func (k *kernel) handedOver(instr, pointer *ir.Value, reads, writes bool) *Access {
	if pointer == nil || !mayPoint(pointer) {
		return nil
	}
	a := &Access{Instr: instr, Node: instr.Node, At: k.Target(pointer), region: instr.Region(), Reads: reads,
		Writes: writes}
	a.Whole = k.inputsOf(a.At.Subscripts...).varies()&inBlock == 0 ||
		instr.Is(ir.Call) && k.Dependence(pointer).Variation == sym.PerWarp
	if k.residence(a.At).Space == model.Shared && !strings.Contains(a.At.Object.Name(), "::") || k.mayWorkOn(instr, a) {
		return a
	}
	return nil
}

// output returns the update of an element of shared memory that is the first argument of a call without a result.
func (k *kernel) output(instr *ir.Value) *Access {
	call := instr.Call
	if !call.Discarded || len(call.Args) < 2 || !call.Args[0].Place.Is(ir.Index) || !call.Args[0].Value.Is(ir.Load) {
		return nil
	}
	at := k.At(call.Args[0].Place)
	if k.residence(at).Space != model.Shared || isReadOnly(instr, call.Args[0].Value) ||
		k.inputsOf(at.Subscripts...).on&inBlock == 0 {
		return nil
	}
	return &Access{Instr: instr, Node: instr.Node, At: at, region: instr.Region(), Reads: true, Writes: true}
}

// workspaceOf returns the access of a block's primitive to its storage, and that storage, or nil.
func (k *kernel) workspaceOf(call *ir.Value) (*Access, *ir.Value) {
	given := call.Args
	if self := call.Call.Self.Unconverted(); self.Is(ir.Aggregate, ir.Call) {
		given = slices.Concat(self.Args, given)
	}
	collective := call.Entry().Effect(model.Collective)
	isUse := collective != nil && collective.Scope != model.Warp || call.Call.Self != nil && isUnknownCall(call)
	isUse = isUse && call.Node.Is(syntax.Call) && !makesObject(call.Node)
	for _, v := range given {
		if v = v.Unconverted(); !isUse || !v.Is(ir.Var, ir.Field, ir.Load) {
			continue
		}
		at := k.Target(v)
		if k.isWorkspace(v) || collective != nil && collective.To != "" && k.residence(at).Space == model.Shared {
			a := &Access{Instr: call, Node: call.Node, At: at, region: call.Region(), Reads: true, Writes: true,
				Whole: true}
			a.inWorkspace = true
			return a, v
		}
	}
	return nil, nil
}

// makesObject reports whether a call makes the object whose method follows.
func makesObject(call *syntax.Node) bool {
	return call.Parent.Is(syntax.Member) && call.Parent.Parent.Callee() == call.Parent
}

func (k *kernel) isWorkspace(v *ir.Value) bool {
	o := k.ObjectOf(v)
	names := []string{o.Root.Type.String(), o.Name(), o.Outermost().Name()}
	if o.Parent != nil && o.Root.Rank == 0 && o.Root.Type == nil {
		names = append(names, o.Parent.Root.Type.String())
	}
	if members := k.membersAround(o); len(members) > 0 && members[0].Object == o {
		names = append(names, sema.Name(members[0].declaration.Kid(1)))
	}
	return slices.ContainsFunc(names, k.namesWorkspace)
}

func (k *kernel) namesWorkspace(name string) bool {
	return name != "" && k.File.Lookup(syntax.BaseName(name)).Is(model.Workspace)
}

// isUnknownCall reports whether nothing says what a call does to its arguments.
func isUnknownCall(v *ir.Value) bool {
	entry := v.Entry()
	return v.Call.Result == v && !entry.Is(model.Describes) && len(entry.Fields) == 0 && entry.Space == "" &&
		(len(entry.Does) == 0 && entry.Returns == model.Result{} ||
			entry.Guessed && entry.Effect(model.Collective) != nil)
}

// mayPoint tells a pointer, array, view or struct from a number.
func mayPoint(v *ir.Value) bool {
	if v.Type.API().Group != "" || v.Type.Number().Kind != "" && v.Rank == 0 {
		return false
	}
	v = v.Unconverted()
	if v.Is(ir.Binary) {
		return v.Text == "+" && mayPoint(v.Arg(0))
	}
	return v.Is(ir.Var, ir.Field, ir.Index, ir.Address, ir.View, ir.Aggregate, ir.Call, ir.Phi) ||
		v.Is(ir.Load) && !v.Arg(0).Is(ir.Index)
}

func isReadOnly(call, pointer *ir.Value) bool {
	i := slices.IndexFunc(call.Call.Args, func(arg ir.Argument) bool { return arg.Value == pointer })
	callees := call.Call.Callees
	return len(callees) > 0 && i >= 0 && i < len(callees[0].Params) && callees[0].Params[i].Has("const", "in")
}

// mayWorkOn reports whether a call can race on memory other than the block's: a directive's work array, or a team's
// view.
func (k *kernel) mayWorkOn(call *ir.Value, a *Access) bool {
	if k.byDirectives {
		isSubscripted := func(v *ir.Value) bool {
			return v.Is(ir.Store) && v.Arg(0).Is(ir.Index) && k.ObjectOf(v.Arg(0)) == a.At.Object
		}
		return !slices.ContainsFunc(a.At.Subscripts, func(s sym.Poly) bool { return !mem.IsSection(s) }) &&
			(a.At.Object.Root.Rank > 0 || k.File.Fortran() && slices.ContainsFunc(k.Values, isSubscripted))
	}
	takesTeam := slices.ContainsFunc(call.Args, func(arg *ir.Value) bool { return arg.Type.API().Group == model.Block })
	if v := a.At.Object.Variable(); v != nil &&
		(v.Symbol.Has("const") && !v.Place.Type.IsPointer() && !v.Symbol.Reference ||
			v.Place.Type == nil && !takesTeam) {
		return false // most likely a number
	}
	return k.isTeam && (takesTeam || k.hasWorksharing() && call.Call.Discarded)
}

func (k *kernel) hasWorksharing() bool {
	return slices.ContainsFunc(k.Regions, func(r *ir.Region) bool {
		return r.Parent == k.Region && (r.Kind != ir.Single || r.Scope != model.Warp || k.File.Uses("kokkos"))
	})
}

func (a *Access) sameElement(other *Access) bool {
	return a.At.Object == other.At.Object && a.At.Own == other.At.Own && !a.Whole && !other.Whole &&
		slices.EqualFunc(a.subscripts, other.subscripts, sym.Poly.Equal)
}

// overlaps reports whether two accesses to a buffer are to the same field, or one to a struct that holds the other's.
// With fewer subscripts, one is to a pointer on the way to the other.
func (a *Access) overlaps(b *Access) bool {
	covers := func(outer, inner *Access) bool {
		isWide := outer.Whole || outer.At.Recast != nil || outer.Instr.Arg(0).Rank > 0
		if outer.At.Object == inner.At.Object {
			isAlike := outer.At.Own == inner.At.Own
			return isAlike && len(outer.subscripts) == len(inner.subscripts) ||
				outer.Whole || isAlike && outer.Instr.Arg(0).Rank > 0 || isWide && outer.At.Own && isAlike
		}
		isInline := inner.At.Own || inner.At.Object.Root.Rank > 0 || inner.At.Object.Root.Type == nil && isWide
		isInline = isInline && (len(inner.subscripts) <= len(outer.subscripts) || inner.At.Object.Root.Rank > 0 ||
			isWide)
		return outer.buffer.onChip && outer.At.Object.Contains(inner.At.Object) && isInline
	}
	return covers(a, b) || covers(b, a) || a.overlays(b) || a.mayOverlay(b)
}

// IsVolatile reports whether the memory, or a parameter of the function that makes the access, is declared volatile.
func (a *Access) IsVolatile() bool {
	isVolatile := func(b ir.Binding) bool { return b.Symbol.Has("volatile") }
	variable := a.At.Object.Variable()
	return variable != nil && variable.Symbol.Has("volatile") ||
		a.Instr.Frame != nil && slices.ContainsFunc(a.Instr.Frame.Params, isVolatile)
}

// onlyGivesType reports whether a load is the argument of a parameter without a name, which only picks an overload.
func (k *kernel) onlyGivesType(load *ir.Value) bool {
	if !load.Is(ir.Load) || !load.Node.Parent.Is(syntax.Call) {
		return false
	}
	call := load.Node.Parent
	position, defined := slices.Index(call.Args(), load.Node), false
	if position < 0 || !call.Callee().Is(syntax.Name) {
		return false
	}
	for _, fn := range k.File.Functions(call.Callee().Text) {
		if !fn.Defined || len(fn.Params) != len(call.Args()) {
			continue
		}
		if defined = true; fn.Params[position].Name != "" {
			return false
		}
	}
	return defined
}
