package wrongstream

import (
	"fmt"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/queue"
	"kb/patterns/internal/rule"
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
	mayRecord := func(use *ir.Value) bool {
		return use.Is(ir.Call) && use.Entry().Effect(model.Wait, model.Free, model.Alloc) == nil ||
			use.Is(ir.Aggregate, ir.Return) || use.Is(ir.Store) && use.Arg(0) != event.Effect.Home
	}
	isAddress := func(v *ir.Value) bool { return v.Unconverted().Is(ir.Address) }
	getsAddress := func(use *ir.Value) bool { return mayRecord(use) && slices.ContainsFunc(use.Args, isAddress) }
	return c.LastingName(event) == "" && c.Declared != nil && event.Effect.Home.Is(ir.Var) &&
		c.Reaches(event, func(v *ir.Value) bool { return v.Is(ir.Convert, ir.Phi) }, mayRecord) == nil &&
		c.Reaches(event.Effect.Home, isAddress, getsAddress) == nil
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
