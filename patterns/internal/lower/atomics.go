package lower

import (
	"cmp"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/syntax"
)

// atomicReference makes an atomic_ref the address of the element that it is given. It is nil for any other call.
func (l *lowerer) atomicReference(call *ir.Invocation) *ir.Value {
	if !call.Entry.Is(model.AtomicRef) || len(call.Args) != 1 {
		return nil
	}
	arg := call.Args[0]
	place := arg.Place
	if isPointer := arg.Value.Type.IsPointer() || arg.Value.Unconverted().Is(ir.Address); place == nil || isPointer {
		place = l.pointee(arg.Value, arg.Node)
	} else {
		l.unread(place)
	}
	call.Result = l.address(operand{place: place}, call.Node)
	call.Result.Call = call
	return call.Result
}

// atomicPlace returns the place that an operand reaches atomically, or nil: the target of an atomic_ref, an atomic
// object or reducer, or an element of an atomic view.
func (l *lowerer) atomicPlace(o operand) *ir.Value {
	if !l.onDevice() {
		return nil
	}
	held := o.value
	if o.place.Is(ir.Var) && o.place.Rank == 0 && l.histories[o.place] != nil {
		held = l.current(o.place)
	}
	if held = held.Unconverted(); held.Is(ir.Address) && held.Entry().Is(model.AtomicRef) {
		return held.Arg(0)
	}
	if o.place.TypeOrNil().API().Is(model.AtomicType) && o.place.Rank == 0 {
		return o.place
	}
	view := o.place.Arg(0)
	if o.place.Is(ir.Index) && (view.Type.Find(isAtomicType) != nil || isAtomicType(view.Unconverted().Entry())) {
		return o.place
	}
	return nil
}

func isAtomicType(e *model.Entry) bool { return e.Is(model.AtomicType) }

// atomically adds an atomic access that is written as an operator. The value is nil for a read.
func (l *lowerer) atomically(place *ir.Value, operator string, value *ir.Value, n *syntax.Node) *ir.Value {
	l.expose(place)
	v := l.effect(ir.Atomic, n, &ir.Effect{To: place, Value: value, How: operator}, place, value)
	v.Text, v.Type = operator, place.Type
	return v
}

// isOutput reports whether the model says that a collective assigns an argument, or may assign one that holds nothing.
func isOutput(call *ir.Invocation, arg ir.Argument) bool {
	output := call.Argument("output").Node
	isTotal := output != nil && len(call.Args) > 2 && call.Args[len(call.Args)-1].Node == arg.Node && // a scan's last
		arg.Value.Unconverted().Known
	return call.Entry.Effect(model.Collective, model.Atomic) != nil && arg.Place.Is(ir.Var) &&
		(output == arg.Node || isTotal || arg.Value == arg.Place && arg.Place.Variable.Storage == ir.Local)
}

// describeOrder gives an atomic or a fence the order and the scope that the call's arguments select, or its object's
// type, or else its entry.
func (l *lowerer) describeOrder(call *ir.Invocation, effect *ir.Effect) {
	effect.Order, effect.Scope = cmp.Or(effect.Order, call.Entry.Order), cmp.Or(call.Entry.Scope, effect.Scope)
	var selectors []*model.Entry
	types := call.Templates
	if self := call.Self; self != nil {
		if types = nil; self.Type != nil {
			types = self.Type.Args
		}
		if made := self.Unconverted().Call; made != nil {
			types = slices.Concat(types, made.Templates)
		}
	}
	for _, t := range types {
		selectors = append(selectors, t.API())
	}
	for _, arg := range slices.Backward(call.Args) { // of two orders, the first is that of success
		if v := arg.Value.Unconverted(); v.Is(ir.Var) {
			selectors = append(selectors, v.Entry())
		} else if n := withoutKeyword(arg.Node); n.Is(syntax.String) {
			selectors = append(selectors, l.Lookup(n.Text))
		}
	}
	for _, selector := range selectors {
		effect.Order, effect.Scope = cmp.Or(selector.Order, effect.Order), cmp.Or(selector.Scope, effect.Scope)
	}
}

// isVolatile reports whether code reaches a place, written as n, through a volatile variable, field or cast.
func (l *lowerer) isVolatile(place *ir.Value, n *syntax.Node) bool {
	for n.Is(syntax.Index, syntax.Member, syntax.Unary, syntax.Binary, syntax.Assign) {
		n = n.Kid(0)
	}
	if n.Is(syntax.Name) {
		if named := l.visible(n.Text); named.Is(ir.Var) && named.Variable.Symbol.Has("volatile") {
			return true
		}
	}
	for ; place.Is(ir.Index, ir.Field, ir.Convert, ir.Binary); place = place.Arg(0) {
		if owner := place.Arg(0).TypeOrNil(); place.Is(ir.Field) && owner != nil &&
			l.Field(owner.Name, place.Text).Has("volatile") {
			return true
		}
		if place.Node.Is(syntax.Cast) && place.Node.Kid(0).Has(syntax.Volatile) {
			return true
		}
	}
	return n.Is(syntax.Cast) && n.Kid(0).Has(syntax.Volatile) || place.Is(ir.Var) && place.Variable.Symbol.Has("volatile")
}
