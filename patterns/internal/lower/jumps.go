package lower

import (
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/syntax"
)

// jumpTarget is a loop or switch that break and continue can mean.
type jumpTarget struct {
	node      *syntax.Node
	loop      *ir.Loop
	end, next *label
}

func (l *lowerer) switchStatement(n *syntax.Node) {
	subject := l.condition(n.Cond())
	end, guard, left := &label{scope: l.scope}, l.guard, l.waysOut()
	l.active.jumps = append(l.active.jumps, &jumpTarget{node: n, end: end})
	cases := n.Body().Items()
	ways, fallback := make([][]ir.Edge, len(cases)), -1
	for i, c := range cases {
		if values := c.Kid(0); c.Is(syntax.Case) && values == nil {
			fallback = i
		} else if c.Is(syntax.Case) {
			matches := l.matches(subject, values)
			ways[i] = l.hereIf(matches, true, n)
			l.enter(l.hereIf(matches, false, n))
		}
	}
	if fallback >= 0 {
		ways[fallback], l.unreachable = l.here(), true
	}
	l.jump(end)
	l.scoped(n, func() {
		for i, c := range cases {
			if l.Fortran() {
				l.jump(end)
			}
			l.entered[c] = l.entered[c] || len(ways[i]) > 0
			l.enter(append(l.here(), ways[i]...))
			if c.Is(syntax.Case) {
				l.statements(c.Body().Items())
			} else {
				l.lowerStatement(c)
			}
		}
	})
	l.jump(end)
	l.active.jumps = l.active.jumps[:len(l.active.jumps)-1]
	if l.waysOut() == left {
		l.enterUnder(end.edges, guard)
	} else {
		l.enter(end.edges)
	}
}

// waysOut counts the jumps that are under way, out of the loops around here or out of the function.
func (l *lowerer) waysOut() int {
	count := len(l.active.exit.edges)
	for _, target := range l.active.jumps {
		if count += len(target.end.edges); target.next != nil {
			count += len(target.next.edges)
		}
	}
	return count
}

func (l *lowerer) matches(subject *ir.Value, values *syntax.Node) (matches *ir.Value) {
	if !values.Is(syntax.List) {
		return l.binary("==", subject, l.value(values), values)
	}
	for _, value := range values.Kids {
		matches = l.combine("||", matches, l.matches(subject, value))
	}
	return matches
}

func (l *lowerer) breakOrContinue(n *syntax.Node) {
	for _, target := range slices.Backward(l.active.jumps) {
		named := n.NamedLoop()
		if named != nil && named != target.node || target.next == nil && (n.Is(syntax.Continue) || l.Fortran()) {
			continue
		}
		to := target.next
		if n.Is(syntax.Break) {
			to = target.end
			l.leaveLoops(target)
		}
		l.endScopes(to.scope, n, nil)
		l.jump(to)
		return
	}
	l.jump(&l.active.exit) // the loop lies above the paste
}

// leaveLoops notes an exit from the current function's loops, up to and including a target. A nil target is all.
func (l *lowerer) leaveLoops(target *jumpTarget) {
	for _, at := range slices.Backward(l.active.jumps) {
		if at.loop != nil {
			at.loop.Exits = append(at.loop.Exits, l.guard)
		}
		if at == target {
			return
		}
	}
}

// isChangedStruct reports whether a variable is a struct with a field that was assigned. It then no longer equals what it
// was copied from.
func (l *lowerer) isChangedStruct(place *ir.Value) bool {
	return place.Is(ir.Var) && place.Type != nil && !place.Type.IsPointer() && l.Class(place.Type.Name) != nil &&
		slices.ContainsFunc(l.fieldsOf[place], func(field *ir.Value) bool { return l.histories[field] != nil })
}

func (l *lowerer) returnStatement(n *syntax.Node) {
	act := l.active
	var returned operand
	var values []*ir.Value
	if result := n.Kid(0); result != nil {
		returned = l.eval(result)
		if returned.place != nil && act.returnsReference() {
			act.returned = returned.place
		} else if l.isChangedStruct(returned.place) {
			values = append(values, l.giveResult(returned.place, n))
		} else {
			values = append(values, l.giveResult(l.read(returned, result), n))
		}
	}
	if act.caller == nil {
		l.add(ir.Return, n, append(values, l.held(values...)...)...)
	}
	l.leaveLoops(nil)
	l.endScopes(act.top.parent, n, returned.place)
	l.jump(&act.exit)
}

type gotoTarget struct {
	label
	// block is set once the label was passed.
	block *ir.Block
}

func (l *lowerer) gotoOrLabel(n *syntax.Node) {
	act := l.active
	if act.labels == nil {
		act.labels = map[string]*gotoTarget{}
	}
	if act.labels[n.Text] == nil {
		act.labels[n.Text] = &gotoTarget{}
	}
	switch target := act.labels[n.Text]; {
	case n.Is(syntax.Label):
		l.enter(append(l.here(), target.edges...))
		l.enterUnder(l.here(), l.guard) // a later jump back must not add to a block that may have Phis
		target.block = l.block
	case target.block == nil:
		l.jump(&target.label)
	default:
		l.connect(target.block)
		l.unreachable = true
	}
}

// connect adds an edge back to an earlier block.
func (l *lowerer) connect(to *ir.Block) {
	for _, edge := range l.here() {
		to.Preds, edge.From.Succs = append(to.Preds, edge), append(edge.From.Succs, to)
	}
}
