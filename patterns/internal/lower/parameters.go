package lower

import (
	"cmp"
	"fmt"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/syntax"
)

// bindIndices makes axes of the parameters of a kernel's body that are indices, and types those that are teams.
func (l *lowerer) bindIndices(params []*ir.Variable, p policy) {
	if l.Fortran() {
		l.bindCells(params)
		return
	}
	hasInteger := slices.ContainsFunc(params, func(v *ir.Variable) bool {
		return v.Place.Type.Number().IsInteger() && !isOutParameter(v.Symbol)
	})
	var indices []*ir.Variable
	level := cmp.Or(p.level, model.Global)
	enterTeam := func() {
		if l.enterTeam(); len(indices) == 0 && l.region.Parent == nil { // the indices that follow are the whole team's
			level = model.Blocks
		}
	}
	isData := false // a launcher that hands its own arguments on puts them after the indices
	for _, v := range params {
		isData = isData || len(indices) > 0 && isUsedAsArray(v)
		switch t := v.Place.Type; {
		case v.Name == "" || v.Symbol == nil || t.IsPointer() || v.Place.Rank > 0 || t.API().Is(model.Tag):
		case t.API().Group != "":
			enterTeam()
		case t.Number().Kind == "" && l.isUsedAsTeam(v):
			v.Place.Type = &sema.Type{Name: "team", Entry: &model.Entry{Group: model.Block}}
			enterTeam()
		case !isData && isIndex(v, hasInteger):
			indices = append(indices, v)
		case v.Symbol.Reference && !v.Symbol.Has("const"): // the thread's own part of a reduction
			v.Storage = ir.Local
		}
	}
	for i, v := range indices {
		b := p.bounds
		if i < len(indices)-1 || i > 0 && l.region.Kind == ir.Worksharing {
			b = bounds{}
		}
		l.define(v.Place, l.indexParameter(v, level, b))
	}
}

// enterTeam gives the kernel the axes along which the threads of teams differ, whether it asks for them or not.
func (l *lowerer) enterTeam() {
	l.builtinAxis(model.Blocks, 0)
	l.builtinAxis(model.Threads, 0)
}

// indexParameter returns the axis of a parameter, or those of one that holds several.
func (l *lowerer) indexParameter(v *ir.Variable, level model.Level, b bounds) *ir.Value {
	t, n := v.Place.Type, v.Place.Node
	axis := func(name string, b bounds) *ir.Value {
		index := l.loopAxis(name, level, b, n)
		if index.Type = t; l.region.Kind == ir.Functor {
			index.Guess = "A launch runs this `operator()` for each `" + v.Name + "`."
		}
		return index
	}
	rank, _ := firstNumber(v.Place)
	if !t.API().Is(model.IndexType) || rank < 2 || rank > 3 {
		return axis(v.Name, b)
	}
	parts := make([]*ir.Value, rank)
	for i := range parts {
		parts[i] = axis(fmt.Sprintf("%s[%d]", v.Name, i), bounds{from: l.number(0, n), to: l.unknown(n, "an extent")})
		parts[i].Type = l.Named("size_t")
	}
	item := l.add(ir.Aggregate, n, parts...)
	item.Type, item.Name = t, v.Name
	return item
}

// isIndex tells indices from reducers, tags and the like. Beside a plain integer, an index is one too.
func isIndex(v *ir.Variable, hasInteger bool) bool {
	t, s := v.Place.Type, v.Symbol
	switch {
	case s.Reference && !s.Has("const") && (t != nil || hasInteger || len(s.Var.Parent.Parent.Kids) > 1):
		return false
	case t.Number().Kind != "":
		return t.Number().IsInteger()
	case t.API().Is(model.IndexType):
		return true
	case hasInteger && (t == nil || s.Reference):
		return false
	}
	uses := usesOf(v)
	isStruct := slices.ContainsFunc(uses, func(use *syntax.Node) bool { return use.Parent.Is(syntax.Member) })
	return len(uses) > 0 && (v.Region.Kind != ir.Functor || !isStruct)
}

// isUsedAsArray reports whether a parameter of no known kind is subscripted or dereferenced.
func isUsedAsArray(v *ir.Variable) bool {
	if t := v.Place.Type; v.Name == "" || v.Symbol == nil || t.Number().Kind != "" || t.API().Is(model.IndexType) {
		return false
	}
	return slices.ContainsFunc(usesOf(v), func(use *syntax.Node) bool {
		up := use.Parent
		return up.Is(syntax.Index) && up.Kid(0) == use || up.Callee() == use && len(up.Args()) > 0 ||
			up.Is(syntax.Unary) && up.Text == "*"
	})
}

func usesOf(v *ir.Variable) (uses []*syntax.Node) {
	for _, n := range v.Symbol.Var.Enclosing(syntax.Func, syntax.Lambda).Body().All() {
		if n.Is(syntax.Name) && n.Text == v.Name {
			uses = append(uses, n)
		}
	}
	return uses
}

// isUsedAsTeam reports whether a parameter is asked for a thread's place in its block, or given to a nested range.
func (l *lowerer) isUsedAsTeam(v *ir.Variable) bool {
	return slices.ContainsFunc(usesOf(v), func(use *syntax.Node) bool {
		call := use.Enclosing(syntax.Call)
		entry := l.Lookup(sema.Name(call))
		if call.Callee().Kid(0) == use {
			return entry.Is(model.DeviceOnly) || entry.Group != ""
		}
		return call.Arg(0) == use && (entry.Group != "" || isRange(entry) && entry.Returns.Range != model.Global)
	})
}

// ownsCells reports whether code is in the Fortran dialect where each thread runs a routine for cells of its own.
func (p *program) ownsCells(n *syntax.Node) bool {
	if !p.Fortran() || !p.Uses("cuda-fortran") {
		return false
	}
	marked, bounded := false, false
	n.Walk(func(inner *syntax.Node) bool {
		marked = marked || inner.Is(syntax.Directive) && inner.Text == "gpu"
		bounded = bounded || inner.Is(syntax.Name) && p.Suggests(inner.Text, model.CellBound) != model.NoHint
		return inner == n || !inner.Is(syntax.Func, syntax.Namespace)
	})
	return marked && bounded
}

// bindCells makes the bounds among some variables one cell, the thread's own. The other scalars, unless they are
// passed by value, are memory that all threads share.
func (l *lowerer) bindCells(variables []*ir.Variable) {
	n := l.region.Node
	cell := []*ir.Value{l.number(0, n)} // subscripts start at 1
	for _, name := range []string{"i", "j", "k"} {
		index := l.loopAxis(name, model.Global, bounds{}, n)
		index.Type, cell = l.Named("integer"), append(cell, index)
	}
	for _, v := range variables {
		if l.Suggests(v.Name, model.CellBound) != model.NoHint {
			l.define(v.Place, l.add(ir.Aggregate, n, cell...))
		} else if v.Place.Rank == 0 && v.Symbol != nil && v.Symbol.Reference && !v.Symbol.Has("in") {
			v.Space = model.Device
		}
	}
}

// bindFragmentCells is bindCells for a part of such a routine.
func (l *lowerer) bindFragmentCells(n *syntax.Node) {
	var variables []*ir.Variable
	for _, use := range n.All() {
		if use.Is(syntax.Name) && l.visible(use.Text) == nil && l.Suggests(use.Text, model.CellBound) != model.NoHint {
			place := l.newVariable(use.Text, ir.Param, nil, use)
			place.Rank, variables = 1, append(variables, place.Variable)
			l.scope.bind(use.Text, place)
		}
	}
	l.bindCells(variables)
}

// ownCell lowers a loop from a thread's cell to the same cell as its one pass, and reports whether it is one.
func (l *lowerer) ownCell(n *syntax.Node, counter *ir.Value, b bounds) bool {
	if !b.from.Is(ir.ThreadIndex) || !l.Fortran() || b.to.Arg(0) != b.from {
		return false
	}
	l.define(counter, b.from)
	l.eachThread(n, func() { l.lowerBlock(n.Body()) })
	return true
}
