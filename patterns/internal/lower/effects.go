package lower

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
)

var opOfAction = map[model.Action]ir.Op{
	model.Atomic: ir.Atomic, model.Alloc: ir.Alloc, model.Free: ir.Free, model.Copy: ir.Copy, model.Map: ir.Map,
	model.Keep: ir.Keep, model.Wait: ir.Wait, model.Record: ir.Record, model.Barrier: ir.Barrier,
	model.Collective: ir.Collective, model.Fence: ir.Fence,
}

var verbOfAction = map[model.Action]string{
	model.Load: "reads memory", model.Store: "writes memory", model.Atomic: "is atomic", model.Alloc: "allocates memory",
	model.Free: "frees memory", model.Copy: "copies memory", model.Map: "moves data", model.Keep: "keeps memory alive",
	model.Launch: "launches a kernel", model.Wait: "waits for the device", model.Record: "records an event",
	model.Barrier: "is a barrier", model.Collective: "needs all threads of its group", model.Fence: "is a memory fence",
}

func guessOf(call *ir.Invocation, e *model.Effect) string {
	if !e.Guessed {
		return ""
	}
	return fmt.Sprintf("`%s` %s.", strings.TrimPrefix(call.Name, "."), verbOfAction[e.Do])
}

func (l *lowerer) applyAll(call *ir.Invocation) {
	for i := range call.Entry.Does {
		l.apply(call, &call.Entry.Does[i])
	}
}

// apply adds the instruction for one effect of a call.
func (l *lowerer) apply(call *ir.Invocation, e *model.Effect) {
	if cond := call.Arg(e.If); cond != nil && cond.Known && cond.Int == 0 && cond.Text != "none" { // None is no mask
		return
	}
	if e.To != model.All && e.From != model.All {
		l.under(call.Arg(e.If), true, call.Node, func() { l.applyTo(call, e, call.Argument(e.To), call.Argument(e.From)) })
		return
	}
	for _, arg := range call.Args {
		switch {
		case arg.Keyword != "":
		case e.To == model.All:
			l.applyTo(call, e, arg, call.Argument(e.From))
		default:
			l.applyTo(call, e, call.Argument(e.To), arg)
		}
	}
}

// operands fills in what an effect names, and what the call's other arguments say of it.
func (l *lowerer) operands(call *ir.Invocation, e *model.Effect) *ir.Effect {
	effect := &ir.Effect{
		Bytes: call.Arg(e.Bytes), Count: call.Arg(e.Count), Value: call.Arg(e.Value), On: call.Arg(e.On),
		Event: call.Arg(e.Event), Group: call.Arg(e.Group), Mask: call.Arg(e.Mask),
		Space: e.Space, Direction: e.Direction, Scope: e.Scope, Timing: e.Timing, How: e.How, Unset: e.Unset,
		Order: e.Order,
	}
	switch {
	case e.Do == model.Atomic || e.Do == model.Fence:
		l.describeOrder(call, effect)
	case e.Do == model.Wait && e.Count != "" && effect.Count == nil:
		effect.Count = l.groupsLeft(call)
	case call.Entry.Is(model.CountsTemplateType) && len(call.Templates) == 0:
		effect.Bytes, effect.Count = effect.Count, nil
	}
	if flags := call.Argument("fences").Node; flags != nil {
		effect.Space = l.orderedSpace(flags)
	}
	if group := effect.Group; group != nil {
		effect.Scope = cmp.Or(l.groupOf(group), effect.Scope)
	}
	for _, v := range given(call) {
		if e.Do == model.Copy {
			effect.Direction = cmp.Or(effect.Direction, v.Unconverted().Entry().Direction)
		}
	}
	return effect
}

// groupsLeft returns the count of a wait that has no argument for it: its template argument, or else an unknown.
func (l *lowerer) groupsLeft(call *ir.Invocation) *ir.Value {
	if len(call.Templates) == 1 && len(call.Entry.Does) == 1 {
		if count, known := call.Templates[0].Int(); known {
			return l.number(count, call.Node)
		}
	}
	return l.unknown(call.Node, "a number of groups")
}

func (l *lowerer) applyTo(call *ir.Invocation, e *model.Effect, to, from ir.Argument) {
	effect := l.operands(call, e)
	if e.Do == model.Copy && e.How != model.SomeElements && !model.IsEngine(e.How) && e.Value == "" && isScalarVariable(to) {
		to.Value = l.address(operand{place: to.Place}, to.Node)
		l.define(to.Place, l.assigned(to.Place, l.unknown(to.Node, "assigned by a call", call.Result), to.Node))
	}
	effect.To, effect.From = to.Value, from.Value
	var v *ir.Value
	switch e.Do {
	case model.Launch:
		l.launchCall(call, e)
		return
	case model.Load, model.Store, model.Atomic:
		v = l.access(call, e, effect, to, from)
	case model.Alloc:
		v = l.allocate(call, e, effect, to)
	default:
		needsTarget := e.Do == model.Free || e.Do == model.Map || e.Do == model.Keep ||
			e.To != "" && e.From == "" && !model.IsEngine(e.How)
		if needsTarget && to.Value == nil {
			return
		}
		v = l.effect(opOfAction[e.Do], call.Node, effect, effect.To, effect.From, effect.Value, effect.Mask)
		effect.Home = to.Place
	}
	if v != nil {
		v.Call, v.Guess = call, guessOf(call, e)
	}
}

// isScalarVariable holds for a number, or a local variable of an unknown type that holds nothing yet.
func isScalarVariable(arg ir.Argument) bool {
	place := arg.Place
	if !place.Is(ir.Var) || place.Rank > 0 || place.Type.IsPointer() {
		return false
	}
	return place.Type.Number().Kind != "" && place.Variable.Storage == ir.Local ||
		place.Type != nil && !place.Type.API().Known() && arg.Value == place && place.Variable.Storage == ir.Local &&
			(place.Variable.Symbol == nil || place.Variable.Symbol.Var.Init() == nil)
}

// access lowers a call that reads or writes one element. It is given a pointer, or the element itself.
func (l *lowerer) access(call *ir.Invocation, e *model.Effect, effect *ir.Effect, to, from ir.Argument) *ir.Value {
	arg := to
	if e.Do == model.Load {
		arg = from
	}
	if arg.Value == nil {
		return nil
	}
	place := arg.Place
	t := arg.Value.Type
	isElement := arg.Value.Rank == 0 && (t.Number().Kind != "" || t.API().Is(model.AtomicType) ||
		place.Is(ir.Index) && !t.IsPointer() && (e.Guessed || e.To == model.Self))
	if at := call.Arg("coordinates"); at != nil {
		place = cmp.Or(l.index(arg.Value, []*ir.Value{at}, call.Node).place, place)
	} else if byReference := l.Fortran() || e.To == "element" || e.How == "element" || isElement && !l.Python(); place == nil || !byReference {
		place = l.pointee(arg.Value, arg.Node)
	} else {
		l.unread(place)
	}
	var v *ir.Value
	switch e.Do {
	case model.Load:
		v = l.add(ir.Load, call.Node, place)
	case model.Store:
		if place.Is(ir.Var, ir.Field) && effect.Value != nil && !l.onDevice() {
			l.assign(place, l.convert(effect.Value, place.Type, "", call.Node), call.Node, "")
			return nil
		}
		return l.add(ir.Store, call.Node, place, cmp.Or(effect.Value, call.Result))
	default:
		v = l.effect(ir.Atomic, call.Node, effect, place, effect.Value)
		v.Text = e.How
	}
	v.Type, call.Result = place.Type, v
	return v
}

// maxArgumentSteps bounds the instructions that lie between an argument and its call.
const maxArgumentSteps = 64

// unread takes back the Load of an argument that turned out to be passed by reference.
func (l *lowerer) unread(place *ir.Value) {
	instrs := l.block.Instrs
	for i := len(instrs) - 1; i >= max(0, len(instrs)-maxArgumentSteps); i-- {
		if load := instrs[i]; load.Is(ir.Load) && load.Arg(0) == place && l.statement.Contains(load.Node) {
			load.Op, l.block.Instrs = ir.Address, append(instrs[:i], instrs[i+1:]...)
			return
		}
	}
}

// allocate gives memory to a container, to the result, or to the pointer that an argument names.
func (l *lowerer) allocate(call *ir.Invocation, e *model.Effect, effect *ir.Effect, to ir.Argument) *ir.Value {
	effect.To, effect.Space = nil, l.spaceOf(call, e)
	home := to.Place
	// What the runtime accepts without a cast points at a pointer, whatever its type is called.
	takesAddress := slices.Contains([]string{"handle", "stream", "event"}, e.How) ||
		e.How == model.Runtime && !e.Guessed && len(call.Callees) == 0 && to.Value.Is(ir.Var) &&
			!to.Value.Type.Element().API().Known()
	switch pointer := to.Value.Unconverted(); {
	case e.To == model.Self:
		effect.To = to.Value
	case pointer.Is(ir.Address):
		home = pointer.Arg(0)
	case pointer.Is(ir.Index) && l.Fortran(): // allocate(a(n))
		l.unread(pointer)
		effect.To, home = pointer.Arg(0), pointer.Arg(0)
	case pointer.Is(ir.Load) && l.Fortran() && pointer.Arg(0).Is(ir.Index):
		l.unread(to.Place)
		effect.To, home = to.Place.Arg(0), to.Place.Arg(0)
	case home != nil && home.Rank > 0:
		effect.To = home
	case pointer != nil && pointer.Type != nil && pointer.Type.Stars > 1,
		takesAddress && pointer.Is(ir.Var) && pointer.Type.IsPointer() && !l.Fortran():
		home = l.pointee(to.Value, to.Node)
	}
	v := l.effect(ir.Alloc, call.Node, effect, effect.To, effect.Bytes, effect.Count)
	switch effect.Home = home; {
	case effect.To != nil:
	case e.To == "" || e.To == model.Returned:
		v.Type, call.Result, effect.Home = call.Result.Type, v, nil
	case home != nil:
		v.Type = home.Type
		l.assign(home, v, call.Node, "")
	}
	return v
}

// spaceOf returns the space of an allocation: that of an allocator, tag or template argument, or else the usual one.
func (l *lowerer) spaceOf(call *ir.Invocation, e *model.Effect) model.Space {
	for _, v := range given(call) {
		v = v.Unconverted()
		if tag := v.Entry(); tag.Space != "" && tag.Effect(model.Alloc) == nil && !v.Is(ir.View) && v != call.Result {
			return tag.Space
		}
	}
	if e.To == model.Self {
		return cmp.Or(call.Self.TypeOrNil().Space(), e.Space)
	}
	for _, t := range call.Templates {
		if space := t.Space(); space != "" {
			return space
		}
	}
	return e.Space
}
