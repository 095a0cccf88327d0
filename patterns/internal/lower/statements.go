package lower

import (
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/syntax"
)

// lowerBlock lowers a body in a scope of its own. It may be nil.
func (l *lowerer) lowerBlock(n *syntax.Node) {
	switch {
	case n.Is(syntax.Block):
		around := l.here()
		if l.scoped(n, func() { l.statements(n.Kids) }); l.unreachable && n.Has(syntax.Unopened) {
			l.enter(around) // its head lies above the paste, and may skip it
		}
	case n != nil:
		l.lowerStatement(n)
	}
}

func (l *lowerer) lowerStatement(n *syntax.Node) {
	if n == nil || l.unreachable && !n.Is(syntax.Label) {
		return
	}
	outer := l.statement
	if l.statement = n; !n.Is(syntax.Func, syntax.Class, syntax.Namespace) {
		l.note(n, operand{})
	}
	defer func() { l.statement = outer }()
	switch n.Kind {
	case syntax.Func:
		if l.Python() && n.Enclosing(syntax.Func) != nil && len(n.Attrs()) == 0 {
			place := l.newVariable(n.Text, ir.Local, nil, n)
			l.scope.owner.top.bind(n.Text, place)
			l.define(place, l.lambda(n))
		}
	case syntax.Empty, syntax.Class, syntax.Typedef, syntax.Use, syntax.Namespace, syntax.File,
		syntax.Attr, syntax.Capture, syntax.Clause, syntax.Var:
	case syntax.Block:
		if last := n.Kid(len(n.Kids) - 1); n.Has(syntax.Unopened) && last.Is(syntax.Return) && last.Kid(0) == nil {
			// The end of an early exit, whose test lies above the paste.
			l.branch(l.unknown(n, "a test out of sight"), n, n, nil)
		} else {
			l.lowerBlock(n)
		}
	case syntax.Error, syntax.List:
		l.statements(n.Kids)
	case syntax.Decl:
		l.declaration(n)
	case syntax.If:
		l.ifStatement(n)
	case syntax.For, syntax.While, syntax.Do, syntax.ForEach:
		l.loopStatement(n)
	case syntax.Switch:
		l.switchStatement(n)
	case syntax.Case:
		l.lowerBlock(n.Body())
	case syntax.Return:
		l.returnStatement(n)
	case syntax.Break, syntax.Continue:
		l.breakOrContinue(n)
	case syntax.Goto, syntax.Label:
		l.gotoOrLabel(n)
	case syntax.Throw:
		l.add(ir.Throw, n, l.values(slices.DeleteFunc(slices.Clone(n.Kids), isEmpty))...)
		l.unreachable = true
	case syntax.Try:
		l.tryStatement(n)
	case syntax.With:
		l.withStatement(n)
	case syntax.MacroBlock:
		l.macroBlock(n)
	case syntax.Directive:
		l.directive(n)
	default:
		l.expressionStatement(n)
	}
}

func isEmpty(n *syntax.Node) bool { return n.Is(syntax.Empty) }

func (l *lowerer) expressionStatement(n *syntax.Node) {
	switch {
	case n.Is(syntax.Other) && n.Text == "assert_statement":
		l.enter(l.hereIf(l.value(n.Kid(0)), true, n))
	case n.Is(syntax.Other) && n.Text == "asm":
		l.assembly(n)
	case n.Is(syntax.Other):
		l.statements(n.Kids)
	case n.Is(syntax.Name) && l.visible(n.Text) == nil && len(l.Lookup(n.Text).Does) > 0: // a macro such as SYNC_THREADS
		l.invoke(&ir.Invocation{Name: n.Text, Node: n, Entry: l.Lookup(n.Text), Discarded: true})
	default:
		l.eval(n)
	}
}

func (l *lowerer) ifStatement(n *syntax.Node) {
	l.scoped(n, func() {
		l.lowerStatement(n.Kid(0))
		l.branch(l.condition(n.Cond()), n, n.Then(), n.Else())
	})
}

func (l *lowerer) condition(n *syntax.Node) *ir.Value {
	if vars := n.Vars(); len(vars) > 0 {
		l.declaration(n)
		return l.current(l.resolve(vars[0].Text, n))
	}
	return l.elements(n)
}

func (l *lowerer) branch(cond *ir.Value, n, then, otherwise *syntax.Node) {
	var end label
	ways := [][]ir.Edge{l.hereIf(cond, true, n), l.hereIf(cond, false, n)}
	for i, body := range []*syntax.Node{then, otherwise} {
		if body == nil {
			end.edges = append(end.edges, ways[i]...)
			continue
		}
		l.entered[body] = l.entered[body] || len(ways[i]) > 0
		l.enter(ways[i])
		l.lowerBlock(body)
		l.jump(&end)
	}
	l.enter(end.edges)
}

// tryStatement lowers the handlers as ways that end: they run on errors only.
func (l *lowerer) tryStatement(n *syntax.Node) {
	l.lowerBlock(n.Kid(0))
	for _, handler := range n.Kids[min(1, len(n.Kids)):] {
		if handler.Text == "finally_clause" {
			l.lowerStatement(handler)
		} else {
			l.aside(handler, func() { l.lowerStatement(handler) })
		}
	}
}

// aside lowers code that does not run here, on a way that leads nowhere.
func (l *lowerer) aside(n *syntax.Node, lower func()) {
	edges, guard, block := l.here(), l.guard, l.block
	l.enterUnder([]ir.Edge{{From: block, Guard: guard}}, guard.And(l.unknown(n, "runs elsewhere"), true, n))
	lower()
	l.enterUnder(edges, guard)
}

func (l *lowerer) withStatement(n *syntax.Node) {
	l.scoped(n, func() {
		var managers []*ir.Value
		for _, item := range n.Kid(0).Items() {
			switch {
			case item.Is(syntax.Keyword): // associate
				o := l.eval(item)
				if o.place == nil {
					o.place = l.newVariable(item.Text, ir.Local, nil, item)
					l.define(o.place, o.value)
				}
				l.scope.bind(item.Text, o.place)
			case item.Text == "as_pattern":
				managers = append(managers, l.assignTo(item.Kid(1), l.value(item.Kid(0)), item))
			default:
				managers = append(managers, l.value(item))
			}
		}
		for _, manager := range managers {
			l.enterStream(manager, n.Kid(0))
		}
		l.lowerBlock(n.Body())
		for _, manager := range managers {
			for i := range manager.Entry().Ends {
				l.apply(manager.Call, &manager.Entry().Ends[i])
			}
		}
	})
}

// macroBlock lowers a macro that governs a body, and was not expanded.
func (l *lowerer) macroBlock(n *syntax.Node) {
	switch entry := l.Lookup(n.Text); {
	case entry.Is(model.HostBlock) && l.onDevice():
		l.noteSkipped(n.Body())
	case entry.Effect(model.Launch) != nil || entry.Returns.Range != "":
		l.parallelMacro(n, entry)
	default:
		l.scoped(n, func() {
			l.invoke(&ir.Invocation{Name: n.Text, Node: n, Entry: entry, Args: l.arguments(n.Args()), Discarded: true})
			l.lowerBlock(n.Body())
		})
	}
}
