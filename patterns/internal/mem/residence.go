package mem

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/syntax"
)

// Residence is where memory lives, with the reason. The zero value is unknown.
type Residence struct {
	Space model.Space
	// Cause is the allocation, variable, view or use that shows it. An allocation may stand in another function.
	Cause *ir.Value
	// Guess says what was assumed, as a sentence.
	Guess string
	// Doubtful is set where the memory may just as well be managed or pinned, and Named where only its name speaks.
	Doubtful, Named bool
}

func (r Residence) assuming(format string, args ...any) Residence {
	r.Guess = fmt.Sprintf(format, args...)
	return r
}

func (r Residence) doubting(format string, args ...any) Residence {
	r.Doubtful = true
	return r.assuming(format, args...)
}

// ResidenceAt returns where a location lives.
func (m *Memory) ResidenceAt(at Location) Residence {
	holder := at.Holder()
	throughPointer := at.Object.Root.Find(func(v *ir.Value) bool { return v.Arrow }) != nil
	if v := holder.Root; v.Is(ir.Var) && (at.Own || holder != at.Object) && len(at.Subscripts) == 0 && !throughPointer {
		return Residence{Space: storageSpace(v.Variable), Cause: v}
	}
	return m.Residence(holder)
}

func storageSpace(v *ir.Variable) model.Space {
	switch {
	case v.Space != "" || v.Storage == ir.Undeclared || v.Storage == ir.Member:
		return v.Space
	case v.Symbol.Has("extern") && v.Symbol.Var.Enclosing(syntax.Func) != nil: // dynamic shared memory, however spelt
		return ""
	case v.Region != nil:
		return model.Private
	}
	return model.Host
}

// HandleOf returns the pointer, array or container through which a place is reached, or nil for a variable and its
// fields.
func HandleOf(place *ir.Value) *ir.Value {
	for place.Is(ir.Field) && !place.Arrow || place.Is(ir.Index) && place.Arg(0).Is(ir.Index) && place.Arg(0).Rank > 0 {
		place = place.Arg(0)
	}
	if place.Is(ir.Field, ir.Index) {
		return place.Arg(0)
	}
	return nil
}

// ResidenceOf returns where the memory lives that a pointer points at, or that an array, container or view holds.
// Unlike an Object, it tells the elements of an array of pointers from what those point at.
func (m *Memory) ResidenceOf(v *ir.Value) Residence { return m.behind(v, maxSteps) }

func (m *Memory) behind(v *ir.Value, steps int) Residence {
	if steps--; v == nil || steps < 0 {
		return Residence{}
	}
	if v.Rank > 0 && v.Type.Space() != "" { // an array of containers
		return Residence{}
	}
	switch v.Op {
	case ir.Convert, ir.Load:
		r := m.behind(v.Arg(0), steps)
		if r.Space == "" || r.Named {
			return cmp.Or(ofType(v.Type, v), r)
		}
		return r
	case ir.Binary:
		return m.behind(pointerOperand(v), steps)
	case ir.Address:
		if handle := HandleOf(v.Arg(0)); handle != nil {
			return m.behind(handle, steps)
		}
		if place := v.Arg(0); !m.File.Fortran() && m.At(place).Object.Variable() != nil {
			return m.ResidenceAt(m.At(place))
		}
	case ir.Call:
		// The objects that have such methods are small, and device code gets them by value or not at all.
		if v.Entry().Is(model.PointsInto) && !v.OnDevice() && m.File.Uses(v.Entry().Model) {
			return Residence{Space: model.Host, Cause: v}
		}
	case ir.View:
		return m.behindView(v, steps)
	case ir.Index:
		return m.behindElement(v, steps)
	case ir.Phi, ir.Select:
		return m.behindChoice(v, steps/2)
	}
	return m.Residence(m.ObjectOf(v))
}

func (m *Memory) behindView(v *ir.Value, steps int) Residence {
	if side := m.Side(v); side != "" {
		return Residence{Space: side, Cause: v}
	}
	r := m.behind(v.Arg(0), steps)
	if v.Node.Callee().Has(syntax.Arrow) { // the memory is that of the object pointed at, wherever that lies
		owner := v.Arg(0).Type.Element()
		if made := v.Arg(0).Unconverted(); made.Is(ir.Alloc) && made.Call != nil && len(made.Call.Templates) == 1 {
			owner = made.Call.Templates[0]
		}
		r = ofType(owner, v)
	}
	if r.Space == "" && v.Entry().Is(model.InDefaultArena) && m.Allocation(m.ObjectOf(v)) == nil {
		return Residence{Space: model.Device, Cause: v}.doubting(defaultArena)
	}
	return r
}

// behindElement follows an element that is itself a pointer or a container.
func (m *Memory) behindElement(v *ir.Value, steps int) Residence {
	if v.Rank > 0 || v.Arg(0).Type.API().Is(model.HoldsParts) {
		return m.behind(v.Arg(0), steps)
	}
	return ofType(v.Type, v)
}

func (m *Memory) behindChoice(v *ir.Value, steps int) (r Residence) {
	if v.Loop != nil {
		return m.behind(v.Arg(0), steps)
	}
	for i, arg := range v.Args {
		if v.Is(ir.Select) && i == 0 || arg.Unconverted().Known {
			continue
		}
		other := m.behind(arg, steps)
		if other.Space == "" || r.Space != "" && other.Space != r.Space {
			return Residence{}
		}
		r = other
	}
	return r
}

// Side returns the space of a view or field that is one side of an object with a copy on each, or "".
func (m *Memory) Side(v *ir.Value) model.Space {
	switch {
	case v.Is(ir.Field):
		owner := v.Arg(0).TypeOrNil()
		isOwn := owner != nil && !owner.API().Known() && m.File.Class(owner.Name) != nil // a class with fields so named
		if entry := m.File.Lookup("." + v.Text); entry.Is(model.Subscripted) && (!isOwn || entry.Guessed) &&
			(!entry.Guessed || v.Node.Parent.Is(syntax.Call) && v.Node.Parent.Callee() == v.Node) {
			return entry.Space
		}
	case v.Is(ir.View) && v.Entry().Is(model.PicksSide):
		return m.Picked(v.Call)
	case v.Is(ir.View):
		return v.Entry().Space
	}
	return ""
}

// Picked returns the side that the template argument of a call names, or "". One that may be either is the device.
func (m *Memory) Picked(call *ir.Invocation) model.Space {
	if len(call.Templates) != 1 || call.Templates[0] == nil {
		return ""
	}
	if t := call.Templates[0]; t.Space() == model.Host || m.File.Suggests(t.Name, model.HostName) != model.NoHint {
		return model.Host
	}
	return model.Device
}

// Residence returns where the elements of an object live: by its allocation here or in another function of the text,
// by its type or its declaration, and failing those by its use and its name.
func (m *Memory) Residence(o *Object) Residence {
	r, done := m.residences[o]
	if done {
		return r
	}
	if m.residences == nil {
		m.residences = map[*Object]Residence{}
	}
	m.residences[o] = Residence{} // ends the recursion through a view of itself
	if r = m.declared(o); r.Space == "" || r.Doubtful {
		r = m.guessed(o, r)
	}
	m.residences[o] = r
	return r
}

func (m *Memory) declared(o *Object) Residence {
	root := o.Root
	if side := m.Side(root); side != "" {
		return Residence{Space: side, Cause: root}
	}
	if alloc := m.Allocation(o); alloc != nil {
		if r := m.allocated(alloc); r.Space != "" || m.Tagged(alloc, model.Borrows) {
			return r
		}
	}
	if space := root.Entry().Space; space != "" && !root.Is(ir.Alloc) && !root.Entry().Is(model.TestsSpace, model.Queue) {
		return Residence{Space: space, Cause: root}
	}
	if v := o.Variable(); v != nil && root.Type.Space() == "" &&
		(m.holdsElements(o) || v.Space != "" && (!root.Type.IsPointer() || m.File.Fortran())) {
		return Residence{Space: storageSpace(v), Cause: root}
	}
	if byType := ofType(root.Type, root); byType.Space != "" && !byType.Doubtful {
		return byType
	}
	return cmp.Or(m.allocatedElsewhere(root), ofType(root.Type, root))
}

// holdsElements reports whether the elements of an object lie in its variable's own storage.
func (m *Memory) holdsElements(o *Object) bool {
	root, v := o.Root, o.Variable()
	switch {
	case v.Storage == ir.Local && v.Region != nil && !root.Type.IsPointer():
		return true
	case root.Rank == 0 || v.Symbol.Has("pointer") || v.Storage == ir.Global && v.Space == "" && v.Symbol.IsConstant():
		return false // a compiler may put a constant on both sides
	case m.File.Fortran():
		return o.Parent == nil && (v.Storage != ir.Param || v.Region == nil)
	}
	return v.Storage != ir.Param && root.Find(func(v *ir.Value) bool { return v.Arrow || v.Is(ir.Index) }) == nil
}

const defaultArena = "The data comes from the default arena, and that is not managed."

// ofType returns the space of a container or view. A template argument that is not known may give another.
func ofType(t *sema.Type, v *ir.Value) Residence {
	r := Residence{Space: t.Space(), Cause: v}
	switch {
	case r.Space == "", t.API().Is(model.Queue):
		return Residence{}
	case t.API().Is(model.InDefaultArena):
		return r.doubting(defaultArena)
	case !t.API().Known():
		return r.doubting("`%s` keeps its elements in the space that it is given.", t.Name)
	case t.API().Guessed:
		return r.assuming("`%s` keeps its elements in %s memory.", t.Name, r.Space)
	case len(t.Args) < 2 || slices.ContainsFunc(t.Args[1:], func(arg *sema.Type) bool { return arg.Space() != "" }):
		return r
	}
	for _, arg := range t.Args[1:] {
		if !arg.API().Known() || arg.API().Guessed {
			return r.doubting("`%s` selects %s memory.", arg, r.Space)
		}
	}
	return r
}

// allocated returns the space that an Alloc gives.
func (m *Memory) allocated(alloc *ir.Value) Residence {
	e, call := alloc.Effect, alloc.Call
	r := Residence{Space: e.Space, Cause: alloc, Guess: alloc.Guess}
	if call == nil {
		return r
	}
	if alloc.OnDevice() && e.How == "malloc" { // from the device's heap
		return Residence{}
	}
	if first := call.Argument("first").Value; first != nil && (first.Type.IsPointer() || first.Is(ir.View)) {
		return m.ResidenceOf(first) // a view of memory that is there already
	}
	tag := tagOf(alloc, func(tag *model.Entry) bool { return tag.Space != "" })
	if t := e.To.TypeOrNil(); fixesSpace(t) { // a space among the arguments only says where it is filled, or is data
		tag, r.Space = nil, t.Space()
	}
	switch allocator := call.Argument("allocator"); {
	case m.Tagged(alloc, model.Borrows):
		return Residence{}
	case e.To == nil && e.How == model.Container && call.Entry.Effect(model.Alloc).Space == model.Host && e.From == nil:
		r.Space = model.Host // the object of a smart pointer, whatever that holds
	case tag != nil:
		r.Space = tag.Space
	case call.Entry.Model == "pytorch" && !m.File.Python() && m.namesNoDevice(call):
		r.Space = model.Host
		return r.assuming("Tensors are made on the CPU by default.")
	case e.From != nil && e.Space == "" && len(call.Args) == 2 && m.Tagged(alloc, model.LeavesUnset) &&
		len(call.Args[0].Value.Args) < 2: // further properties name a space
		r.Space = model.Host
	case r.Space == "":
	case allocator.Value != nil:
		return r.doubting("`%s` gives %s memory.", allocator.Node.Source(), r.Space)
	case e.How == "kokkos" && len(call.Templates) == 1 && call.Templates[0].Space() == "":
		return r.doubting("`%s` selects %s memory.", call.Templates[0], r.Space)
	case e.To != nil && e.To.Type.API().Is(model.InDefaultArena):
		if len(m.Regions) > 0 && !IsCopy(alloc) {
			return r.assuming(defaultArena) // and the function has been ported
		}
		return r.doubting(defaultArena)
	case e.To != nil:
		byType := ofType(e.To.Type, e.To)
		r.Guess, r.Doubtful = byType.Guess, byType.Doubtful
	}
	return r
}

// fixesSpace reports whether a container's type names a space, or is the host's and has no allocator.
func fixesSpace(t *sema.Type) bool {
	return t != nil && len(t.Args) > 0 && (len(t.Args) == 1 && t.Space() == model.Host ||
		slices.ContainsFunc(t.Args[1:], func(arg *sema.Type) bool { return arg.Space() != "" }))
}

// namesNoDevice reports whether a tensor is made from a shape and at most a type, which are all in sight.
func (m *Memory) namesNoDevice(call *ir.Invocation) bool {
	if call.Self != nil || len(call.Args) == 0 || !call.Args[0].Node.Is(syntax.InitList) {
		return false
	}
	mayName := func(n *syntax.Node) bool {
		return n.Is(syntax.Name, syntax.Member) && !m.File.Lookup(syntax.BaseName(n.Text)).Is(model.TensorOption)
	}
	return !slices.ContainsFunc(call.Args[1:], func(arg ir.Argument) bool { return slices.ContainsFunc(arg.Node.All(), mayName) })
}

// allocatedElsewhere returns the space in which all functions of the text allocate a member or a global.
func (m *Memory) allocatedElsewhere(root *ir.Value) (r Residence) {
	if !root.Is(ir.Var, ir.Field) {
		return r
	}
	for _, act := range m.InText(m.LastingName(root)) {
		if !act.Is(ir.Alloc) || act.In.HomeOf(act.Value).Is(ir.Index) || !SameClass(m, act.In) {
			continue
		}
		other := act.In.allocated(act.Value)
		if other.Space == "" || r.Space != "" && other.Space != r.Space {
			return Residence{}
		}
		r = cmp.Or(r, other)
	}
	if r.Space == model.Host && root.Is(ir.Field) && (root.Arrow || root.Arg(0).Is(ir.Index)) {
		return r.doubting("This `%s` belongs to an object like that of line %d, and not to a copy for the device.", root.Text, r.Cause.Node.Line())
	}
	if r.Space != "" && r.Guess == "" {
		return r.assuming("`%s` still holds what line %d allocates.", m.LastingName(root), r.Cause.Node.Line())
	}
	return r
}

// SameClass is false for the methods of two classes, whose members are others though their names be the same.
func SameClass(a, b *Memory) bool {
	return a.Declared == nil || b.Declared == nil || a.Declared.Class == "" || b.Declared.Class == "" ||
		a.Declared.Class == b.Declared.Class
}

// guessed weighs the use and the name of an object. Two weak signs that agree make an assumption.
func (m *Memory) guessed(o *Object, weak Residence) Residence {
	used, named := m.uses()[o], m.named(o)
	switch best := cmp.Or(weak, used); {
	case named.Space != "" && named.Space != best.Space && (used.Space == "" || used.Doubtful):
		return named
	case used.Space != "" && !used.Doubtful && named.Space != model.Managed && named.Space != model.Pinned:
		return used
	case named.Space == best.Space && named.Space != "":
		return Residence{Space: best.Space, Cause: best.Cause, Guess: named.Guess}
	default:
		return cmp.Or(named, best)
	}
}

func (m *Memory) named(o *Object) Residence {
	if root := o.Root; root.Is(ir.Call) && !root.OnDevice() && root.Call.Self != nil {
		callee, space := strings.TrimPrefix(root.Call.Name, "."), model.Host
		if m.File.Suggests(callee, model.DeviceResult) != model.NoHint {
			space = model.Device
		}
		if space == model.Device || m.File.Suggests(callee, model.HostResult) != model.NoHint {
			return Residence{Space: space, Cause: root, Named: true}.
				assuming("`%s` gives %s memory, as its name suggests.", callee, space)
		}
	}
	name := o.Name()
	isEither := m.File.Suggests(name, model.HostName) == model.Strong && slices.Contains(model.Words(name), string(model.Device))
	if o.Root.Is(ir.Alloc) && o.Root.Effect.Space != "" || name == "" || isEither {
		return Residence{}
	}
	for _, guess := range []struct {
		hint  model.Hint
		space model.Space
	}{
		{model.SharedName, model.Shared}, {model.ManagedName, model.Managed}, {model.PinnedName, model.Pinned},
		{model.DeviceName, model.Device}, {model.HostName, model.Host},
	} {
		if m.File.Suggests(name, guess.hint) == model.Strong {
			return Residence{Space: guess.space, Cause: o.Root, Named: true}.
				assuming("`%s` is in %s memory, as its name suggests.", name, guess.space)
		}
	}
	return Residence{}
}
