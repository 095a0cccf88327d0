package queue

import (
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
)

// IsEvent reports whether a value is an event or a list of events, by its type or else by its name.
func (a *Analysis) IsEvent(v *ir.Value) bool {
	t := v.Type
	if part, known := v.Arg(1).Constant(); v.Is(ir.Index) && known && v.Arg(0).Type != nil && part >= 0 &&
		int(part) < len(v.Arg(0).Type.Args) {
		t = v.Arg(0).Type.Args[part] // of a tuple
	}
	return t.Find(func(e *model.Entry) bool { return e.Is(model.Event) }) != nil ||
		!t.API().Known() && a.suggests(v.Name, model.EventName)
}

func (a *Analysis) givesEvent(call *ir.Value) bool {
	if a.IsEvent(call) || call.Entry().Is(model.GivesEvent) {
		return true
	}
	converted := a.Values[min(call.ID+1, len(a.Values)-1)]
	return converted.Is(ir.Convert) && converted.Arg(0) == call && a.IsEvent(converted)
}

// IsInOrder reports whether a queue of commands is made in order, or may be because the text makes such queues.
func (a *Analysis) IsInOrder(q Queue) bool {
	inOrder := func(v *ir.Value) bool { return v.Entry().Is(model.InOrder) || v.Type.API().Is(model.InOrder) }
	if a.IsOwn(q) {
		return q.Value.Find(inOrder) != nil
	}
	return a.once("in order", func() bool { return slices.ContainsFunc(a.Values, inOrder) })
}

// IsOwn reports whether the function makes a queue itself, so that its properties are in sight.
func (a *Analysis) IsOwn(q Queue) bool {
	return q.Value.Is(ir.Alloc, ir.Aggregate) || q.Value.Is(ir.Var) && q.Value.Variable.Storage == ir.Local
}

// IsUsed reports whether an event is handed to anything up to an instruction, or anywhere if that is nil.
func (a *Analysis) IsUsed(event, until *ir.Value) bool {
	if event == nil {
		return true
	}
	for _, v := range a.Values[event.ID+1:] {
		if until != nil && v.ID > until.ID {
			break
		}
		isEvent := func(arg *ir.Value) bool { return arg.Unconverted() == event }
		if !v.Is(ir.Convert, ir.ScopeEnd) && slices.ContainsFunc(v.Args, isEvent) ||
			v.Effect != nil && isEvent(v.Effect.On) {
			return true
		}
	}
	return false
}

// Dropped is an event that has a name and no use.
type Dropped struct {
	// Next is the first command after it.
	Event, Next *ir.Value
	// Result is what came with the event, where Next is a method of that. It may be nil.
	Result *ir.Value
}

// DroppedEvents returns the unused events after which commands follow on a queue that may be out of order.
func (a *Analysis) DroppedEvents() (all []Dropped) {
	if !a.File.Uses("sycl") || a.IsInOrder(Queue{}) {
		return nil
	}
	for _, v := range a.Values {
		if v.Name == "" || v.OnDevice() || v.Frame != nil || !a.IsEvent(v) || v.Is(ir.Phi, ir.Field) ||
			v.Is(ir.Var) && v.Variable.Storage != ir.Param ||
			!v.Is(ir.Var) && !v.Type.API().Is(model.Event) && v.Find(a.queuesCommand) == nil ||
			a.IsUsed(v.Unconverted(), nil) {
			continue
		}
		if next := a.commandAfter(v); next != nil {
			d := Dropped{Event: v, Next: next}
			if self := next.Call.Self; v.Is(ir.Index) && self.Is(ir.Index) && self.Arg(0) == v.Arg(0) {
				d.Result = self
			}
			all = append(all, d)
		}
	}
	return all
}

func (a *Analysis) queuesCommand(v *ir.Value) bool { return v.Is(ir.Call) && a.TakesQueue(v.Call) }

// commandAfter returns the first call with a queue that follows an event, or nil if the host waits first.
func (a *Analysis) commandAfter(event *ir.Value) *ir.Value {
	for _, v := range a.Values[event.ID+1:] {
		switch {
		case v.OnDevice() || event.Node.Contains(v.Node) || !v.Is(ir.Wait, ir.Call) || a.Excludes(event.Guard, v.Guard):
		case v.Is(ir.Wait) && v.Effect.How == "":
			return nil
		case v.Is(ir.Call) && a.TakesQueue(v.Call):
			return v
		}
	}
	return nil
}

// namesEvents reports whether the function keeps or is given events, which code for in-order queues has no need to.
func (a *Analysis) namesEvents() bool {
	return slices.ContainsFunc(a.Works(), func(w *Work) bool { return w.Event != nil && w.Event.Name != "" }) ||
		slices.ContainsFunc(a.Params, func(param *ir.Variable) bool { return a.IsEvent(param.Place) })
}
