// Package mem says which memory a place or a pointer stands for, and where that memory lives.
package mem

import (
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/sym"
)

// Memory answers questions on the memory of one function.
type Memory struct {
	*sym.Algebra
	objects map[objectKey]*Object
	targets ir.Table[Location]
	homes
}

type objectKey struct {
	root   *sym.Atom
	parent *Object
	field  string
	// self is the object whose method gave the memory.
	self *Object
}

// New prepares the memory of a function.
func New(algebra *sym.Algebra) *Memory {
	return &Memory{Algebra: algebra, objects: map[objectKey]*Object{}, targets: ir.NewTable[Location](algebra.Function)}
}

// Object is a variable, what a pointer, array or container holds, or a field of another object. Distinct objects are
// taken not to overlap, unless one is a field or a choice of the other.
type Object struct {
	ID int
	// Root is the value that gives it: a Var, an Alloc, a Field, a Call out of sight, a View of the other side.
	Root *ir.Value
	// Parent is the object that it is the field Field of, in any of that one's elements.
	Parent *Object
	Field  string
	// Choices are the objects that a Phi or Select may stand for.
	Choices []*Object
}

// Location is a place in an object.
type Location struct {
	Object *Object
	// Subscripts pick the element, outermost first, and include those that pick the Object from its parents.
	Subscripts []sym.Poly
	// Written holds the values that the subscripts are made of, Sections included.
	Written []*ir.Value
	// Own is set for the storage of the variable or field itself, as against what it points at or holds.
	Own bool
	// Recast is the conversion to a pointer of another element type that lies on the way, or nil.
	// Subscripts then count in mixed units.
	Recast *ir.Value
	// open is set where pointer arithmetic goes on with the last subscript.
	open bool
}

// At returns the location of a place, such as the address of a Load, Store or Atomic.
func (m *Memory) At(place *ir.Value) Location {
	switch place.Op {
	case ir.Var:
		return Location{Object: m.root(place), Own: place.Rank == 0}
	case ir.Field:
		at := m.Target(place.Arg(0))
		return Location{
			Object: m.field(at.Object, place.Text, place), Subscripts: at.Subscripts, Written: at.Written,
			Own: place.Rank == 0, Recast: at.Recast,
		}
	case ir.Index:
		return m.element(m.Target(place.Arg(0)), place.Args[1:])
	}
	return m.Target(place)
}

// element applies subscripts. They go into the sections that an earlier step left, or on with an open subscript.
func (m *Memory) element(at Location, subscripts []*ir.Value) Location {
	at.Subscripts, at.Written = slices.Clone(at.Subscripts), slices.Clip(at.Written)
	earlier := len(at.Subscripts)
	for _, subscript := range subscripts {
		p := m.Poly(subscript)
		section := slices.IndexFunc(at.Subscripts[:earlier], IsSection)
		switch {
		case section >= 0:
			at.Subscripts[section] = p
		case at.open:
			at.Subscripts[earlier-1] = at.Subscripts[earlier-1].Plus(p)
		case at.Own && len(p) == 0: // (&x)[0]
		default:
			at.Subscripts = append(at.Subscripts, p)
		}
		at.open, at.Written = false, append(at.Written, subscript)
	}
	return at
}

// IsSection reports whether a subscript stands for a range of elements.
func IsSection(subscript sym.Poly) bool {
	return slices.ContainsFunc(subscript.Atoms(), func(atom *sym.Atom) bool { return atom.Value.Is(ir.Section) })
}

// Target returns where a pointer points, or the start of what an array, container or view holds.
func (m *Memory) Target(v *ir.Value) Location {
	at, done := m.targets.Get(v)
	if !done {
		m.File.StopIfAbandoned()
		m.targets.Set(v, Location{Object: m.root(v)}) // ends the recursion around a loop
		at = m.target(v)
		m.targets.Set(v, at)
	}
	return at
}

// ObjectOf returns the object of Target, or nil for a nil value.
func (m *Memory) ObjectOf(v *ir.Value) *Object {
	if v == nil {
		return nil
	}
	return m.Target(v).Object
}

func (m *Memory) target(v *ir.Value) Location {
	switch v.Op {
	case ir.Var, ir.Field, ir.Index:
		at := m.At(v)
		at.Own = false
		return at
	case ir.Load:
		return m.Target(v.Arg(0))
	case ir.Address:
		at := m.At(v.Arg(0))
		at.open = v.Arg(0).Is(ir.Index) && len(at.Subscripts) > 0
		return at
	case ir.Convert:
		at := m.Target(v.Arg(0))
		if from, to := elementName(v.Arg(0)), elementName(v); v.Type.IsPointer() && from != to && (from != "" || v.Text != "") {
			at.Recast = v
		}
		if array := at.Object.Root; v.Text != "" && array.Is(ir.Var) && len(at.Subscripts) < len(array.Variable.Dims) {
			at.open = false // a pointer to a row, within which further subscripts count
		}
		return at
	case ir.View:
		return m.view(v)
	case ir.Aggregate: // a view of memory that is there already
		if first := v.Call.Arg("first"); IsPointer(first) {
			return m.Target(first)
		}
	case ir.Binary:
		if base := pointerOperand(v); base != nil {
			return m.offset(v, base)
		}
	case ir.Phi, ir.Select:
		return m.choice(v)
	}
	return Location{Object: m.root(v)}
}

func elementName(v *ir.Value) string {
	if v.Rank > 0 {
		return v.Type.String()
	}
	return v.Type.Element().String()
}

// view follows a handle to its memory. One that the model puts in a space is that side's copy, and so another object.
func (m *Memory) view(v *ir.Value) Location {
	at := m.Target(v.Arg(0))
	if space := v.Entry().Space; space != "" {
		at.Object = m.field(at.Object, string(space)+" side", v)
	}
	return at
}

func (m *Memory) offset(v, base *ir.Value) Location {
	at, distance := m.Target(base), m.Poly(v).Minus(m.Poly(base))
	if last := len(at.Subscripts) - 1; at.open {
		at.Subscripts = append(slices.Clone(at.Subscripts[:last]), at.Subscripts[last].Plus(distance))
	} else {
		at.Subscripts = append(slices.Clip(at.Subscripts), distance)
	}
	at.open, at.Written = true, append(slices.Clip(at.Written), v)
	return at
}

// pointerOperand returns the side of a sum that is the pointer. Without types it is the left one.
func pointerOperand(v *ir.Value) *ir.Value {
	left, right := v.Arg(0), v.Arg(1)
	switch {
	case v.Text != "+" && v.Text != "-":
		return nil
	case v.Text == "+" && (isNumber(left) || right.Type.IsPointer() || right.Rank > 0):
		return right
	}
	return left
}

func isNumber(v *ir.Value) bool {
	return v.Known || v.Is(ir.ThreadIndex) || v.Rank == 0 && v.Type.Number().IsInteger() && !v.Is(ir.Binary) ||
		v.Is(ir.Binary) && v.Text != "+" && v.Text != "-"
}

func (m *Memory) choice(v *ir.Value) Location {
	args := v.Args
	if v.Is(ir.Select) {
		args = args[1:]
	}
	if v.Loop != nil {
		if _, steady := m.Step(v); steady { // whichever value of the loop is asked for first
			return m.offset(v, v.Arg(0))
		}
	}
	self := m.root(v)
	var choices []*Object
	var first *ir.Value
	for _, arg := range args {
		if o := m.ObjectOf(arg); !arg.Unconverted().Known && o != self && !slices.Contains(choices, o) {
			choices, first = append(choices, o), arg
		}
	}
	switch {
	case len(choices) != 1:
		self.Choices = choices
		return Location{Object: self}
	case v.Loop == nil && slices.ContainsFunc(args, func(arg *ir.Value) bool { return arg.Unconverted().Known }):
		return m.Target(first) // or null
	}
	return m.offset(v, first)
}

func (m *Memory) root(v *ir.Value) *Object {
	atom := m.Poly(v).Atom()
	isAllocated := v.Is(ir.Call) && m.File.Suggests(v.Call.Name, model.AllocatorName) != model.NoHint
	if atom == nil || v.Is(ir.Phi, ir.Convert) || isAllocated || isFresh(v) {
		atom = &sym.Atom{}
		if known, done := m.targets.Get(v); done {
			return known.Object
		}
	}
	if atom.Value.Is(ir.Var, ir.Alloc) { // v may be sum + 0
		v = atom.Value
	}
	key := objectKey{root: atom}
	if v.Is(ir.Call) && v.Call.Self != nil && isFresh(v.Call.Self.Unconverted()) {
		key.self = m.ObjectOf(v.Call.Self)
	} else if first := v.Arg(0); v.Is(ir.Call, ir.Aggregate) && first.Unconverted().Is(ir.Call) && IsPointer(first) {
		key.self = m.ObjectOf(first) // views of two buffers that were allocated alike
	}
	return m.object(key, v)
}

// isFresh reports whether a value brings memory of its own, so that two which are made alike are still two: a
// container, a piece of a block's scratch, or what the host gets from a function that it gives no memory.
func isFresh(v *ir.Value) bool {
	if v.Is(ir.Aggregate) && v.Type.API().Effect(model.Alloc) != nil {
		return true
	}
	if !v.Is(ir.Call, ir.Aggregate) || v.Call == nil || len(v.Call.Args) == 0 {
		return false
	}
	isMaker := (v.Is(ir.Aggregate) || v.Call.Self == nil && v.Name != "") && !v.OnDevice() &&
		len(v.Entry().Does) == 0 && v.Entry().Returns == model.Result{}
	return (v.Entry().Space == model.Shared || isMaker) &&
		!slices.ContainsFunc(v.Call.Args, func(arg ir.Argument) bool { return IsPointer(arg.Value) })
}

func (m *Memory) field(parent *Object, name string, root *ir.Value) *Object {
	return m.object(objectKey{parent: parent, field: name}, root)
}

func (m *Memory) object(key objectKey, root *ir.Value) *Object {
	o := m.objects[key]
	if o == nil {
		o = &Object{ID: len(m.objects), Root: root, Parent: key.parent, Field: key.field}
		m.objects[key] = o
	}
	return o
}
