package lower

import (
	"cmp"
	"strings"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/syntax"
)

// operand is what an expression gives: a place that has not been read yet, or a value.
type operand struct{ place, value *ir.Value }

// read returns the value of an operand. Memory that others can see is read by a Load.
func (l *lowerer) read(o operand, n *syntax.Node) *ir.Value {
	place := o.place
	switch {
	case place == nil:
		return o.value
	case place.Rank > 0 || place.Known:
		return l.current(place)
	case place.Is(ir.Var):
		if l.isHandedIn(place) {
			if index := l.guessedBuiltin(place.Variable.Name, n); index != nil {
				return index
			}
		}
		if !l.isVisible(place.Variable) {
			return l.current(place)
		}
	}
	load := l.add(ir.Load, n, place)
	load.Volatile = l.isVolatile(place, n)
	if load.Type = place.Type; l.isTracked(place) {
		return l.current(place)
	}
	return load
}

func (l *lowerer) isVisible(v *ir.Variable) bool {
	return v.Storage != ir.Local && v.Storage != ir.Param && !v.Entry.Known() || v.Space != "" || l.inMemory[v]
}

// isTracked reports whether a place holds what this thread last assigned to it.
func (l *lowerer) isTracked(place *ir.Value) bool {
	for at := place; ; at = at.Arg(0) {
		switch {
		case at.Is(ir.Index):
			return false
		case at.Is(ir.Var):
			v := at.Variable
			othersSeeIt := v.Space != "" && v.Space != model.Private || v.Storage == ir.Member ||
				at != place && v.Storage == ir.Param && v.Symbol != nil && v.Symbol.Reference && !l.Fortran()
			return v.Space != model.Shared && (!othersSeeIt || !l.onDevice() || l.histories[place] == nil)
		case !at.Is(ir.Field):
			return true
		case at.Arrow:
			return !at.Arg(0).Is(ir.Binary) && (l.region == nil || l.histories[place] == nil)
		}
	}
}

func (l *lowerer) expose(place *ir.Value) {
	if place.Is(ir.Var) {
		if l.inMemory == nil {
			l.inMemory = map[*ir.Variable]bool{}
		}
		l.inMemory[place.Variable] = true
	}
}

// assign stores a value, converted to the type of the place. The operator is that of an update, or "".
func (l *lowerer) assign(place, value *ir.Value, n *syntax.Node, operator string) *ir.Value {
	value = l.assigned(place, value, n)
	isArray := place.Rank > 0 && !l.Python() || l.isUndeclaredArray(place)
	if !place.Is(ir.Var) || isArray || l.isVisible(place.Variable) {
		store := l.add(ir.Store, n, place, value)
		store.Text, store.Volatile = operator, l.isVolatile(place, n)
	}
	if place.Is(ir.Var, ir.Field) && !isArray {
		l.rebind(place, value)
	}
	return value
}

// isUndeclaredArray reports whether the text subscripts a Fortran name that it does not declare, or moves it as data.
func (l *lowerer) isUndeclaredArray(place *ir.Value) bool {
	return l.Fortran() && place.Is(ir.Var, ir.Field) && place.Type == nil && l.subscripted[nameOf(place)]
}

// rebind gives a variable or field a new value, and its fields those of that value.
func (l *lowerer) rebind(place, value *ir.Value) {
	l.define(place, value)
	for _, field := range l.fieldsOf[place] {
		if l.histories[field] != nil && !field.Arrow && value.Unconverted() != place {
			l.define(field, l.current(l.field(value, field.Text, field.Node, field.Type)))
		}
	}
}

// assigned returns a value as a place holds it: converted, and named after it.
func (l *lowerer) assigned(place, value *ir.Value, n *syntax.Node) *ir.Value {
	if t := place.Type; t != nil && place.Rank == 0 && value.Rank == 0 && !value.Is(ir.Lambda) &&
		(value.Type == nil || !t.Generic && (t.Name != value.Type.Name || t.Stars != value.Type.Stars ||
			t.Number() != value.Type.Number()) || t.Find(isAtomicType) != nil) {
		value = l.convert(value, t, "", n)
	}
	for v := value; place.Is(ir.Var, ir.Field) && v != nil && v.Name == ""; v = v.Arg(0) {
		if v.Name = nameOf(place); !v.Is(ir.Convert) {
			break
		}
	}
	return value
}

// assignTo is assign for the node of a target. Python declares a name by assigning to it.
func (l *lowerer) assignTo(target *syntax.Node, value *ir.Value, n *syntax.Node) *ir.Value {
	if targets := severalTargets(target); targets != nil {
		l.unpack(targets, value, false)
		return value
	}
	if l.Python() && target.Is(syntax.Name) {
		l.quietPlace(target)
	}
	o := l.eval(target)
	if place := l.atomicPlace(o); place != nil {
		l.atomically(place, "store", value, n)
	} else if o.place != nil && copiesElements(o.place.Type, value.Type) {
		return l.construct(o.place.Type, o.place, []ir.Argument{{Value: value, Node: cmp.Or(n.Kid(1), n)}}, n)
	} else if o.place != nil {
		return l.assign(o.place, value, n, "")
	}
	return value
}

// copiesElements reports whether an assignment is between containers of two memory spaces, as from a host_vector to a
// device_vector. Each keeps memory of its own.
func copiesElements(to, from *sema.Type) bool {
	return !to.IsPointer() && !from.IsPointer() && isContainer(to) && isContainer(from) && to.API().Space != from.API().Space
}

// isContainer reports whether a type has elements of its own, which a copy of it does not share as that of a view does.
func isContainer(t *sema.Type) bool {
	return t.API().Effect(model.Alloc) != nil && !t.API().Is(model.Subscripted)
}

// severalTargets returns the parts of a tuple that is assigned to, or nil.
func severalTargets(target *syntax.Node) []*syntax.Node {
	switch {
	case target.Is(syntax.InitList):
		return target.Kids
	case target.Is(syntax.Call) && target.Callee().Is(syntax.Name) && syntax.BaseName(target.Callee().Text) == "tie":
		return target.Args()
	}
	return nil
}

// quietPlace returns the place of a variable or a field of one, without reading anything. It is nil for other nodes.
func (l *lowerer) quietPlace(n *syntax.Node) *ir.Value {
	switch {
	case n.Is(syntax.Name) && l.Python() && l.visible(n.Text) == nil:
		l.scope.owner.top.bind(n.Text, l.newVariable(n.Text, ir.Local, nil, n))
		return l.visible(n.Text)
	case n.Is(syntax.Name):
		return l.resolve(n.Text, n)
	case !n.Is(syntax.Member):
		return nil
	case isThis(n.Kid(0)):
		return l.member(n.Text, l.Field(l.scope.owner.class, n.Text), n)
	}
	base := l.quietPlace(n.Kid(0))
	if base == nil {
		return nil
	}
	if n.Has(syntax.Arrow) || l.Python() {
		return l.fieldThrough(l.current(base), n)
	}
	return l.field(base, n.Text, n, nil)
}

func isThis(n *syntax.Node) bool {
	if n.Is(syntax.Unary) && n.Text == "*" {
		n = n.Kid(0)
	}
	return n.Is(syntax.Name) && n.Text == "this"
}

func (l *lowerer) memberAccess(n *syntax.Node) operand {
	if v := l.builtinMember(n); v != nil {
		return operand{value: v}
	}
	if isThis(n.Kid(0)) {
		l.lookup("this", n)
		return operand{place: l.quietPlace(n)}
	}
	base := l.eval(n.Kid(0))
	if base.place == nil {
		if part := l.swizzle(base.value, n.Text, n); part != nil {
			return operand{value: part}
		}
	}
	if n.Has(syntax.Arrow) || l.Python() {
		return operand{place: l.fieldThrough(l.read(base, n.Kid(0)), n)}
	}
	return operand{place: l.field(cmp.Or(base.place, base.value), n.Text, n, nil)}
}

func (l *lowerer) fieldThrough(pointer *ir.Value, n *syntax.Node) *ir.Value {
	if target := pointer.Unconverted(); target.Is(ir.Address) {
		return l.field(target.Arg(0), n.Text, n, nil)
	}
	place := l.field(pointer, n.Text, n, nil)
	place.Arrow = !l.Python()
	return place
}

// container returns what is subscripted or has a method called. An element of an element is one place, not two.
func (l *lowerer) container(o operand, n *syntax.Node) *ir.Value {
	switch {
	case o.place.Is(ir.Var) && o.place.Variable.Space != model.Shared:
		return l.current(o.place)
	case o.place != nil && !l.isTracked(o.place):
		return o.place
	}
	return l.read(o, n)
}

func (l *lowerer) index(base *ir.Value, subscripts []*ir.Value, n *syntax.Node) operand {
	whole := base.Unconverted()
	if first := cmp.Or(subscripts...); len(subscripts) == 1 && first.Known {
		if first.Int >= 0 && first.Int < 4 {
			if part := l.swizzle(base, "xyzw"[first.Int:first.Int+1], n); part != nil {
				return operand{value: part}
			}
		}
		switch {
		case whole.Is(ir.Aggregate) && whole.Call == nil && whole.Arg(int(first.Int)) != nil:
			return operand{value: whole.Arg(int(first.Int))}
		case first.Int == 0 && (whole.Is(ir.ThreadIndex) || whole.Is(ir.Binary, ir.Extent) && base.Type.Number().IsInteger() && l.Uses("sycl")):
			return operand{value: base}
		case whole.Is(ir.Address) && first.Int == 0 && (whole == base || whole.Arg(0).Is(ir.Var) && !l.onDevice()):
			return operand{place: whole.Arg(0)}
		}
	}
	if key := cmp.Or(subscripts...); len(subscripts) == 1 && key.Is(ir.Const) && key.Node.Is(syntax.String) {
		if name := strings.Trim(key.Text, `"'`); l.fields[fieldKey{whole, name}] != nil { // a dictionary's entry
			return operand{place: l.field(whole, name, n, nil)}
		}
	}
	args := []*ir.Value{base}
	sections := 0
	for _, subscript := range subscripts {
		if items := l.components(subscript, n).Unconverted(); items.Is(ir.Aggregate) && items.Call == nil {
			args = append(args, items.Args...)
		} else if args = append(args, subscript); subscript.Is(ir.Section) {
			sections++
		}
	}
	place := l.add(ir.Index, n, args...)
	if place.Type, place.Rank = base.Type, sections; base.Rank == 0 {
		place.Type = base.Type.Element()
	} else if !l.Fortran() {
		place.Rank += max(0, base.Rank-len(subscripts))
	}
	return operand{place: place}
}

func (l *lowerer) onDevice() bool { return l.region != nil }

// pointee returns the place that a pointer points at.
func (l *lowerer) pointee(pointer *ir.Value, n *syntax.Node) *ir.Value {
	o := l.index(pointer, []*ir.Value{l.number(0, n)}, n)
	if o.place == nil {
		return l.add(ir.Index, n, pointer, l.number(0, n))
	}
	return o.place
}

func (l *lowerer) address(o operand, n *syntax.Node) *ir.Value {
	if o.place == nil {
		return l.unknown(n, "the address of a temporary", o.value)
	}
	l.expose(o.place)
	v := l.add(ir.Address, n, o.place)
	v.Type = o.place.Type.WithStars(1)
	return v
}
