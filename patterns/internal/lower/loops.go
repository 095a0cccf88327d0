package lower

import (
	"cmp"
	"math"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/syntax"
)

// loopParts are the steps of a pass. Each may be nil.
type loopParts struct {
	// counter is assigned in each pass, though the text does not show it.
	counter    *ir.Value
	test       func() *ir.Value
	body, step func()
}

func (l *lowerer) loopStatement(n *syntax.Node) {
	body := func() { l.lowerBlock(n.Body()) }
	test := func() *ir.Value {
		if n.Cond() == nil {
			return nil
		}
		return l.condition(n.Cond())
	}
	l.scoped(n, func() {
		switch {
		case n.Is(syntax.For):
			l.lowerStatement(n.Kid(0))
			l.serialLoop(n, loopParts{test: test, body: body, step: func() { l.optional(n.Kid(2)) }})
		case n.Is(syntax.While) && n.Text == "do":
			l.doWhile(n, body, test)
		case n.Is(syntax.While):
			l.serialLoop(n, loopParts{test: test, body: body})
		case n.Is(syntax.Do):
			l.countedLoop(n, l.quietPlace(n.Kid(0)), l.doBounds(n))
		default:
			l.forEach(n)
		}
	})
}

// bounds are those of a counted loop; to is not included. A nil step is 1.
type bounds struct{ from, to, step *ir.Value }

func (l *lowerer) doBounds(n *syntax.Node) bounds {
	b := bounds{l.value(n.Kid(1)), l.value(n.Kid(2)), l.optional(n.Kid(3))}
	if b.descends() {
		b.to = l.binary("-", b.to, l.number(1, n), n.Kid(2))
	} else {
		b.to = l.binary("+", b.to, l.number(1, n), n.Kid(2))
	}
	return b
}

func (b bounds) descends() bool {
	return b.step != nil && (b.step.Known && b.step.Int < 0 || b.step.Is(ir.Unary) && b.step.Text == "-")
}

func (l *lowerer) countedLoop(n *syntax.Node, counter *ir.Value, b bounds) {
	if counter == nil {
		counter = l.newVariable("", ir.Local, nil, n)
	}
	if l.ownCell(n, counter, b) {
		return
	}
	l.define(counter, l.assigned(counter, b.from, n))
	operator := "<"
	if b.descends() {
		operator = ">"
	}
	l.serialLoop(n, loopParts{
		counter: counter,
		test:    func() *ir.Value { return l.binary(operator, l.current(counter), b.to, n) },
		body:    func() { l.lowerBlock(n.Body()) },
		step: func() {
			l.define(counter, l.binary("+", l.current(counter), cmp.Or(b.step, l.number(1, n)), n))
		},
	})
}

func (l *lowerer) forEach(n *syntax.Node) {
	target, source := n.Kid(0), l.value(n.Kid(1))
	var declared *syntax.Node
	if vars := target.Vars(); len(vars) > 0 {
		declared = vars[0]
	}
	counter := func() *ir.Value {
		if declared != nil {
			return l.declare(describe(declared), ir.Local)
		}
		return l.quietPlace(target)
	}
	if entry := source.Entry(); entry.Is(model.Counts) || entry.Returns.Range != "" && l.onDevice() {
		b := l.rangeOf(source.Call)
		if entry.Returns.Range != "" {
			l.worksharing(n, entry.Returns.Range, func() { l.parallelLoop(n, counter(), entry.Returns.Range, b, n.Body()) })
		} else {
			l.countedLoop(n, counter(), b)
		}
		return
	}
	position, numbers := l.newVariable("", ir.Local, nil, n), l.listedNumbers(source)
	l.define(position, l.number(0, n))
	l.serialLoop(n, loopParts{
		counter: position,
		test: func() *ir.Value {
			if numbers != nil {
				return l.binary("<", l.current(position), l.number(int64(len(numbers)), n), n)
			}
			return l.binary("<", l.current(position), l.unknown(n, "a length", source), n)
		},
		body: func() {
			element := operand{value: l.pick(numbers, l.current(position), n.Kid(1))}
			if numbers == nil {
				element = l.index(source, []*ir.Value{l.current(position)}, n.Kid(1))
			}
			switch {
			case declared.Has(syntax.Reference) && len(declared.Bindings()) == 0:
				l.bindReference(describe(declared), element, n, ir.Local)
			case len(declared.Bindings()) > 0:
				l.unpack(declared.Bindings(), l.read(element, n.Kid(1)), true)
			case declared != nil:
				l.assign(counter(), l.read(element, n.Kid(1)), n, "")
			default:
				l.assignTo(target, l.read(element, n.Kid(1)), n)
			}
			l.lowerBlock(n.Body())
		},
		step: func() { l.define(position, l.binary("+", l.current(position), l.number(1, n), n)) },
	})
}

// maxListed bounds the numbers that a loop goes through one by one.
const maxListed = 16

// listedNumbers returns the items of a short list of constants in device code, or nil for any other value.
func (l *lowerer) listedNumbers(list *ir.Value) []*ir.Value {
	if !list.Is(ir.Aggregate) || list.Call != nil || len(list.Args) == 0 || len(list.Args) > maxListed || !l.onDevice() ||
		slices.ContainsFunc(list.Args, func(item *ir.Value) bool { return !item.Known }) {
		return nil
	}
	return list.Args
}

// pick returns the item at a position as a choice, which unlike a load is the same for all threads that agree on it.
func (l *lowerer) pick(items []*ir.Value, position *ir.Value, n *syntax.Node) (v *ir.Value) {
	for i, item := range slices.Backward(items) {
		if v == nil {
			v = item
		} else {
			v = l.choose(l.binary("==", position, l.number(int64(i), n), n), item, v, n)
		}
	}
	return v
}

// rangeOf reads the parameters "from", "to" and "step" of a call.
func (l *lowerer) rangeOf(call *ir.Invocation) bounds {
	if call == nil {
		return bounds{from: l.number(0, nil), to: l.unknown(nil, "a length")}
	}
	b := bounds{call.Arg("from"), call.Arg("to"), call.Arg("step")}
	if b.from == nil {
		b.from = l.number(0, call.Node)
	}
	if b.to == nil {
		b.to = l.unknown(call.Node, "a length", valuesOf(call.Args)...)
	}
	return b
}

func (l *lowerer) doWhile(n *syntax.Node, body func(), test func() *ir.Value) {
	if value, known := l.Constant(n.Cond()); known && value == 0 { // the body of a macro
		end := &label{scope: l.scope}
		l.active.jumps = append(l.active.jumps, &jumpTarget{node: n, end: end, next: end})
		body()
		l.active.jumps = l.active.jumps[:len(l.active.jumps)-1]
		l.jump(end)
		l.enter(end.edges)
		return
	}
	l.serialLoop(n, loopParts{body: body, step: func() {
		if cond := test(); cond != nil {
			target := l.active.jumps[len(l.active.jumps)-1]
			target.loop.Exits = append(target.loop.Exits, l.guard.And(cond, false, n))
			target.end.edges = append(target.end.edges, l.hereIf(cond, false, n)...)
		}
	}})
}

func (l *lowerer) serialLoop(n *syntax.Node, parts loopParts) {
	carried := l.assignedIn(n.Kids[min(1, len(n.Kids)-1):]...)
	if n.Is(syntax.While) {
		carried = l.assignedIn(n)
	}
	if parts.counter != nil && !slices.Contains(carried, parts.counter) {
		carried = append(carried, parts.counter)
	}
	carried = slices.DeleteFunc(carried, func(place *ir.Value) bool { return place.Rank > 0 })
	before := make([]*ir.Value, len(carried))
	for i, place := range carried {
		before[i] = l.current(place)
	}
	loop := &ir.Loop{Node: n, Parent: l.loop, Guard: l.guard, First: len(l.fn.Values), Last: math.MaxInt}
	l.loop = loop
	l.enterUnder(l.here(), l.guard)
	loop.Header = l.block
	phis := make([]*ir.Value, len(carried))
	for i, place := range carried {
		phis[i] = l.phi(place, before[i], before[i])
		phis[i].Loop = loop
		l.define(place, phis[i])
	}
	target := &jumpTarget{node: n, loop: loop, end: &label{scope: l.scope}, next: &label{scope: l.scope}}
	l.active.jumps = append(l.active.jumps, target)
	left := len(l.active.exit.edges)
	l.pass(target, parts)
	for i, place := range carried {
		phis[i].Args[1] = l.current(place)
	}
	l.connect(loop.Header)
	if loop.Cond != nil || len(target.end.edges) == 0 { // a paste may have left the way out
		l.jump(target.end)
	}
	l.active.jumps = l.active.jumps[:len(l.active.jumps)-1]
	l.loop, loop.Last = loop.Parent, len(l.fn.Values)-1
	l.enterUnder(target.end.edges, loop.Guard)
	l.survive(l.active.exit.edges[left:], n)
}

func (l *lowerer) pass(target *jumpTarget, parts loopParts) {
	loop := target.loop
	var skipped []ir.Edge
	if parts.test != nil {
		if cond := parts.test(); cond != nil && (!cond.Known || cond.Int == 0) {
			loop.Cond, skipped = cond, l.hereIf(cond, false, loop.Node)
			l.enter(l.hereIf(cond, true, loop.Node))
		}
	}
	parts.body()
	l.jump(target.next)
	if l.enter(target.next.edges); l.unreachable { // no pass comes to its end
		target.end.edges = append(target.end.edges, skipped...)
	} else if parts.step != nil {
		parts.step()
	}
}

// survive adds the condition that no return was taken inside a loop.
func (l *lowerer) survive(returns []ir.Edge, n *syntax.Node) {
	var conds []*ir.Value
	for _, edge := range returns[:min(len(returns), maxAlternatives)] {
		for g := range edge.Guard.Since(l.guard) {
			conds = append(conds, g.Cond)
		}
	}
	if len(conds) > 0 {
		l.guard = l.guard.And(l.unknown(n, "no return in the loop", conds...), true, returns[0].Guard.Node)
	}
}
