package lower

import (
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/syntax"
)

// movement says what a data clause copies on the way in and out.
type movement struct{ in, out bool }

var dataClauses = map[string]movement{
	"copy": {true, true}, "pcopy": {true, true}, "present_or_copy": {true, true}, "map": {true, true},
	"copyin": {in: true}, "pcopyin": {in: true}, "present_or_copyin": {in: true}, "device": {in: true}, "to": {in: true},
	"copyout": {out: true}, "pcopyout": {out: true}, "present_or_copyout": {out: true},
	"self": {out: true}, "host": {out: true}, "from": {out: true},
	"create": {}, "pcreate": {}, "present_or_create": {}, "delete": {}, "device_resident": {},
}

func isDataClause(clause *syntax.Node) bool {
	_, listed := dataClauses[clause.Text]
	directive := clause.Enclosing(syntax.Directive)
	return (listed || addressClauses[clause.Text] != "") && (clause.Text != "device" || directive.HasWord("acc")) &&
		(clause.Text != "self" || directive.HasWord("update"))
}

// isCopiedIn reports whether any clause of a directive sends an item, as the second of map(from: a) map(to: a) does.
func isCopiedIn(n, item *syntax.Node) bool {
	isIt := func(other *syntax.Node) bool { return syntax.Equal(other, item) }
	return slices.ContainsFunc(n.Clauses(), func(clause *syntax.Node) bool {
		return movementOf(clause).in && isDataClause(clause) && slices.ContainsFunc(clause.Args(), isIt)
	})
}

func movementOf(clause *syntax.Node) movement {
	for _, modifier := range clause.Attrs() {
		switch modifier.Text {
		case "to", "from":
			return dataClauses[modifier.Text]
		case "alloc", "release", "delete":
			return movement{}
		}
	}
	return dataClauses[clause.Text]
}

func namedInDataClause(n *syntax.Node, name string) bool {
	return slices.ContainsFunc(n.Clauses(), func(clause *syntax.Node) bool {
		isIt := func(item *syntax.Node) bool { return item.Text == name }
		return isDataClause(clause) && slices.ContainsFunc(clause.Args(), isIt)
	})
}

// queued returns the queue and the timing that a directive's clauses give.
func (l *lowerer) queued(n *syntax.Node) *ir.Effect {
	effect := &ir.Effect{Timing: model.Blocking}
	if async := n.Clause("async"); async != nil {
		effect.Timing, effect.On = model.Queued, l.optional(async.Arg(0))
	} else if nowait := n.Clause("nowait"); nowait != nil && nowait.Arg(0) == nil || n.HasWord("cuf") {
		effect.Timing = model.Queued
	}
	return effect
}

func (l *lowerer) hostDirective(n *syntax.Node) {
	switch {
	case n.HasWord("wait", "taskwait", "barrier"):
		l.waitClause(n)
	case n.HasWord("enter", "declare"):
		l.ordered(n, func() { l.maps(n, l.ifClause(n), model.MapEnter) })
	case n.HasWord("exit"):
		l.ordered(n, func() { l.maps(n, l.ifClause(n), model.MapExit) })
	case n.HasWord("update"):
		l.ordered(n, func() { l.maps(n, l.ifClause(n), model.MapUpdate) })
	case n.HasWord("data", "host_data") && !n.HasWord("end"):
		l.mapped(n, l.ifClause(n), func() { l.lowerBlock(n.Body()) })
	default:
		l.dependences(n, ir.Wait)
		l.lowerBlock(n.Body())
		// These end with a wait for the target tasks that were started in them.
		if n.HasWord("omp") && n.HasWord("taskgroup", "parallel", "single", "sections") && n.Clause("nowait") == nil &&
			l.Uses("openmp") && n.Body() != nil && !n.Body().Has(syntax.Unclosed) {
			l.effect(ir.Wait, n, &ir.Effect{})
		}
	}
}

// ordered lowers a directive's own work after what its wait and depend clauses name.
func (l *lowerer) ordered(n *syntax.Node, work func()) {
	l.waitClause(n)
	l.dependences(n, ir.Wait)
	if work(); n.Clause("nowait") != nil {
		l.dependences(n, ir.Record)
	}
}

// dependences treats each item of a depend clause as an event, which a task waits for and then records.
func (l *lowerer) dependences(n *syntax.Node, op ir.Op) {
	for _, clause := range n.Clauses() {
		for _, item := range clause.Args() {
			for item.Is(syntax.Call, syntax.Index) {
				item = item.Kid(0)
			}
			if clause.Text != "depend" || !l.Uses("openmp") {
				break
			}
			effect := &ir.Effect{Event: l.quietPlace(item), Clause: clause}
			if op == ir.Wait && n.Clause("nowait") != nil {
				effect.How = model.Orders
			}
			if effect.Event != nil {
				l.effect(op, n, effect)
			}
		}
	}
}

// waitClause lowers a wait directive or clause. With async it makes a queue wait, and not the host.
func (l *lowerer) waitClause(n *syntax.Node) {
	clause := n.Clause("wait")
	if clause == nil && !n.HasWord("wait") && (!n.HasWord("taskwait", "barrier") || !l.Uses("openmp")) {
		return
	}
	if n.Clause("depend") != nil {
		l.dependences(n, ir.Wait)
		return
	}
	timing := l.queued(n)
	queues := l.values(clause.Args())
	if len(queues) == 0 {
		queues = []*ir.Value{nil}
	}
	for _, queue := range queues {
		if timing.Timing == model.Blocking {
			l.effect(ir.Wait, n, &ir.Effect{On: queue, Clause: clause})
			continue
		}
		event := l.effect(ir.Record, n, &ir.Effect{On: queue, Clause: clause})
		event.Effect.Event = event
		l.effect(ir.Wait, n, &ir.Effect{On: timing.On, Event: event, Timing: model.Queued, Clause: clause})
	}
}

// mapped lowers a construct between the maps of its data clauses.
func (l *lowerer) mapped(n *syntax.Node, cond *ir.Value, body func()) {
	l.ordered(n, func() {
		l.maps(n, cond, model.MapEnter)
		if body(); !n.Body().Has(syntax.Unclosed) {
			l.maps(n, cond, model.MapExit)
		}
	})
}

// ifClause evaluates the condition that decides whether a directive uses the device. It is nil if there is none.
func (l *lowerer) ifClause(n *syntax.Node) *ir.Value {
	for _, clause := range n.Clauses() {
		if clause.Text == "if" && (len(clause.Attrs()) == 0 || clause.Attr("target") != nil) {
			return l.optional(clause.Arg(0))
		}
	}
	return nil
}

func isOff(cond *ir.Value) bool {
	value, known := cond.Constant()
	return known && value == 0
}

// maps adds the Maps of the data clauses at the start or the end of a construct, or of an update. Value is the
// condition of an if clause.
func (l *lowerer) maps(n *syntax.Node, cond *ir.Value, when string) {
	if isOff(cond) {
		return
	}
	for _, clause := range n.Clauses() {
		if !isDataClause(clause) {
			continue
		}
		for _, item := range clause.Args() {
			to, home := l.mapItem(item)
			for _, effect := range mapsOf(n, clause, when) {
				timing := l.queued(n)
				effect.To, effect.Home, effect.Value, effect.Clause = to, home, cond, clause
				effect.Timing, effect.On = timing.Timing, timing.On
				effect.Unset = effect.Unset && !isCopiedIn(n, item)
				l.effect(ir.Map, item, effect, to)
			}
		}
	}
}

// mapItem returns the memory that an item of a clause names, and its place.
func (l *lowerer) mapItem(item *syntax.Node) (to, home *ir.Value) {
	o := l.eval(item)
	switch place := o.place; {
	case place == nil:
		return o.value, nil
	case place.Rank == 0 && (place.Type.Number().Kind != "" || l.Fortran() && l.current(place).Rank == 0):
		l.expose(place)
		return place, place
	default:
		return l.current(place), place
	}
}

// mapsOf returns what a clause does to each of its items.
func mapsOf(n, clause *syntax.Node, when string) []*ir.Effect {
	effect, moves := &ir.Effect{How: when}, movementOf(clause)
	if moves.in && when != model.MapExit {
		effect.Direction = model.ToDevice
	} else if moves.out && when != model.MapEnter {
		effect.Direction = model.ToHost
	}
	has := func(modifier string) bool { return clause.Attr(modifier) != nil }
	switch how, isAddress := addressClauses[clause.Text]; {
	case isAddress && when == model.MapEnter:
		return []*ir.Effect{{How: how}}
	case isAddress && how == model.MapLend:
		return []*ir.Effect{{How: model.MapRestore}}
	case isAddress:
		return nil
	case when == model.MapExit && (n.Clause("finalize") != nil || has("delete")):
		effect.How = model.MapDelete
	case when == model.MapEnter:
		effect.Unset = !moves.in && !has("zero")
	}
	effects := []*ir.Effect{effect}
	if effect.Direction != "" && when != model.MapUpdate && (has("always") || has("alwaysin") && when == model.MapEnter ||
		has("alwaysout") && when == model.MapExit) {
		update := &ir.Effect{How: model.MapUpdate, Direction: effect.Direction}
		if effects = append(effects, update); when == model.MapExit {
			slices.Reverse(effects)
		}
	}
	if has("present") && when == model.MapEnter {
		effects = slices.Insert(effects, 0, &ir.Effect{How: model.MapPresent})
	}
	return effects
}

// addressClauses gives the kind of Map of the clauses that neither move data nor make a copy.
var addressClauses = map[string]string{
	"present": model.MapPresent, "no_create": model.MapPresent,
	"deviceptr": model.MapAddress, "is_device_ptr": model.MapAddress, "has_device_addr": model.MapAddress,
	"use_device": model.MapLend, "use_device_ptr": model.MapLend, "use_device_addr": model.MapLend,
}
