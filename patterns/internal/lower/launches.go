package lower

import (
	"cmp"
	"slices"
	"strings"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/syntax"
)

// chevrons lowers kernel<<<grid, block, bytes, stream>>>(…), Triton's kernel[grid](…) and Numba's
// kernel[grid, block, stream, bytes](…).
func (l *lowerer) chevrons(n *syntax.Node) *ir.Value {
	config := l.arguments(n.Kid(1).Items())
	config = append(config, make([]ir.Argument, 4)...)
	if l.Python() {
		config[2], config[3] = config[3], config[2]
	}
	effect := &ir.Effect{Bytes: config[2].Value, On: config[3].Value, Timing: model.Queued}
	call := &ir.Invocation{Name: sema.Name(n), Node: n, Entry: model.Nothing, Discarded: true}
	call.Args = l.arguments(n.Args())
	l.fn.Calls = append(l.fn.Calls, call)
	effect.Grid, effect.Block = l.shape(config[0], call), l.shape(config[1], call)
	return l.launchKernel(call, n.Callee(), effect)
}

// shape returns the three extents of a grid or block. One that is unknown is nil.
func (l *lowerer) shape(arg ir.Argument, call *ir.Invocation) (extents [3]*ir.Value) {
	v := arg.Value.Unconverted()
	if v.Is(ir.Lambda) { // Triton's grid is a function of the launch's arguments
		meta := l.add(ir.Aggregate, call.Node)
		for _, named := range call.Args {
			l.define(l.field(meta, named.Keyword, call.Node, nil), named.Value)
		}
		args := []ir.Argument{{Value: meta, Node: call.Node}}
		result := l.callClosure(v.Closure, &ir.Invocation{Node: call.Node, Args: args}, true)
		arg = ir.Argument{Value: l.read(result, call.Node)}
		v = arg.Value.Unconverted()
	}
	switch {
	case v == nil, v.Text == "none":
	case l.Python() && v != arg.Value: // the conversion makes it a whole number
		extents = [3]*ir.Value{arg.Value, l.number(1, call.Node), l.number(1, call.Node)}
	case len(arg.Value.Type.API().Fields) > 0 && v.Type.Number().Kind == "" || l.fields[fieldKey{v, "x"}] != nil:
		for dim, name := range []string{"x", "y", "z"} {
			extents[dim] = l.current(l.field(cmp.Or(arg.Place, v), name, call.Node, l.Named("unsigned int")))
		}
	case v.Is(ir.Aggregate) || v.Is(ir.Call) && len(v.Entry().Fields) > 0:
		for dim := range extents {
			extents[dim] = cmp.Or(v.Arg(dim), l.number(1, call.Node))
		}
	case v.Type.Number().Kind != "" || v.Is(ir.Binary) || v.Known:
		extents = [3]*ir.Value{v, l.number(1, call.Node), l.number(1, call.Node)}
	default:
		extents[0] = v
	}
	return extents
}

// launchKernel adds a Launch, and after it the kernel's body where that is in sight.
func (l *lowerer) launchKernel(call *ir.Invocation, kernel *syntax.Node, effect *ir.Effect) *ir.Value {
	if kernel = l.kernelNamedBy(kernel); kernel.Is(syntax.Name) {
		positional := slices.IndexFunc(call.Args, func(arg ir.Argument) bool { return arg.Keyword != "" })
		if call.Callees = l.candidates(kernel.Text, "", len(call.Args), false); positional >= 0 {
			call.Callees = l.Functions(kernel.Text)
		}
		call.Templates = nil
		for _, t := range kernel.Kids {
			call.Templates = append(call.Templates, l.templateArgument(t))
		}
	}
	launch := l.effect(ir.Launch, call.Node, effect, given(call)...)
	launch.Call, call.Result = call, launch
	fn := l.definition(call)
	switch {
	case fn == nil:
	case !l.onDevice() && fn.Node != nil && l.regionOf(fn.Node) != nil && l.mayInline(fn, call):
		region := l.regionOf(fn.Node)
		region.Kind = ir.Kernel
		l.parallel(region, launch, func() { l.inline(fn, call) })
		call.Result = launch
	default:
		call.Entry = cmp.Or(l.summary(fn), call.Entry)
	}
	return launch
}

// bare returns an expression without the casts and the & around it.
func bare(n *syntax.Node) *syntax.Node {
	for n.Is(syntax.Cast, syntax.Unary) {
		n = n.Kid(len(n.Kids) - 1)
	}
	return n
}

// initialiser returns what the local variable that an expression names is declared with, or nil.
func (l *lowerer) initialiser(n *syntax.Node) *syntax.Node {
	if n = bare(n); n.Is(syntax.Name) {
		if place := l.visible(n.Text); place.Is(ir.Var) && place.Variable.Storage == ir.Local && place.Variable.Symbol != nil {
			return place.Variable.Symbol.Var.Init()
		}
	}
	return nil
}

// kernelNamedBy sees through a variable that still holds the kernel which it was declared with.
func (l *lowerer) kernelNamedBy(n *syntax.Node) *syntax.Node {
	if first := bare(l.initialiser(n)); first.Is(syntax.Name) {
		isFirst := func(v *ir.Value) bool { return v.Is(ir.Var) && v.Variable.Name == first.Text }
		if held := l.current(l.visible(bare(n).Text)).Unconverted(); isFirst(held) || held.Is(ir.Address) && isFirst(held.Arg(0)) {
			return first
		}
	}
	return bare(n)
}

// unpacked returns the variables whose addresses an array of a kernel's arguments lists, or else the array.
func (l *lowerer) unpacked(array ir.Argument) []ir.Argument {
	var variables []*syntax.Node
	if list := l.initialiser(array.Node); list.Is(syntax.InitList) {
		for _, address := range list.Kids {
			if variable := bare(address); variable != address && variable.Is(syntax.Name, syntax.Member) {
				variables = append(variables, variable)
			}
		}
		if len(variables) == len(list.Kids) {
			return l.arguments(variables)
		}
	}
	return []ir.Argument{array}
}

// launchCall lowers a call with a launch effect: of the parameter "kernel", or of the lambdas that it is given.
func (l *lowerer) launchCall(call *ir.Invocation, e *model.Effect) {
	kernel := call.Argument("kernel")
	if kernel.Node == nil {
		l.launchClosures(call, e)
		return
	}
	effect := l.operands(call, e)
	inner := &ir.Invocation{Name: call.Name, Node: call.Node, Entry: model.Nothing, Discarded: call.Discarded}
	inner.Args = call.Args[min(len(call.Entry.Params), len(call.Args)):]
	if packed := call.Argument("args"); packed.Value != nil {
		inner.Args = l.unpacked(packed)
	}
	effect.Grid, effect.Block = l.shape(call.Argument("grid"), call), l.shape(call.Argument("block"), call)
	if config := call.Arg("configuration").Unconverted(); config.Is(ir.Address) {
		l.configure(effect, config.Arg(0), call)
	}
	l.launchKernel(inner, kernel.Node, effect).Guess = guessOf(call, e)
}

// configure takes the shape of a launch from the fields that its configuration was assigned.
func (l *lowerer) configure(effect *ir.Effect, config *ir.Value, call *ir.Invocation) {
	given := func(name string) (arg ir.Argument) {
		if place := l.fields[fieldKey{config, name}]; place != nil && l.histories[place] != nil {
			arg = ir.Argument{Value: l.current(place), Place: place}
		} else if place != nil && l.fields[fieldKey{place, "x"}] != nil { // assigned by component
			arg = ir.Argument{Value: place, Place: place}
		}
		return arg
	}
	effect.Grid, effect.Block = l.shape(given("gridDim"), call), l.shape(given("blockDim"), call)
	effect.Bytes = given("dynamicSmemBytes").Value
}

// policy is what the arguments before a launch's body say.
type policy struct {
	// level is where the indices are dealt out, and bounds the range of the last of them.
	level  model.Level
	bounds bounds
	// threads is the size of a team, where it is a known number.
	threads *ir.Value
	// blocks is the number of teams, where the range is written as that times their size.
	blocks *ir.Value
	host   bool
}

func isHostSpace(e *model.Entry) bool { return e.Space == model.Host && e.Effect(model.Alloc) == nil }

func isRange(e *model.Entry) bool { return e.Returns.Range != "" }

func (l *lowerer) policyOf(call *ir.Invocation) (p policy) {
	p.level, p.host = call.Entry.Returns.Range, isHostSpace(call.Entry)
	if call.Arg("to") != nil {
		p.bounds = l.rangeOf(call)
	}
	for _, arg := range call.Args {
		v, t := arg.Value.Unconverted(), arg.Value.Type
		if v.Is(ir.Lambda) {
			break
		}
		entry := v.Entry()
		if !entry.Known() {
			entry = t.API()
		}
		holdsElements := entry.Is(model.Subscripted) || t.API().Effect(model.Alloc) != nil
		p.host = p.host || isHostSpace(entry) || !holdsElements && t.Find(isHostSpace) != nil
		switch {
		case isRange(entry):
			l.readRange(&p, entry, v.Call)
			p.host = p.host || v.Call != nil && len(v.Call.Args) > 0 && isHostSpace(v.Call.Args[0].Value.Type.API())
		case entry.Group != "" && l.onDevice():
			p.level = cmp.Or(p.level, model.Threads)
		case t.Number().IsInteger() || v.Is(ir.Binary):
			from := l.number(0, call.Node)
			if p.bounds.to != nil { // several numbers, of which no one knows the meaning
				from = nil
			}
			p.bounds = bounds{from: from, to: arg.Value}
		}
	}
	if p.bounds.from == nil {
		p.bounds = bounds{}
	}
	for _, t := range call.Templates {
		p.host = p.host || t.Find(isHostSpace) != nil
		if named := t.Find(isRange); named != nil && l.onDevice() {
			p.level = named.Entry.Returns.Range
		} else if t != nil && l.onDevice() && l.Suggests(cmp.Or(t.Alias, t.Name), model.BlockPolicyName) > 0 {
			p.level = model.Blocks
		}
	}
	return p
}

// readRange takes in a policy or range. The call that made it may be nil.
func (l *lowerer) readRange(p *policy, entry *model.Entry, made *ir.Invocation) {
	if entry.Returns.Range != model.Global || p.level == "" {
		p.level = entry.Returns.Range
	}
	if made.Arg("to") != nil {
		p.bounds = l.rangeOf(made)
	}
	size, items := made.Arg("block").OnlyExtent(), made.Arg("global").OnlyExtent()
	if items.Is(ir.Binary) && items.Text == "*" {
		if i := slices.IndexFunc(items.Args, func(v *ir.Value) bool { return isSameNumber(v, size) }); i >= 0 {
			p.threads, p.blocks = size, items.Arg(1-i)
		}
	}
	if _, known := size.Constant(); known && (len(made.Args) == 2 || made.Args[0].Value.Type.Number().IsInteger()) {
		p.threads, p.blocks = size, cmp.Or(p.blocks, made.Arg("grid"))
	}
}

func isSameNumber(a, b *ir.Value) bool {
	a, b = a.Unconverted(), b.Unconverted()
	return b != nil && (a == b || a.Known && b.Known && a.Int == b.Int)
}

// sharesOut reports whether a call gives a team and a lambda to a function that no one knows, which then most likely
// deals the lambda's indices out to the team.
func (l *lowerer) sharesOut(call *ir.Invocation, closure *ir.Closure) bool {
	return l.onDevice() && call.Discarded && !call.Entry.Known() && len(closure.Node.Params()) > 0 &&
		slices.ContainsFunc(call.Args, func(arg ir.Argument) bool { return arg.Value.Type.API().Group == model.Block })
}

func isMarked(closure *ir.Closure) bool { return closure.Side != "" && closure.Side != model.OnHost }

func (l *lowerer) launchClosures(call *ir.Invocation, e *model.Effect) {
	closures, p := closuresOf(call), l.policyOf(call)
	launch := func() *ir.Value {
		effect := l.operands(call, e)
		if p.threads != nil {
			effect.Block = [3]*ir.Value{p.threads, l.number(1, call.Node), l.number(1, call.Node)}
		}
		if p.blocks != nil {
			effect.Grid = [3]*ir.Value{p.blocks, effect.Block[1], effect.Block[2]}
		}
		v := l.effect(ir.Launch, call.Node, effect, given(call)...)
		v.Call, v.Guess = call, guessOf(call, e)
		return v
	}
	if len(closures) == 0 && !l.onDevice() && !p.host { // a functor
		launch()
	}
	for _, closure := range closures {
		if p.level == "" && e.Guessed && !l.onDevice() && l.dealsToThreads(closure.Node) {
			p.level = model.Blocks
		}
		body := func() {
			l.runClosure(closure, call.Node, func(params []*sema.Symbol) {
				l.bindParams(params, nil)
				l.bindIndices(l.paramsOf(params), p)
			})
		}
		switch marked := isMarked(closure); {
		case l.onDevice() && e.How == "single":
			l.single(call, closure, body)
		case l.onDevice() && !p.host && (p.level != "" || call.Entry.Model == "kokkos"):
			p.level = cmp.Or(p.level, model.Threads)
			if l.worksharing(closure.Node, p.level, body); call.Entry.Is(model.Joins) {
				l.combineTeam(call, ir.Collective, scopeOfLevel[p.level])
			}
			l.rejoinLanes(call, scopeOfLevel[p.level])
		case l.onDevice(), p.host, closure.Side == model.OnHost, e.How == "single",
			!marked && (e.How == "marked" || slices.ContainsFunc(closures, isMarked)):
			l.callClosure(closure, &ir.Invocation{Node: call.Node}, false)
		default:
			region := &ir.Region{Kind: ir.Launched, Node: closure.Node, AlsoHost: closure.Side == model.OnBoth}
			if !marked && e.How != "unmarked" {
				region.Guess = "The lambda runs on the device, though it has no device marker."
			}
			l.parallel(region, launch(), func() { l.sharing(closure.Node, body) })
		}
	}
}

// dealsToThreads reports whether a body has a loop or a barrier for the threads of a block, so that a whole block runs it
// for each index.
func (l *lowerer) dealsToThreads(body *syntax.Node) bool {
	return slices.ContainsFunc(body.All(), func(n *syntax.Node) bool {
		if !n.Is(syntax.Name, syntax.MacroBlock) {
			return false
		}
		entry := l.Lookup(n.Text)
		barrier := entry.Effect(model.Barrier)
		return !entry.Guessed && (barrier != nil && barrier.Scope == model.Block ||
			n.Is(syntax.MacroBlock) && entry.Returns.Range == model.Threads)
	})
}

// single lowers a lambda that one thread of a group runs. What follows it among the arguments is broadcast.
func (l *lowerer) single(call *ir.Invocation, closure *ir.Closure, body func()) {
	scope := cmp.Or(l.groupOf(call.Args[0].Value), model.Block)
	region := &ir.Region{Kind: ir.Single, Node: closure.Node, Scope: scope}
	var others label
	isTile := scope == model.Warp && call.Entry.Model == "cuda"
	if isTile { // its first lane stands for the one that is picked
		size, _ := firstNumber(call.Args[0].Value)
		rank := l.withinTile(model.Result{Index: model.Threads}, size, call)
		isFirst := l.binary("==", rank, l.number(0, call.Node), call.Node)
		others.edges = l.hereIf(isFirst, false, call.Node)
		l.enter(l.hereIf(isFirst, true, call.Node))
	}
	l.parallel(region, nil, func() { l.sharing(closure.Node, body) })
	if isTile {
		l.jump(&others)
		l.enter(others.edges)
	}
	if len(closure.Node.Params()) > 0 {
		l.combineTeam(call, ir.Barrier, scope)
	}
	l.rejoinLanes(call, scope)
}

// rejoinLanes ends what the vector lanes of one thread of a team share: they wait for each other there.
func (l *lowerer) rejoinLanes(call *ir.Invocation, scope model.Scope) {
	if scope == model.Warp && call.Entry.Model == "kokkos" {
		l.effect(ir.Barrier, call.Node, &ir.Effect{Scope: scope, How: model.Partial}).Call = call
	}
}

// combineTeam adds the exchange that ends a nested reduction or a broadcast, and gives the variables among the
// arguments after the lambda their common value.
func (l *lowerer) combineTeam(call *ir.Invocation, op ir.Op, scope model.Scope) {
	effect, level := &ir.Effect{Scope: scope}, model.Blocks
	if scope != model.Block { // the lanes of one thread of a team, which no index in sight tells apart
		effect.How, level = model.Partial, model.Threads
	}
	l.effect(op, call.Node, effect).Call = call
	for _, arg := range slices.Backward(call.Args) {
		if arg.Value.Unconverted().Is(ir.Lambda) {
			return
		}
		if reducer := arg.Value.Unconverted().Call; arg.Place == nil && reducer != nil && len(reducer.Args) == 1 {
			arg = reducer.Args[0]
		}
		if arg.Place.Is(ir.Var, ir.Field) {
			common := l.unknown(arg.Node, "combined by the team", l.builtinAxis(level, 0).Index)
			common.Type, common.Name = arg.Place.Type, nameOf(arg.Place)
			l.define(arg.Place, common)
		}
	}
}

// parallelMacro lowers a macro that launches its body, or deals its passes out. The model's parameters "index…" are
// the counters; without any, the last argument and the short undeclared names before it are.
func (l *lowerer) parallelMacro(n *syntax.Node, entry *model.Entry) {
	if exact := l.LookupCall(n.Text, len(n.Args())+1); exact.Known() { // the body is an argument too
		entry = exact
	}
	call := &ir.Invocation{Name: n.Text, Node: n, Entry: entry, Discarded: true}
	l.fn.Calls = append(l.fn.Calls, call)
	var counters []*syntax.Node
	named := slices.Index(entry.Params, "index")
	for i, arg := range n.Args() {
		looksLikeOne := i > 0 && (i == len(n.Args())-1 || len(arg.Text) <= 3 && l.visible(arg.Text) == nil)
		isNamed := i < len(entry.Params) && strings.HasPrefix(entry.Params[i], "index")
		if arg.Is(syntax.Name) && (isNamed || named < 0 && looksLikeOne) {
			counters = append(counters, arg)
			call.Args = append(call.Args, ir.Argument{Value: l.unknown(arg, "a counter"), Node: arg})
		} else {
			call.Args = append(call.Args, l.arguments([]*syntax.Node{arg})...)
		}
	}
	level := cmp.Or(entry.Returns.Range, model.Global)
	var b bounds
	if len(counters) == 1 && call.Arg("to") != nil {
		b = l.rangeOf(call)
	}
	body := func() {
		l.eachThread(n, func() {
			for _, counter := range counters {
				place := l.newVariable(counter.Text, ir.Local, nil, counter)
				place.Type = l.Named(cmp.Or(entry.Returns.Type, "int"))
				l.giveAxis(place, level, b, counter)
			}
			if dim := call.Argument(entry.Returns.Dim).Node; dim != nil && len(counters) == 1 {
				l.region.Axes[0].Dim = dimensionOf(dim.Text)
			}
			l.lowerBlock(n.Body())
		})
	}
	if e := entry.Effect(model.Launch); e != nil && !l.onDevice() {
		launch := l.effect(ir.Launch, n, l.operands(call, e))
		launch.Call, launch.Guess = call, guessOf(call, e)
		closure := &ir.Closure{Node: n, Side: model.OnDevice, Region: &ir.Region{Kind: ir.Launched, Node: n}}
		l.add(ir.Lambda, n).Closure, l.fn.Closures = closure, append(l.fn.Closures, closure)
		l.scope = &scope{parent: l.scope, owner: l.scope.owner, closure: closure}
		l.parallel(closure.Region, launch, func() { l.sharing(n, body) })
		l.scope = l.scope.parent
	} else {
		l.worksharing(n, level, body)
	}
}
