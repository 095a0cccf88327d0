package lower

import (
	"cmp"
	"strings"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/syntax"
)

// value lowers an expression and reads it. A missing one is unknown.
func (l *lowerer) value(n *syntax.Node) *ir.Value { return l.read(l.eval(n), n) }

// optional is value for a part that may be left out.
func (l *lowerer) optional(n *syntax.Node) *ir.Value {
	if n == nil || n.Is(syntax.Empty) {
		return nil
	}
	return l.value(n)
}

// elements is value where a Fortran array stands for all its elements.
func (l *lowerer) elements(n *syntax.Node) *ir.Value {
	v := l.value(n)
	if v.Rank == 0 || !l.Fortran() || !v.Is(ir.Var, ir.Field, ir.Index) {
		return v
	}
	load := l.add(ir.Load, n, v)
	load.Type = v.Type
	return load
}

func (l *lowerer) values(nodes []*syntax.Node) []*ir.Value {
	values := make([]*ir.Value, len(nodes))
	for i, n := range nodes {
		values[i] = l.value(n)
	}
	return values
}

// eval lowers an expression without reading the place that it may name.
func (l *lowerer) eval(n *syntax.Node) operand {
	o := l.operand(n)
	l.note(n, o)
	return o
}

func (l *lowerer) operand(n *syntax.Node) operand {
	if n == nil {
		return operand{value: l.unknown(nil, "missing")}
	}
	if l.atomicTarget != nil && syntax.Equal(n, l.atomicTarget) {
		return operand{value: l.atomicRead(n)}
	}
	switch n.Kind {
	case syntax.Name:
		return l.name(n)
	case syntax.Member:
		return l.memberAccess(n)
	case syntax.Index:
		return l.subscript(n)
	case syntax.Call:
		o := l.call(n)
		if last := len(l.fn.Calls) - 1; last >= 0 && l.fn.Calls[last].Node == n && !l.onDevice() &&
			l.fn.Calls[last].Entry.Is(model.LaunchesHandle) {
			l.launchHandle(l.fn.Calls[last])
		}
		return o
	case syntax.Unary:
		return l.unaryOperator(n)
	case syntax.Keyword:
		return l.eval(n.Kid(0))
	case syntax.Cast:
		if n.Text == "reinterpret_cast" && n.Kid(0).Has(syntax.Reference) && l.onDevice() { // the same memory
			pointer := l.address(l.eval(n.Kid(1)), n)
			if array := pointer.Arg(0); pointer.Is(ir.Address) && array.Rank > 0 {
				pointer = array
			}
			return operand{place: l.pointee(l.convert(pointer, l.typeAt(n.Kid(0)).WithStars(1), "cast", n), n)}
		}
	}
	return operand{value: l.compute(n)}
}

func (l *lowerer) compute(n *syntax.Node) *ir.Value {
	switch n.Kind {
	case syntax.Literal, syntax.String:
		return l.literal(n)
	case syntax.Binary:
		return l.binaryOperator(n)
	case syntax.Assign:
		return l.assignment(n)
	case syntax.Ternary:
		return l.ternary(n)
	case syntax.Cast:
		return l.convert(l.value(n.Kid(1)), l.typeAt(n.Kid(0)), "cast", n)
	case syntax.Sizeof:
		return l.sizeOf(n.Kid(0), n)
	case syntax.Range:
		return l.section(n)
	case syntax.InitList, syntax.List:
		return l.add(ir.Aggregate, n, l.values(n.Kids)...)
	case syntax.Lambda:
		return l.lambda(n)
	case syntax.Launch:
		return l.chevrons(n)
	case syntax.New:
		return l.newExpression(n)
	case syntax.Delete:
		return l.deleteExpression(n)
	case syntax.Type:
		v := l.unknown(n, "a type")
		v.Type = l.typeAt(n)
		return v
	case syntax.Other:
		return l.unknown(n, n.Text, l.values(n.Kids)...)
	case syntax.Empty:
	default:
		l.lowerStatement(n)
	}
	return l.unknown(n, "no expression")
}

func (l *lowerer) name(n *syntax.Node) operand {
	if self := l.scope.owner.self; n.Text == "this" && self != nil {
		return operand{value: l.address(operand{place: self}, n)}
	} else if n.Text == "this" {
		l.outer("this", "this", ir.Member, nil, n)
	}
	if l.Python() && !l.Tiled() {
		if constant := l.moduleValue(n); constant != nil {
			return operand{value: constant}
		}
	}
	place := l.lookup(n.Text, n)
	if entry := place.Entry(); isIndexOrExtent(entry) {
		if l.Shader() && l.onDevice() {
			return operand{value: l.input(entry, place.Type, n)}
		}
		if v := l.builtin(entry.Returns, dimensionOf(n.Text), n); v != nil {
			return operand{value: v}
		}
	}
	if place.Is(ir.Var) && place.Type == nil && len(n.Kids) > 0 { // a template that is named but not called
		place.Type = l.typeAt(n)
	}
	return operand{place: place}
}

func (l *lowerer) subscript(n *syntax.Node) operand {
	base := l.container(l.eval(n.Kid(0)), n.Kid(0))
	if l.Tiled() && l.onDevice() && isBroadcast(n) {
		return operand{value: l.reshaped(base, n)}
	}
	subscripts := l.values(n.Args())
	if method := l.operatorOf(base, "operator[]", len(subscripts)); method != nil {
		return l.inlineOperator(method, base, subscripts, n)
	}
	return l.index(base, subscripts, n)
}

// reshaped returns a tile with other dimensions. Its elements, and so its name and type, stay.
func (l *lowerer) reshaped(tile *ir.Value, n *syntax.Node) *ir.Value {
	v := l.convert(tile, tile.Type, "", n)
	v.Name = tile.Name
	return v
}

// isBroadcast is true for x[:, None].
func isBroadcast(n *syntax.Node) bool {
	for _, subscript := range n.Args() {
		if subscript.Text != "none" && (!subscript.Is(syntax.Range) || subscript.Kid(0) != nil || subscript.Kid(1) != nil) {
			return false
		}
	}
	return true
}

// section gives every language's range an inclusive end.
func (l *lowerer) section(n *syntax.Node) *ir.Value {
	from, to, step := l.optional(n.Kid(0)), l.optional(n.Kid(1)), l.optional(n.Kid(2))
	if to != nil && !l.Fortran() {
		if from != nil && !l.Python() { // a C data clause gives a length
			to = l.binary("+", from, to, n)
		}
		to = l.binary("-", to, l.number(1, n), n)
	}
	return l.add(ir.Section, n, from, to, step)
}

func (l *lowerer) unaryOperator(n *syntax.Node) operand {
	inner := n.Kid(0)
	switch n.Text {
	case "*":
		if self := l.scope.owner.self; self != nil && isThis(inner) {
			return operand{place: self}
		}
		return operand{place: l.pointee(l.container(l.eval(inner), inner), n)}
	case "&":
		return operand{value: l.address(l.eval(inner), n)}
	case "+":
		return l.eval(inner)
	case "++", "--":
		before, after := l.update(inner, n.Text[:1], l.number(1, n), n)
		if n.Has(syntax.Postfix) {
			return operand{value: before}
		}
		return operand{value: after}
	}
	return operand{value: l.unary(n.Text, l.elements(inner), n)}
}

func (l *lowerer) binaryOperator(n *syntax.Node) *ir.Value {
	left := l.elements(n.Kid(0))
	var right *ir.Value
	switch operator := n.Text; operator {
	case ",":
		return l.value(n.Kid(1))
	case "&&", "||":
		if left.Known && (left.Int != 0) == (operator == "||") {
			return left
		}
		l.under(left, operator == "&&", n, func() { right = l.elements(n.Kid(1)) })
		return l.binary(operator, left, right, n)
	case "//":
		if l.Python() {
			return l.binary("/", left, l.value(n.Kid(1)), n)
		}
	}
	right = l.elements(n.Kid(1))
	if v := l.tensorOperator(left, right, n); v != nil {
		return v
	}
	v := l.binary(n.Text, left, right, n)
	if l.Python() && n.Text == "/" {
		v.Type, v.Known = l.Named("float"), false
	}
	return v
}

func (l *lowerer) ternary(n *syntax.Node) *ir.Value {
	cond := l.value(n.Kid(0))
	if cond.Known && cond.Int != 0 {
		return l.value(n.Kid(1))
	} else if cond.Known {
		return l.value(n.Kid(2))
	}
	var then, otherwise *ir.Value
	l.under(cond, true, n, func() { then = l.value(n.Kid(1)) })
	l.under(cond, false, n, func() { otherwise = l.value(n.Kid(2)) })
	return l.choose(cond, then, otherwise, n)
}

func (l *lowerer) assignment(n *syntax.Node) *ir.Value {
	target := n.Kid(0)
	if l.atomicTarget != nil && syntax.Equal(target, l.atomicTarget) {
		return l.atomicWrite(target, strings.TrimSuffix(n.Text, "="), l.value(n.Kid(1)), n)
	}
	switch n.Text {
	case "=>":
		value := l.value(n.Kid(1))
		if place := l.eval(target).place; place.Is(ir.Var, ir.Field) {
			if value.Is(ir.Call) && value.Name == "" { // a function's result has no other name
				value.Name = nameOf(place)
			}
			l.rebind(place, value)
		}
		return value
	case "=":
		if l.Python() && l.onDevice() && !l.Tiled() {
			if array := l.deviceAssignment(n); array != nil {
				return array
			}
		}
		return l.assignTo(target, l.elements(n.Kid(1)), n)
	}
	_, after := l.update(target, strings.TrimSuffix(n.Text, "="), l.elements(n.Kid(1)), n)
	return after
}

// update lowers "target operator= by", and returns the values before and after.
func (l *lowerer) update(target *syntax.Node, operator string, by *ir.Value, n *syntax.Node) (before, after *ir.Value) {
	if l.atomicTarget != nil && syntax.Equal(target, l.atomicTarget) {
		v := l.atomicWrite(target, operator, by, n)
		return v, v
	}
	if operator == "//" {
		operator = "/"
	}
	o := l.eval(target)
	if place := l.atomicPlace(o); place != nil {
		v := l.atomically(place, operator, by, n)
		return v, v
	}
	before = l.read(o, target)
	if after = l.binary(operator, before, by, n); o.place != nil {
		after = l.assign(o.place, after, n, operator)
	}
	return before, after
}

// sizeOf does not evaluate its operand.
func (l *lowerer) sizeOf(of, n *syntax.Node) *ir.Value {
	var operand *ir.Value
	isVariable := of.Is(syntax.Name, syntax.Type) && (l.visible(of.Text) != nil || l.Global(of.Text) != nil ||
		l.Field(l.scope.owner.class, of.Text) != nil)
	if isVariable {
		operand = l.resolve(of.Text, of)
	} else if of != nil && !of.Is(syntax.Name, syntax.Type) {
		block, count := l.block, len(l.block.Instrs)
		o := l.eval(of)
		if operand = o.place; operand == nil {
			operand = o.value
		}
		if l.block == block {
			block.Instrs = block.Instrs[:count]
		}
	}
	v := l.add(ir.Sizeof, n)
	if v.Type = l.Named("size_t"); operand == nil {
		v.Measured = l.typeAt(of)
	} else if v.Args = []*ir.Value{operand}; operand.Rank == 0 {
		v.Measured = cmp.Or(operand.Type, l.current(operand).Type)
	}
	v.Int, v.Known = int64(v.Measured.Bytes()), v.Measured.Bytes() > 0
	return v
}

func (l *lowerer) newExpression(n *syntax.Node) *ir.Value {
	t, placement := l.typeAt(n.Kid(0)), l.values(n.Kid(1).Items())
	count, args := l.optional(n.Kid(2)), l.values(n.Kid(3).Items())
	if len(placement) > 0 && !strings.Contains(n.Kid(1).Source(), "nothrow") {
		made := l.convert(placement[0], t.WithStars(1), "cast", n)
		if l.onDevice() && count == nil {
			l.assign(l.pointee(made, n), l.unknown(n, "a new object", args...), n, "")
		}
		return made
	}
	effect := &ir.Effect{Count: count, Space: model.Host, How: "new", Unset: n.Kid(3) == nil && t.Number().Kind != ""}
	if l.onDevice() {
		effect.Space = model.Device
	} else if t != nil && l.Class(t.Name) != nil && len(l.Functions("operatornew")) > 0 { // mostly to get managed memory
		effect.Space = ""
	}
	v := l.effect(ir.Alloc, n, effect, args...)
	v.Type = t.WithStars(1)
	return v
}

func (l *lowerer) deleteExpression(n *syntax.Node) *ir.Value {
	o := l.eval(n.Kid(0))
	pointer := l.read(o, n.Kid(0))
	return l.effect(ir.Free, n, &ir.Effect{To: pointer, Home: o.place, Space: model.Host, How: "new"}, pointer)
}
