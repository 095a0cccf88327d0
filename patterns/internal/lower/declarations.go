package lower

import (
	"cmp"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/syntax"
)

func (l *lowerer) declaration(decl *syntax.Node) {
	for _, v := range decl.Vars() {
		l.variable(v)
	}
}

func (l *lowerer) variable(v *syntax.Node) {
	s, init := sema.Describe(v), v.Init()
	if names := v.Bindings(); len(names) > 0 {
		l.unpack(names, l.value(init), true)
		return
	}
	if s.Reference && init != nil {
		if init.Is(syntax.InitList) && len(init.Kids) == 1 {
			init = init.Kid(0)
		}
		l.bindReference(s, l.eval(init), init, ir.Local)
		return
	}
	place := l.scope.places[v.Text]
	if place == nil && l.Fortran() {
		place = l.scope.owner.top.places[v.Text]
	}
	switch {
	case place != nil && l.Fortran():
		l.refine(place, v)
		return
	case place == nil: // and not declared again by another branch of an #if
		storage := ir.Local
		if s.Has("static", "save", "extern") && l.SpaceOf(s) != model.Shared {
			storage = ir.Global
		}
		if place = l.declare(s, storage); storage == ir.Local {
			l.scope.variables = append(l.scope.variables, place.Variable)
		}
		l.dimension(place, v)
	}
	if !s.Has("static") || s.IsConstant() || !init.Is(syntax.Literal) { // else a later call finds what the last one left
		l.initialise(place, init)
	}
	l.note(v, operand{place: place})
}

// bindReference makes a name mean a place. One that is given a mere value is a variable like any other.
func (l *lowerer) bindReference(s *sema.Symbol, to operand, n *syntax.Node, storage ir.Storage) {
	if to.place != nil {
		l.scope.bind(s.Name, to.place)
		return
	}
	place := l.declare(s, storage)
	l.define(place, l.assigned(place, to.value, n))
}

// refine takes in a Fortran declaration of a dummy argument, or a further one of a variable.
func (l *lowerer) refine(place *ir.Value, v *syntax.Node) {
	if !place.Is(ir.Var) || place.Variable.Name != v.Text || place.Frame != l.active.frame {
		return // bound to the caller's variable
	}
	if s := place.Variable.Symbol; s != nil && place.Variable.Storage != ir.Param {
		s.Add(v)
		place.Type, place.Rank, place.Variable.Space = l.typeOf(s), s.Rank, l.SpaceOf(s)
	}
	l.dimension(place, v)
}

// dimension evaluates the extents of an array, and shows rules the declaration of all that is no plain scalar.
func (l *lowerer) dimension(place *ir.Value, v *syntax.Node) {
	dims := v.Dims()
	if len(dims) == 0 {
		dims = v.Attr("dimension").Items()
	}
	var given []*ir.Value
	for _, dim := range dims {
		extent := l.extent(dim)
		if place.Variable.Dims = append(place.Variable.Dims, extent); extent != nil {
			given = append(given, extent)
		}
	}
	isScalar := place.Type == nil || place.Type.IsPointer() || place.Type.Number().Kind != ""
	if place.Variable.Storage != ir.Param && (place.Rank > 0 || !isScalar || place.Variable.Space != "") {
		l.add(ir.Declare, v, given...).Variable = place.Variable
	}
}

func (l *lowerer) extent(dim *syntax.Node) *ir.Value {
	switch {
	case dim.Is(syntax.Empty, syntax.Other), dim.Is(syntax.Range) && (dim.Kid(1) == nil || dim.Kid(1).Is(syntax.Other)):
		return nil
	case dim.Is(syntax.Range):
		return l.binary("+", l.binary("-", l.value(dim.Kid(1)), l.value(dim.Kid(0)), dim), l.number(1, dim), dim)
	}
	return l.value(dim)
}

func (l *lowerer) initialise(place *ir.Value, init *syntax.Node) {
	t, isList := place.Type, init.Is(syntax.InitList)
	isScalar := t.IsPointer() || t.Number().Kind != "" && t.Number().Lanes == 0 || t != nil && t.Generic
	switch {
	case place.Rank > 0:
		if init != nil {
			l.add(ir.Store, init, place, l.value(init))
		}
	case isList && len(init.Kids) == 1 && (isScalar || t == nil):
		l.assign(place, l.value(init.Kid(0)), init.Parent, "")
	case isList && len(init.Kids) == 0 && isScalar:
		l.assign(place, l.number(0, init), init.Parent, "")
	case t != nil && !isScalar && (isList || init == nil):
		l.construct(t, place, l.arguments(init.Items()), place.Node)
	case isContainer(t): // it copies its source
		l.construct(t, place, l.arguments([]*syntax.Node{init}), place.Node)
	case init != nil:
		l.assign(place, l.value(init), init.Parent, "")
	}
}

// construct makes an object, in a variable or without one, and returns it.
func (l *lowerer) construct(t *sema.Type, place *ir.Value, args []ir.Argument, n *syntax.Node) *ir.Value {
	call := &ir.Invocation{Name: t.Name, Node: n, Entry: l.LookupCall(t.Name, len(args)), Args: args, Templates: t.Args}
	l.fn.Calls = append(l.fn.Calls, call)
	if reference := l.atomicReference(call); reference != nil {
		if place != nil {
			l.define(place, reference)
		}
		return reference
	}
	class := l.Class(t.Name)
	if class == nil && !call.Entry.Known() {
		call.Entry = cmp.Or(inferredContainer(call), call.Entry)
	}
	isCopy := len(args) == 1 && args[0].Value.Type != nil && args[0].Value.Type.Name == t.Name
	owns := call.Entry.Effect(model.Alloc) != nil
	switch {
	case isCopy && (!owns || call.Entry.Is(model.Subscripted)):
		call.Result = args[0].Value
	case place != nil && (len(args) == 0 || owns || class != nil && !call.Entry.Known()):
		call.Result = place
	default:
		call.Result = l.add(ir.Aggregate, n, valuesOf(args)...)
		call.Result.Type, call.Result.Call = t, call
	}
	if call.Self = call.Result; !isCopy || call.Result == place {
		l.fill(call, t, class)
	}
	if place != nil && call.Result != place {
		l.define(place, l.assigned(place, call.Result, n))
	}
	return call.Result
}

// fill does what the constructor does: what the model says, what its body says, or the filling of its fields in order.
func (l *lowerer) fill(call *ir.Invocation, t *sema.Type, class *sema.Class) {
	fields := call.Entry.Fields
	switch {
	case call.Entry.Known() && (class == nil || !call.Entry.Guessed):
		l.addCall(call)
		l.applyAll(call)
	case class != nil && l.callSpecial(t, syntax.BaseName(t.Name), call.Self, call.Args, call.Node):
	case class != nil && len(l.Functions(t.Name)) == 0:
		for _, s := range class.Fields[:min(len(class.Fields), len(call.Args))] {
			fields = append(fields, s.Name)
		}
	case len(call.Args) > 0:
		l.addCall(call)
	}
	for i, name := range fields {
		if i < len(call.Args) {
			l.define(l.field(call.Self, cmp.Or(call.Args[i].Keyword, name), call.Node, nil), call.Args[i].Value)
		} else { // as in dim3
			l.define(l.field(call.Self, name, call.Node, nil), l.number(1, call.Node))
		}
	}
	l.runClosures(call)
}

// unpack gives the names of a tuple pattern their parts of a value.
func (l *lowerer) unpack(targets []*syntax.Node, value *ir.Value, declares bool) {
	for i, target := range targets {
		part := value.Unconverted().Arg(i)
		if !value.Unconverted().Is(ir.Aggregate) || len(value.Unconverted().Args) != len(targets) {
			part = l.add(ir.Index, target, value, l.number(int64(i), target))
		}
		if declares {
			l.scope.bind(target.Text, l.newVariable(target.Text, ir.Local, nil, target))
		}
		l.assignTo(target, part, target)
	}
}

// Bound implements sema.Templates.
func (l *lowerer) Bound(name string) *sema.Type { return l.scope.owner.types[name] }

// Constant implements sema.Templates. It adds no instruction.
func (l *lowerer) Constant(n *syntax.Node) (int64, bool) {
	switch {
	case n.Is(syntax.Literal):
		return parseInteger(n.Text)
	case n.Is(syntax.Name, syntax.Type) && len(n.Kids) == 0:
		if l.visible(n.Text) == nil && l.Global(n.Text) == nil && l.Field(l.scope.owner.class, n.Text) == nil {
			return 0, false
		}
		if place := l.resolve(n.Text, n); place != beingDeclared {
			return l.current(place).Constant()
		}
	case n.Is(syntax.Binary):
		x, xKnown := l.Constant(n.Kid(0))
		y, yKnown := l.Constant(n.Kid(1))
		value, folded := ir.Fold(n.Text, x, y)
		return value, xKnown && yKnown && folded
	case n.Is(syntax.Unary):
		x, known := l.Constant(n.Kid(0))
		value, folded := ir.FoldUnary(n.Text, x)
		return value, known && folded
	case n.Is(syntax.InitList) && len(n.Kids) == 1:
		return l.Constant(n.Kid(0))
	case n.Is(syntax.Cast):
		return l.Constant(n.Kid(1))
	}
	return 0, false
}

func (l *lowerer) constantAt(n *syntax.Node) *ir.Value {
	if value, known := l.Constant(n); known {
		return l.number(value, n)
	}
	return nil
}

func (l *lowerer) typeAt(n *syntax.Node) *sema.Type {
	if n.Is(syntax.Type) && n.Text == "decltype" {
		return l.quietPlace(n.Kid(0)).TypeOrNil()
	}
	return l.TypeAt(n, l)
}
