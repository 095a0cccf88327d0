package wrongstream

import (
	"fmt"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/mem"
	"kb/patterns/internal/model"
	"kb/patterns/internal/queue"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/syntax"
)

// events finds a wait that cannot order what it is meant to.
func (c checker) events() {
	for v := range c.All(ir.Wait, ir.Record) {
		switch event := v.Effect.Event.Unconverted(); {
		case v.OnDevice() || v.Call == nil:
		case v.Is(ir.Wait) && event.Is(ir.Alloc) && event.Effect.How == "event" && c.isNeverRecorded(event):
			c.Report(v, "never-recorded", event.Name, fmt.Sprintf("nothing records `%s`, so this waits for nothing", event.Name)).
				Related(event.Node, "made here").AtMost(rule.Medium)
		case v.Is(ir.Record) && c.Python():
			c.recordsIdle(v)
		}
	}
}

// isNeverRecorded reports whether an event that the function makes is only waited for and destroyed.
func (c checker) isNeverRecorded(event *ir.Value) bool {
	return c.LastingName(event) == "" && c.Declared != nil && event.Effect.Home.Is(ir.Var) &&
		c.Reaches(event, func(v *ir.Value) bool { return v.Is(ir.Convert, ir.Phi) }, func(use *ir.Value) bool {
			return use.Is(ir.Call) && use.Entry().Effect(model.Wait, model.Free) == nil || use.Is(ir.Aggregate, ir.Return) ||
				use.Is(ir.Store) && use.Arg(0) != event.Effect.Home
		}) == nil
}

// recordsIdle finds an event that is recorded right after work on one stream, but on another that has had none.
func (c checker) recordsIdle(record *ir.Value) {
	on := c.Queue.QueueOf(record.Effect.On)
	var last *queue.Work
	for _, w := range c.Queue.Works() {
		if w.At.ID > record.ID {
			break
		}
		if w.Queue.Value != nil && c.Same(w.Queue.Value, on.Value) {
			return
		}
		if w.Queue.Value != nil {
			last = w
		}
	}
	isNamed := func(v *ir.Value) bool {
		return last != nil && v.Is(ir.Wait, ir.Record) && v.ID > last.At.ID &&
			(c.Same(v.Effect.On, last.Queue.Value) || c.Same(v.Effect.Value, last.Queue.Value))
	}
	if last == nil || on.Value == nil || slices.ContainsFunc(c.Values, isNamed) {
		return
	}
	c.Report(record, "idle-stream", "", fmt.Sprintf("this records an event on %s, though the work before it is on %s, which "+
		"nothing waits for: look up which was meant", on, last.Queue)).Related(last.At.Site(), "the work").
		Doubt("The event is meant to follow that work.")
}

// releases finds memory that goes back to an allocator without a stream, where the text takes it from that one with a stream.
func (c checker) releases() {
	for _, call := range c.Calls {
		if call.Result == nil || call.Self == nil || len(call.Args) == 0 || c.Suggests(queue.Callee(call), model.ReleaseName) != model.Strong ||
			!call.Node.Callee().Is(syntax.Member) || c.Queue.TakesQueue(call) || c.Python() {
			continue
		}
		for _, f := range c.Functions {
			for _, other := range f.Calls {
				if other.Self != nil && other.Node.Callee().Is(syntax.Member) && c.Suggests(queue.Callee(other), model.AllocatorName) == model.Strong &&
					len(other.Args)+1 > len(call.Args) && f.Queue.TakesQueue(other) &&
					mem.SameClass(c.Memory, f.Memory) && other.Node.Callee().Kid(0).Source() == call.Node.Callee().Kid(0).Source() {
					c.Report(call.Result, "omitted-argument", call.Name, "this gives the memory back without a stream, though it "+
						"is allocated on one").Related(other.Node, "here it is given the stream").
						Assume("Without one, the allocator takes the memory back on the default stream.")
					return
				}
			}
		}
	}
}
