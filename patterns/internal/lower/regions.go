package lower

import (
	"cmp"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/syntax"
)

// regionOf returns a new region for a function or a fragment that is device code, or nil.
func (p *program) regionOf(n *syntax.Node) *ir.Region {
	kind, known := p.kinds[n]
	if !known {
		kind = p.classify(n)
		p.kinds[n] = kind
	}
	if kind == nil {
		return nil
	}
	return new(*kind)
}

func (p *program) classify(n *syntax.Node) *ir.Region {
	r := &ir.Region{Kind: ir.Fragment, Node: n}
	fn := p.FunctionAt(n)
	if fn == nil {
		isNamespace := func(kid *syntax.Node) bool { return kid.Is(syntax.Namespace) }
		if p.Shader() || p.ownsCells(n) || p.usesDeviceBuiltins(n) && !slices.ContainsFunc(n.Kids, isNamespace) {
			return r
		}
		return nil
	}
	side := p.Side(fn)
	takesHandle := slices.ContainsFunc(fn.Params, func(s *sema.Symbol) bool {
		entry := p.TypeOf(s).API()
		return entry.Is(model.IndexType) && fn.Name == "operator()" || entry.Group != "" && p.Uses(entry.Model)
	})
	takesPointer := slices.ContainsFunc(fn.Params, func(s *sema.Symbol) bool { return s.Type.IsPointer() })
	givesNothing := fn.Result == nil && !n.DeclaredType().Has(syntax.Reference) || fn.Result.String() == "void"
	marked := side == model.OnDevice || side == model.OnBoth
	r.AlsoHost = side == model.OnBoth
	switch {
	case side == model.AsKernel:
		r.Kind = ir.Kernel
	case p.ownsCells(n):
		r.Kind = ir.Functor
	case fn.Name == "operator()" && givesNothing && !takesPointer &&
		(takesHandle || marked && (len(fn.Params) < 3 || !p.usesDeviceBuiltins(n.Body()))):
		r.Kind = ir.Functor
	case marked || takesHandle:
		r.Kind = ir.DeviceFunction
	case !p.usesDeviceBuiltins(n.Body()):
		return nil
	}
	return r
}

// usesDeviceBuiltins looks only at code that no function, lambda or launch inside n accounts for.
func (p *program) usesDeviceBuiltins(n *syntax.Node) bool {
	found, launches := false, false
	var hidden []string // by a variable of the same name
	for _, param := range n.Parent.Params() {
		for _, v := range param.Vars() {
			hidden = append(hidden, v.Text)
		}
	}
	n.Walk(func(inner *syntax.Node) bool {
		launches = launches || inner.Is(syntax.Launch) || isCompute(inner)
		if inner.Is(syntax.Var) && p.Lookup(inner.Text).Known() {
			hidden = append(hidden, inner.Text)
		}
		isField := inner.Parent.Is(syntax.Other) && inner.Parent.Text == "field_designator" // {.gridDim = grid}
		found = found || p.isDeviceBuiltin(inner) && !isField &&
			!slices.Contains(hidden, cmp.Or(inner.Text, sema.Name(inner))) &&
			(!inner.Is(syntax.Name) || p.Field(sema.ClassOf(n.Parent), inner.Text) == nil)
		return !inner.Is(syntax.Func, syntax.Lambda, syntax.Class, syntax.Namespace, syntax.Clause) &&
			(!inner.Is(syntax.MacroBlock) || p.Lookup(inner.Text).Effect(model.Launch) == nil)
	})
	return found && !launches
}

func (p *program) isDeviceBuiltin(n *syntax.Node) bool {
	if n.Is(syntax.Other) && n.Text == "asm" {
		isKnown := func(i instruction) bool { return p.entryOf(i).Is(model.DeviceOnly) }
		return slices.ContainsFunc(instructionsOf(n), isKnown)
	}
	isAttribute := n.Is(syntax.Member) && p.Python()
	if !n.Is(syntax.Attr, syntax.Name, syntax.Call, syntax.MacroBlock) && !isAttribute {
		return false
	}
	entry := p.Lookup(sema.Name(n))
	if !entry.Known() || n.Is(syntax.Name) && (n.Parent.Callee() == n || p.Global(n.Text) != nil) {
		return false
	}
	if entry.Guessed { // only where there is no header to say more
		return entry.Is(model.DeviceOnly) && n.Enclosing(syntax.Func) == nil
	}
	return entry.Is(model.DeviceOnly) || n.Is(syntax.Attr) && entry.Space == model.Shared
}

// parallel lowers body as a region. The launch is nil where none is in sight, and for a nested region.
func (l *lowerer) parallel(r *ir.Region, launch *ir.Value, body func()) {
	r.Parent, r.Launch, r.Guard, r.Loop = l.region, launch, l.guard, l.loop
	l.fn.Regions = append(l.fn.Regions, r)
	first, reachable := len(l.fn.Values), !l.unreachable
	jumps := l.active.jumps
	l.region, l.active.jumps = r, nil
	l.enterUnder(l.here(), l.guard)
	if r.Kind == ir.Fragment && l.ownsCells(r.Node) {
		l.bindFragmentCells(r.Node)
	}
	body()
	if l.unreachable && reachable { // a thread that aborts does not stop the host
		l.unreachable = false
	}
	r.Values = slices.Clip(l.fn.Values[first:])
	l.region, l.active.jumps = r.Parent, jumps
	l.enterUnder(l.here(), r.Guard)
	if launch != nil {
		launch.Effect.Kernel = r
		l.effect(ir.Join, launch.Node, launch.Effect).Call = launch.Call
	}
}

// sharing lowers code that several threads run, and which assigns variables from outside: those become memory.
func (l *lowerer) sharing(code *syntax.Node, body func()) {
	shared := slices.DeleteFunc(l.assignedIn(code), func(place *ir.Value) bool {
		isOwnPointer := code.Is(syntax.MacroBlock) && l.region.Kind == ir.Worksharing && place.Type.IsPointer()
		return place.Rank > 0 || place.Is(ir.Var) && (place.Variable.Region == l.region || isOwnPointer)
	})
	forget := func(why string) {
		for _, place := range shared {
			l.expose(place)
			v := l.unknown(code, why)
			v.Type, v.Name = place.Type, nameOf(place)
			l.define(place, v)
		}
	}
	forget("assigned by another thread")
	body()
	forget("assigned in parallel")
}

var scopeOfLevel = map[model.Level]model.Scope{
	model.Global: model.Grid, model.Blocks: model.Grid, model.Threads: model.Block, model.Warps: model.Block,
	model.Lanes: model.Warp,
}

// worksharing lowers a loop whose passes are dealt out to the threads around it.
func (l *lowerer) worksharing(n *syntax.Node, level model.Level, body func()) {
	region := &ir.Region{Kind: ir.Worksharing, Node: n, Scope: scopeOfLevel[level]}
	l.parallel(region, nil, func() { l.sharing(n, body) })
}

// loopAxis adds the index of a parallel loop to the current region.
func (l *lowerer) loopAxis(name string, level model.Level, b bounds, n *syntax.Node) *ir.Value {
	axis := &ir.Axis{Level: level, Name: name, Dim: len(l.region.Axes), Region: l.region}
	axis.From, axis.To, axis.Step = b.from, b.to, b.step
	axis.Index = l.add(ir.ThreadIndex, n)
	axis.Index.Axis, axis.Index.Name = axis, name
	l.region.Axes = append(l.region.Axes, axis)
	return axis.Index
}

// parallelLoop lowers the body of a loop once, with its counter as an axis. The counter may be nil.
func (l *lowerer) parallelLoop(n *syntax.Node, counter *ir.Value, level model.Level, b bounds, body *syntax.Node) {
	l.eachThread(n, func() {
		if counter != nil {
			l.giveAxis(counter, level, b, n)
		}
		l.lowerBlock(body)
	})
}

// giveAxis replaces a counter by a variable of the thread's own, which holds a new axis.
func (l *lowerer) giveAxis(counter *ir.Value, level model.Level, b bounds, n *syntax.Node) {
	own := l.newVariable(nameOf(counter), ir.Local, nil, n)
	index := l.loopAxis(nameOf(counter), level, b, n)
	own.Type, index.Type = counter.Type, counter.Type
	l.scope.bind(nameOf(counter), own)
	l.define(own, index)
}

// eachThread lowers one pass of a parallel loop, which continue ends.
func (l *lowerer) eachThread(n *syntax.Node, body func()) {
	outer, guard := l.scope, l.guard
	l.scope = &scope{parent: outer, owner: outer.owner}
	end := &label{scope: l.scope}
	l.active.jumps = append(l.active.jumps, &jumpTarget{node: n, end: end, next: end})
	body()
	l.active.jumps = l.active.jumps[:len(l.active.jumps)-1]
	if l.scope = outer; len(end.edges) > 0 {
		l.jump(end)
		l.enterUnder(end.edges, guard)
	}
}
