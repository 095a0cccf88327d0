package lower

import (
	"cmp"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/syntax"
)

var describe = sema.Describe

func (l *lowerer) arguments(nodes []*syntax.Node) []ir.Argument {
	args := make([]ir.Argument, 0, len(nodes))
	for _, n := range nodes {
		o := l.eval(n)
		arg := ir.Argument{Place: o.place, Node: n}
		if n.Is(syntax.Keyword) {
			arg.Keyword = n.Text
		}
		arg.Value = l.read(o, n)
		arg.Held = l.held(arg.Value)
		if o.place != nil && o.place != arg.Value {
			arg.Held = append(arg.Held, l.held(o.place)...)
		}
		args = append(args, arg)
	}
	return args
}

func valuesOf(args []ir.Argument) []*ir.Value {
	values := make([]*ir.Value, len(args))
	for i, arg := range args {
		values[i] = arg.Value
	}
	return values
}

// given returns all that a call is given: its object, its arguments and what their fields hold.
func given(call *ir.Invocation) []*ir.Value {
	var values []*ir.Value
	if call.Self != nil {
		values = append(values, call.Self)
	}
	values = append(values, valuesOf(call.Args)...)
	for _, arg := range call.Args {
		values = append(values, arg.Held...)
	}
	return values
}

// call tells apart what is written f(x): an element, a conversion, a construction, a method and a function.
func (l *lowerer) call(n *syntax.Node) operand {
	if l.Python() {
		if v := l.pythonCall(n); v != nil {
			return operand{value: v}
		}
	}
	callee := n.Callee()
	call := &ir.Invocation{Name: sema.Name(n), Node: n, Entry: model.Nothing, Discarded: n == l.statement}
	switch {
	case callee.Is(syntax.Member) && !isThis(callee.Kid(0)) && !l.isModule(callee.Kid(0)):
		return l.methodCall(call)
	case !callee.Is(syntax.Name, syntax.Member), l.isVariable(callee, n):
		return l.callValue(call, l.container(l.eval(callee), callee))
	case callee.Is(syntax.Name) && !l.Python() && l.IsType(callee):
		return operand{value: l.functionalCast(l.typeAt(callee), n)}
	case len(n.Args()) == 1 && l.isIndexType(callee):
		return operand{value: l.convert(l.value(n.Arg(0)), l.typeAt(callee), "cast", n)}
	}
	call.Entry = l.LookupCall(call.Name, len(n.Args()))
	if call.Entry.Is(model.ExpectsFailure) {
		return operand{value: l.unknown(n, "code that is meant to fail")}
	}
	call.Callees = l.candidates(callee.Text, l.scope.owner.class, len(n.Args()), false)
	if callee.Is(syntax.Member) && l.Python() {
		call.Callees = nil
	}
	if slices.ContainsFunc(call.Callees, func(fn *sema.Function) bool { return l.isOwnMethod(fn) }) {
		l.outer("this", "this", ir.Member, nil, n)
		l.lookup("this", n)
		call.Self = l.scope.owner.self
	}
	return l.invokeWritten(call, callee.Kids)
}

func (l *lowerer) isOwnMethod(fn *sema.Function) bool {
	lineage, _ := l.Lineage(l.scope.owner.class)
	isStatic := func(other *sema.Function) bool {
		return other.Class == fn.Class && slices.Contains(other.Attrs, "static")
	}
	return fn.Class != "" && l.Class(fn.Class) != nil && slices.Contains(lineage, fn.Class) &&
		!slices.ContainsFunc(l.Functions(fn.Name), isStatic)
}

// isModule reports whether the base of a Python attribute is a module: imported, or named like one by the model.
func (l *lowerer) isModule(n *syntax.Node) bool {
	for n.Is(syntax.Member) {
		n = n.Kid(0)
	}
	return l.Python() && n.Is(syntax.Name) && l.visible(n.Text) == nil &&
		(l.IsImported(n.Text) || len(l.Model.SignOf(syntax.Python, n.Text+".x")) > 0 ||
			!l.Tiled() && l.Definition(n) == nil && l.Model.HasNamespace(n.Text))
}

func (l *lowerer) isVariable(callee, call *syntax.Node) bool {
	name := callee.Text
	if callee.Is(syntax.Member) && l.Python() || call.Has(syntax.CallStmt) {
		return false
	}
	if place := l.visible(name); place != nil && callee.Is(syntax.Name) {
		return !l.Fortran() || place.Rank > 0 || l.subscripted[name] || place.Type == nil || place.Type.Name == "character"
	}
	if listed := l.Lookup(name); l.Python() || len(l.Functions(name)) > 0 ||
		name != syntax.BaseName(name) && listed.Known() && !listed.Guessed { // a global of that name is another's
		return false
	}
	s := cmp.Or(l.Field(l.scope.owner.class, name), l.hostAssociated(name), l.Global(name))
	return s != nil && (s.Rank > 0 || !l.Fortran()) || l.subscripted[name] && len(l.Lookup(name).Does) == 0 &&
		!l.Lookup(name).Is(model.AtomicRef) && name == syntax.BaseName(name)
}

// callValue lowers x(i) for a value x: a lambda, an object with an operator(), or an array.
func (l *lowerer) callValue(call *ir.Invocation, callee *ir.Value) operand {
	n := call.Node
	if lambda := callee.Unconverted(); lambda.Is(ir.Lambda) {
		call.Args = l.arguments(n.Args())
		return l.callClosure(lambda.Closure, call, true)
	}
	entry := callee.Type.API()
	if method := l.operatorOf(callee, "operator()", len(n.Args())); method != nil {
		return l.inlineOperator(method, callee, l.values(n.Args()), n)
	}
	if entry.Is(model.Least, model.Greatest) && entry.Returns.Operator != "" && len(n.Args()) == 2 { // a function object
		return operand{value: l.binary(entry.Returns.Operator, l.value(n.Arg(0)), l.value(n.Arg(1)), n)}
	}
	if !call.Discarded && (len(n.Args()) > 0 || entry.Is(model.Subscripted)) {
		return l.index(callee, l.values(n.Args()), n)
	}
	call.Self, call.Name = callee, cmp.Or(call.Name, "()")
	if len(n.Args()) == 0 && !call.Discarded { // as AMReX's containers give their data
		v := l.add(ir.View, n, callee)
		v.Call, call.Result = call, v
		return operand{value: v}
	}
	return l.invokeWritten(call, nil)
}

func (l *lowerer) functionalCast(t *sema.Type, n *syntax.Node) *ir.Value {
	args := l.arguments(n.Args())
	if len(args) == 1 && (t == nil || t.Generic || t.IsPointer() || t.Number().Kind != "" && t.Number().Lanes == 0) {
		return l.convert(args[0].Value, t, "cast", n)
	}
	if t == nil {
		return l.unknown(n, "an unknown type", valuesOf(args)...)
	}
	return l.construct(t, nil, args, n)
}

func (l *lowerer) methodCall(call *ir.Invocation) operand {
	n := call.Node
	callee, count := n.Callee(), len(n.Args())
	o := l.eval(callee.Kid(0))
	self := l.container(o, callee.Kid(0))
	if target := self.Unconverted(); callee.Has(syntax.Arrow) && target.Is(ir.Address) {
		self = target.Arg(0)
	}
	class := ""
	if t := cmp.Or(self.Type, o.place.TypeOrNil()); t != nil && !t.Generic {
		class = t.Name
	}
	call.Entry = l.methodEntry(call.Name, class, self, callee.Text, count)
	if l.Python() && l.onDevice() && l.LookupCall("."+callee.Text, 1).Returns.Operator == "convert" {
		call.Entry = l.LookupCall("."+callee.Text, 1) // further arguments say how to round, not where to copy
	}
	call.Callees = l.candidates(callee.Text, class, count, true)
	isField := (l.Field(class, callee.Text) != nil || call.Entry.Is(model.Subscripted)) && !n.Has(syntax.CallStmt)
	wasField := count > 0 && l.fields[fieldKey{cmp.Or(o.place, self).Unconverted(), callee.Text}] != nil
	if isField || len(call.Callees) == 0 && !call.Entry.Known() && !l.Python() &&
		(l.subscripted[callee.Text] || wasField || l.Fortran() && count > 0) && !n.Has(syntax.CallStmt) {
		field := l.field(cmp.Or(o.place, self), callee.Text, callee, nil)
		if callee.Has(syntax.Arrow) {
			field = l.fieldThrough(self, callee)
		}
		return l.callValue(call, l.container(operand{place: field}, callee))
	}
	if call.Self, call.Name = self, "."+callee.Text; len(call.Callees) > 0 && o.place != nil && !callee.Has(syntax.Arrow) {
		call.Self = o.place
	}
	return l.invokeWritten(call, callee.Kids[1:])
}

// methodEntry looks a method up under its object's type, then under what made the object, and then as it is written.
func (l *lowerer) methodEntry(written, class string, self *ir.Value, method string, count int) *model.Entry {
	general := l.LookupCall("."+method, count)
	owners := []string{class}
	if maker := self.Unconverted().Call; maker != nil {
		owners = append(owners, syntax.BaseName(maker.Name))
	}
	for _, owner := range owners {
		if owner == "" {
			continue
		}
		if entry := l.LookupCall(owner+"."+method, count); !entry.Equal(general) {
			return entry
		}
	}
	return l.LookupCall(written, count)
}

// candidates returns the functions in sight that a call with that many arguments may mean.
func (l *lowerer) candidates(name, class string, count int, isMethod bool) (all []*sema.Function) {
	lineage, _ := l.Lineage(class)
	var own []*sema.Function
	for _, fn := range l.Functions(name) {
		switch {
		case count < fn.Required || count > len(fn.Params):
		case class != "" && slices.Contains(lineage, fn.Class) && (isMethod || name == syntax.BaseName(name)):
			own = append(own, fn)
		case !isMethod && (fn.Class == "" || l.Class(fn.Class) == nil ||
			name != syntax.BaseName(name) && syntax.BaseName(name[:len(name)-len(fn.Name)-2]) == fn.Class):
			all = append(all, fn)
		}
	}
	if len(own) > 0 && name == syntax.BaseName(name) {
		return own
	}
	return append(all, own...)
}

func (l *lowerer) invokeWritten(call *ir.Invocation, templates []*syntax.Node) operand {
	for _, t := range templates {
		if call.Node.Callee().Is(syntax.Name, syntax.Member) && t != call.Node.Callee().Kid(0) || call.Node.Callee().Is(syntax.Name) {
			call.Templates = append(call.Templates, l.templateArgument(t))
		}
	}
	if call.Entry.Is(model.Describes) && l.Fortran() { // it may be given what is not allocated yet
		for _, n := range call.Node.Args() {
			o := l.eval(n)
			call.Args = append(call.Args, ir.Argument{Place: o.place, Value: l.container(o, n), Node: n})
		}
	} else {
		call.Args = l.arguments(call.Node.Args())
	}
	return l.invoke(call)
}

// invoke lowers a call whose arguments are evaluated. The model beats a body in sight, and that beats a guess,
// unless the guess is about the two sides of an object, which no summary tells.
func (l *lowerer) invoke(call *ir.Invocation) operand {
	l.fn.Calls = append(l.fn.Calls, call)
	if call.Entry.Is(model.BlocksByDefault) && call.Arg("stream") == nil {
		call.Entry = blocking(call.Entry)
	}
	if reference := l.atomicReference(call); reference != nil {
		return operand{value: reference}
	}
	if l.swapPointers(call) {
		return operand{value: call.Args[0].Value}
	}
	says := len(call.Entry.Does) > 0 || call.Entry.Returns != model.Result{} || call.Entry.Is(model.Describes)
	if callee := l.definition(call); callee != nil && (!says || call.Entry.Guessed && call.Entry.Effect(model.Map) == nil) {
		if l.mayInline(callee, call) {
			return l.inline(callee, call)
		}
		call.Entry = cmp.Or(l.summary(callee), call.Entry)
	}
	call.Entry = cmp.Or(l.inferredEntry(call), call.Entry)
	if o, isPure := l.pureResult(call); isPure {
		call.Result = o.value
		return o
	}
	call.Result = l.addCall(call)
	if len(call.Callees) > 0 {
		call.Result.Type = l.Resolve(call.Callees[0].Result)
	}
	l.describeResult(call)
	l.applyAll(call)
	l.runClosures(call)
	l.clobberOutputs(call)
	if call.Entry.Is(model.NoReturn) && call.Discarded && (!l.onDevice() || !call.Entry.Is(model.ReturnsOnDevice)) {
		l.unreachable = true
	}
	if call.Entry.Is(model.Asserts) && call.Discarded && len(call.Args) > 0 && !l.onDevice() {
		l.enter(l.hereIf(call.Args[0].Value, true, call.Node))
	}
	return operand{value: call.Result}
}

// swapPointers lowers the exchange of two local pointers in device code, and reports whether the call is one.
func (l *lowerer) swapPointers(call *ir.Invocation) bool {
	isOther := func(arg ir.Argument) bool {
		return !arg.Place.Is(ir.Var) || !arg.Place.Type.IsPointer() || l.isVisible(arg.Place.Variable)
	}
	if !call.Entry.Is(model.Swaps) || !l.onDevice() || len(call.Args) != 2 || slices.ContainsFunc(call.Args, isOther) {
		return false
	}
	l.define(call.Args[0].Place, call.Args[1].Value)
	l.define(call.Args[1].Place, call.Args[0].Value)
	return true
}

func (l *lowerer) addCall(call *ir.Invocation) *ir.Value {
	v := l.add(ir.Call, call.Node, given(call)...)
	v.Call, v.Text = call, call.Name
	return v
}

// clobberOutputs forgets the variables that a callee out of sight may assign: those whose address it is given, those
// that it is declared to take by reference, and those that hold nothing yet.
func (l *lowerer) clobberOutputs(call *ir.Invocation) {
	if call.Entry.Is(model.Describes) {
		return
	}
	for i, arg := range call.Args {
		place, isCopiedTo := arg.Place, false
		switch pointer := arg.Value.Unconverted(); {
		case pointer.Is(ir.Address):
			place = pointer.Arg(0)
			isCopiedTo = call.Entry.Effect(model.Copy) != nil && l.fieldsOf[place] == nil && !place.Type.API().Known()
		case isOutput(call, arg), isCleared(call, arg):
		case !place.Is(ir.Var) && (!place.Is(ir.Field) || len(call.Callees) == 0 || i >= len(call.Callees[0].Params)),
			call.Entry.Known() && len(call.Callees) == 0:
			continue
		case len(call.Callees) > 0 && i < len(call.Callees[0].Params):
			if !isOutParameter(call.Callees[0].Params[i]) {
				continue
			}
		case arg.Value != place || place.Variable.Storage != ir.Local:
			continue
		}
		isScalar := place.Rank == 0 && (isCopiedTo || arg.Value.Known || place.Type.IsPointer() || place.Type.Number().Kind != "" || place.Type.API().Is(model.Queue))
		if place.Is(ir.Var, ir.Field) && isScalar && l.current(place).ID < call.Result.ID && !call.Mentions(arg) {
			output := l.unknown(arg.Node, "assigned by a call", call.Result)
			output.Type, output.Name, output.Call = place.Type, nameOf(place), call
			l.define(place, output)
		}
	}
}

// isCleared reports whether an unknown procedure is given a variable or field that was just set to 0, or a flag with
// its default. It would be given the value itself, unless it is to fill the variable in.
func isCleared(call *ir.Invocation, arg ir.Argument) bool {
	zero := arg.Value.Unconverted()
	return arg.Place.Is(ir.Var, ir.Field) && zero.Is(ir.Const) && zero.Known && call.Discarded &&
		(zero.Int == 0 || arg.Place.Type.Number().Kind == model.Bool) &&
		!call.Entry.Known() && len(call.Callees) == 0 && !arg.Place.Type.IsPointer() &&
		(arg.Place.Is(ir.Field) || arg.Place.Variable.Symbol != nil && !arg.Place.Variable.Symbol.IsConstant())
}
