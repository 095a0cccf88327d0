package lower

import (
	"maps"
	"slices"
	"strconv"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/mem"
	"kb/patterns/internal/model"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/summary"
	"kb/patterns/internal/sym"
	"kb/patterns/internal/syntax"
)

// The limits of inlining, in nodes of syntax. Past them a call does what the callee's summary says.
const (
	maxInlined = 30000 // into one function
	// A text may have inlinedPerText, and inlinedPerNode for each of its own, so that its size bounds the memory.
	inlinedPerText  = 300_000
	inlinedPerNode  = 1
	maxDeviceCallee = 4000
	maxHostCallee   = 400
	maxCallDepth    = 6
	// maxCopies bounds how often one kernel or large callee is inlined in a text; smallCallee is not large.
	maxCopies   = 3
	smallCallee = 250
)

// definition returns the one definition that a call means, or nil.
func (l *lowerer) definition(call *ir.Invocation) (best *sema.Function) {
	bestScore := -1
	for _, fn := range call.Callees {
		if !fn.Defined {
			continue
		}
		score := 0
		for i, arg := range call.Args[:min(len(call.Args), len(fn.Params))] {
			if want, have := fn.Params[i].Type, arg.Value.Type; want != nil && have != nil &&
				(want.Name == have.Name || want.Name == have.Alias) {
				score++
			}
		}
		if score > bestScore {
			best, bestScore = fn, score
		} else if score == bestScore {
			best = nil
		}
	}
	return best
}

func (l *lowerer) mayInline(fn *sema.Function, call *ir.Invocation) bool {
	if fn.Node == nil {
		return false
	}
	size, depth, limit := fn.Node.Last-fn.Node.ID, 0, maxHostCallee
	for act := l.active; act != nil; act = act.caller {
		if depth++; act.node == fn.Node || depth > maxCallDepth {
			return false
		}
	}
	takesLambda := slices.ContainsFunc(call.Args, func(arg ir.Argument) bool { return arg.Value.Unconverted().Is(ir.Lambda) })
	if side := l.Side(fn); l.onDevice() && (side == "" || side == model.OnHost) && l.needsMarkedCallees(fn) {
		return false
	}
	if l.onDevice() || takesLambda || l.regionOf(fn.Node) != nil {
		limit = maxDeviceCallee
	}
	return size <= min(limit, l.budget, l.textBudget) && (size <= smallCallee || l.inlined[fn.Node] < maxCopies || takesLambda) &&
		(limit == maxDeviceCallee || l.staysSmall(fn, call))
}

// The limits of a host callee with all that is inlined into it, in values. One that shares no memory with its caller
// has little to tell that its summary does not.
const (
	maxHostValues     = 300
	maxUnsharedValues = 60
)

// staysSmall keeps chains of small host functions, such as tests that call tests, from multiplying.
func (l *lowerer) staysSmall(fn *sema.Function, call *ir.Invocation) bool {
	if fn.Node.Enclosing(syntax.Func) != nil { // it has no meaning apart from its host
		return true
	}
	alone := l.function(fn.Node)
	if alone == nil {
		return false
	}
	count := 0
	shares := call.Self != nil || !call.Discarded || slices.ContainsFunc(call.Args, func(arg ir.Argument) bool {
		return !arg.Value.Unconverted().Is(ir.Const) && (arg.Value.Rank > 0 || arg.Value.Type.Number().Kind == "")
	})
	for _, v := range alone.Values {
		if !v.OnDevice() {
			count++
		}
		shares = shares || v.Is(ir.Var) && v.Variable.Storage == ir.Global && !v.Variable.Symbol.IsConstant()
	}
	return count <= maxUnsharedValues || shares && count <= maxHostValues
}

// needsMarkedCallees is false where unmarked code is device code too: in SYCL and OpenMP, and where it says so itself.
func (l *lowerer) needsMarkedCallees(fn *sema.Function) bool {
	return l.regionOf(fn.Node) == nil && !l.Uses("sycl", "openmp") && !slices.Contains(fn.Attrs, "constexpr") &&
		!slices.ContainsFunc(fn.Attrs, func(attr string) bool { return attr[0] < 'a' })
}

func (p *program) summary(fn *sema.Function) *model.Entry {
	if fn.Node == nil {
		return fn.Summary
	}
	entry, done := p.summaries[fn.Node]
	if !done {
		if lowered := p.function(fn.Node); lowered != nil {
			entry = summary.Of(mem.New(sym.New(lowered)))
			p.summaries[fn.Node] = entry
		}
	}
	return entry
}

// activate runs lower as a call of a function or lambda, whose names resolve in a scope.
func (l *lowerer) activate(act *activation, parent *scope, call *syntax.Node, lower func()) operand {
	outer, guard := l.scope, l.guard
	act.caller, act.frame = l.active, &ir.Frame{Call: call, Callee: act.node, Caller: l.active.frame}
	l.active, l.scope = act, &scope{parent: parent, owner: act}
	act.top = l.scope
	l.budget -= act.node.Last - act.node.ID
	l.textBudget -= act.node.Last - act.node.ID
	atomicTarget := l.atomicTarget
	l.atomicTarget = nil
	lower()
	l.finishActivation(guard)
	l.active, l.scope, l.atomicTarget = act.caller, outer, atomicTarget
	switch {
	case act.returned != nil:
		return operand{place: act.returned}
	case act.result != nil:
		return operand{value: l.current(act.result)}
	}
	return operand{value: l.unknown(call, "no result")}
}

// finishActivation joins the ways out of the current function, which was entered under a guard.
func (l *lowerer) finishActivation(guard *ir.Guard) {
	act := l.active
	for _, label := range slices.Sorted(maps.Keys(act.labels)) {
		if target := act.labels[label]; target.block == nil { // the label lies below the paste
			act.exit.edges = append(act.exit.edges, target.edges...)
		}
	}
	if len(act.exit.edges) > 0 {
		l.jump(&act.exit)
		l.enterUnder(act.exit.edges, guard)
	}
}

// body lowers the initialisers and statements of a function or lambda, whose parameters are bound.
func (l *lowerer) body(n *syntax.Node) {
	if n.Is(syntax.Func) {
		for _, init := range n.Kid(4).Items() {
			s := l.Field(l.active.class, init.Text)
			l.initialise(l.member(init.Text, s, init), init.Kid(0))
		}
	}
	if n.Is(syntax.Lambda) && l.Python() {
		l.giveResult(l.value(n.Body().Kid(0)), n)
		return
	}
	l.note(n.Body(), operand{})
	l.statements(n.Body().Items())
	l.lowerUnusedClosures()
	if result := n.Attr("result").Kid(0); l.Fortran() && n.Is(syntax.Func) {
		if l.active.result = l.scope.places[n.Text]; result != nil {
			l.active.result = l.scope.places[result.Text]
		}
	}
	if !n.Body().Has(syntax.Unclosed) {
		l.endScopes(l.scope.parent, n.Body(), nil)
	}
}

func (a *activation) returnsReference() bool {
	return a.caller != nil && a.node.Is(syntax.Func) && a.node.DeclaredType().Has(syntax.Reference) && len(a.exit.edges) == 0
}

func (l *lowerer) giveResult(value *ir.Value, n *syntax.Node) *ir.Value {
	act := l.active
	if act.result == nil {
		act.result = l.newVariable("", ir.Local, nil, n)
		if act.node.Is(syntax.Func) {
			act.result.Type = l.typeAt(act.node.DeclaredType())
		}
	}
	value = l.assigned(act.result, value, n)
	l.define(act.result, value)
	return value
}

func (l *lowerer) inline(fn *sema.Function, call *ir.Invocation) operand {
	if call.Inlined = true; l.onDevice() || l.regionOf(fn.Node) == nil {
		l.inlined[fn.Node]++
	}
	act := &activation{node: fn.Node, class: fn.Class, self: call.Self}
	var parent *scope
	for around := l.active; around != nil; around = around.caller {
		if around.node == fn.Node.Enclosing(syntax.Func) {
			parent = around.top
		}
	}
	result := l.activate(act, parent, call.Node, func() {
		l.bindTemplates(fn, call)
		l.bindParams(fn.Params, call.Args)
		if r := l.region; r != nil && r.Node == fn.Node {
			if r.Params = l.paramsOf(fn.Params); l.Shader() {
				l.bindInputs(r.Params)
			}
		}
		l.body(fn.Node)
	})
	call.Result = result.value
	return result
}

func (l *lowerer) paramsOf(params []*sema.Symbol) (variables []*ir.Variable) {
	for _, s := range params {
		if place := l.scope.places[s.Name]; place.Is(ir.Var) {
			variables = append(variables, place.Variable)
		}
	}
	return variables
}

func (l *lowerer) templateArgument(n *syntax.Node) *sema.Type {
	if value, known := l.Constant(n); known {
		return &sema.Type{Name: strconv.FormatInt(value, 10)}
	}
	return l.typeAt(n)
}

// bindTemplates gives template parameters their arguments: written, those of the object's class, or deduced.
func (l *lowerer) bindTemplates(fn *sema.Function, call *ir.Invocation) {
	types := map[string]*sema.Type{}
	l.active.types = types
	bind := func(params []*syntax.Node, args []*sema.Type) {
		for i, param := range params[:min(len(params), len(args))] {
			if value, isValue := args[i].Int(); isValue && len(param.Vars()) > 0 {
				l.define(l.declare(describe(param.Vars()[0]), ir.Local), l.number(value, call.Node))
			} else if param.Is(syntax.Type) {
				types[param.Text] = args[i]
			}
		}
	}
	if class := fn.Node.Enclosing(syntax.Class); class != nil && call.Self.TypeOrNil() != nil {
		bind(sema.TemplateParameters(class), call.Self.Type.Args)
	}
	bind(sema.TemplateParameters(fn.Node), call.Templates)
	for i, param := range fn.Params[:min(len(fn.Params), len(call.Args))] {
		have := call.Args[i].Value.Type
		if call.Args[i].Value.Rank > 0 {
			have = have.WithStars(1)
		}
		if want := param.Type; want != nil && have != nil && types[want.Name] == nil && have.Stars >= want.Stars &&
			sema.IsTemplateParameter(want.Name, param.Var) {
			types[want.Name] = have.WithStars(-want.Stars)
		}
	}
}

func (l *lowerer) bindParams(params []*sema.Symbol, args []ir.Argument) {
	for i, s := range params {
		var arg ir.Argument
		if named := slices.IndexFunc(args, func(a ir.Argument) bool { return a.Keyword == s.Name }); named >= 0 && s.Name != "" {
			arg = args[named]
		} else if i < len(args) && args[i].Keyword == "" {
			arg = args[i]
		} else if fallback := s.Var.Init(); fallback != nil &&
			(l.active.frame.Called || !l.active.node.Is(syntax.Lambda) || l.Python()) { // a callee out of sight passes its own

			arg = ir.Argument{Value: l.value(fallback), Node: fallback}
		}
		l.active.frame.Params = append(l.active.frame.Params, ir.Binding{Symbol: s, Argument: arg})
		switch {
		case arg.Value == nil:
			l.declare(s, ir.Param)
		case s.Reference && arg.Place.Is(ir.Index) && s.Rank > 0 && arg.Place.Rank == 0: // an array from that element on
			l.scope.bind(s.Name, l.address(operand{place: arg.Place}, arg.Node))
		case s.Reference && arg.Place != nil && (!s.Has("const") || s.Type.Number().Kind == "" && !arg.Place.Is(ir.Index)):
			l.unread(arg.Place)
			l.scope.bind(s.Name, arg.Place)
		default:
			place := l.declare(s, ir.Param)
			l.define(place, l.assigned(place, arg.Value, arg.Node))
			l.copyFields(arg.Place, place)
		}
	}
}

// copyFields carries over the fields that were assigned since a struct got its value.
func (l *lowerer) copyFields(from, to *ir.Value) {
	if from == nil || l.current(from) == from {
		return
	}
	for _, field := range l.fieldsOf[from] {
		if l.histories[field] != nil && !field.Arrow {
			l.define(l.field(to, field.Text, field.Node, field.Type), l.current(field))
		}
	}
}

// operatorOf returns the operator that the class of a value defines in this text, or nil.
func (l *lowerer) operatorOf(self *ir.Value, name string, count int) *sema.Function {
	if t := self.Type; t == nil || t.Generic || t.IsPointer() || self.Rank > 0 || t.API().Known() || l.Class(t.Name) == nil {
		return nil
	}
	call := &ir.Invocation{Callees: l.candidates(name, self.Type.Name, count, true)}
	for _, fn := range call.Callees { // overloads differ in const only
		if fn.Defined && l.mayInline(fn, call) {
			return fn
		}
	}
	return nil
}

func (l *lowerer) inlineOperator(fn *sema.Function, self *ir.Value, values []*ir.Value, n *syntax.Node) operand {
	call := &ir.Invocation{Name: "." + fn.Name, Node: n, Entry: model.Nothing, Self: self, Callees: []*sema.Function{fn}}
	for i, value := range values {
		call.Args = append(call.Args, ir.Argument{Value: value, Node: n.Arg(i)})
	}
	l.fn.Calls = append(l.fn.Calls, call)
	return l.inline(fn, call)
}

// callSpecial inlines a constructor or destructor, and reports whether it did.
func (l *lowerer) callSpecial(t *sema.Type, name string, self *ir.Value, args []ir.Argument, n *syntax.Node) bool {
	call := &ir.Invocation{Name: name, Node: n, Entry: model.Nothing, Self: self, Args: args, Discarded: true}
	call.Callees = l.candidates(name, t.Name, len(args), true)
	fn := l.definition(call)
	if fn == nil || !l.mayInline(fn, call) {
		return false
	}
	l.inline(fn, call)
	return true
}
