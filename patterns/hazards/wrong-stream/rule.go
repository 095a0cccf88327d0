// Package wrongstream finds work that is not ordered with the work that it depends on.
package wrongstream

import (
	"cmp"
	"fmt"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/queue"
	"kb/patterns/internal/repair"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/sym"
)

func init() { rule.Register("wrong-stream", run) }

func run(p *rule.Pass) {
	rule.EachFunction(check)(p)
	checkAllocators(p)
}

type checker struct {
	*rule.Pass
	*rule.Function
	// reported holds the instructions that a finding blames already.
	reported map[*ir.Value]bool
}

func check(p *rule.Pass, f *rule.Function) {
	c := checker{p, f, map[*ir.Value]bool{}}
	if f.Queue.QueuesWork() {
		for instr, state := range f.Queue.Each {
			if w := f.Queue.WorkAt(instr); w != nil {
				c.unordered(w, state)
			}
		}
	}
	c.omissions()
	c.droppedEvents()
	c.events()
}

// unordered checks that work is ordered after the pending work with which it shares memory.
func (c checker) unordered(w *queue.Work, state queue.State) {
	if w.At.Is(ir.Map) && w.Blocks && w.At.Effect.Direction == model.ToHost {
		return // missing-host-sync's
	}
	for _, use := range w.Uses {
		for _, p := range c.Queue.Unordered(state, w, use) {
			culprit, other := w, p.Work
			if p.Queue.IsDefault() && w.Queue.Family == queue.Streams && !c.Queue.IsOwn(w.Queue) && p.Guess == "" {
				culprit, other = other, culprit
			}
			sure := max(use.Access, p.Use.Access) == queue.Writes
			if c.reported[culprit.At] || !sure && (w.Guess != "" || p.Guess != "") {
				continue
			}
			c.reported[culprit.At] = true
			name := cmp.Or(use.Object.Name(), use.Object.Root.Node.Source())
			r := c.Report(culprit.At, "unordered", name, c.clash(culprit, other, name)).At(culprit.At.Site()).
				Related(other.At.Site(), "this "+other.Noun()+" uses it too").Assume(p.Assumes...).Doubt(p.Doubts...).
				Offer(func() *repair.Patch { return c.order(p.Work, w) })
			if c.Python() {
				r.Doubt(c.InTest(r.Node))
			}
			switch writes := fmt.Sprintf("One of the two writes `%s`.", name); {
			case c.Python() && (!c.Queue.ComputesOn(p.Work, p.Use) || !c.Queue.ComputesOn(w, use)):
				r.Doubt(p.Guess, w.Guess)
			case !sure && !culprit.Queue.IsDefault() && !c.Queue.IsOwn(w.Queue) && !c.Queue.IsOwn(p.Queue):
				r.Doubt(writes)
			case culprit.Blocks && culprit.Queue.IsDefault() && culprit.At.Is(ir.Copy) && !c.Queue.IsOwn(other.Queue):
				r.Doubt(fmt.Sprintf("%s was made non-blocking, so that a blocking copy does not wait for it.", other.Queue))
			case culprit.Queue.IsDefault() && other.Queue.Value != nil && c.isGlobal(other.Queue.Value):
				r.Doubt(fmt.Sprintf("%s was made non-blocking, so that the default stream does not wait for it.", other.Queue))
			case !sure:
				r.Assume(writes)
			case w.Queue.Family == queue.Commands && !c.Queue.IsOwn(w.Queue):
				r.Assume(fmt.Sprintf("%s is not an in-order queue.", w.Queue))
			case use.Element && p.Use.Element:
				r.Assume("The two use the same elements.")
			}
		}
	}
}

// isGlobal reports whether a stream is one for the whole program. Those who make one mostly rely on its order with the
// default stream.
func (c checker) isGlobal(stream *ir.Value) bool {
	v := c.ObjectOf(stream).Variable()
	return v != nil && v.Storage == ir.Global && !c.Fortran() && !c.Python()
}

func (c checker) clash(culprit, other *queue.Work, name string) string {
	if family := culprit.Queue.Family; family == queue.Commands || family == queue.Tasks {
		return fmt.Sprintf("this %s uses `%s` and does not depend on the %s at line %d, so they may run in any order",
			culprit.Noun(), name, other.Noun(), other.Line())
	}
	where := culprit.Queue.String()
	if culprit.Queue.Family == queue.Numbered && culprit.Blocks {
		where = "the synchronous queue"
	}
	return fmt.Sprintf("this %s uses `%s` on %s and the %s at line %d uses it on %s, with nothing to order them",
		culprit.Noun(), name, where, other.Noun(), other.Line(), other.Queue)
}

// omissions checks that a function which was given a stream, or works on one from elsewhere, keeps to it.
func (c checker) omissions() {
	home, found := c.Queue.Home()
	if !found {
		return
	}
	for instr := range c.All(ir.Launch, ir.Copy, ir.Wait, ir.Record, ir.Call) {
		isNull := func(test sym.Condition) bool { return !test.Holds && c.Queue.IsQueue(test.Test.Unconverted()) }
		if instr.OnDevice() || c.reported[instr] || slices.ContainsFunc(sym.Conditions(instr.Guard), isNull) {
			continue
		}
		if o := c.Queue.Omits(instr, home); o != nil {
			subject := "this " + o.Noun
			if instr.Call != nil && o.Noun == "call" {
				subject = "`" + queue.Callee(instr.Call) + "`"
			}
			r := c.Report(instr, o.Kind, o.Name,
				fmt.Sprintf("%s %s, while this function's work belongs on %s", subject, o.How, home.Name)).
				Related(o.Evidence, "here it is given the stream").Assume(home.Guess, o.Assumes).
				Doubt(o.Doubts, c.Queue.GuessAtDefaultStream(instr, home), c.InTest(instr.Site())).
				Offer(func() *repair.Patch { return c.passHome(instr, home) })
			if r.Related(home.Node, "the function's stream"); home.Unused {
				r.Doubt(home.Guess)
			}
		}
	}
}

// droppedEvents finds an event that is named and never used, though more commands follow.
func (c checker) droppedEvents() {
	for _, d := range c.Queue.DroppedEvents() {
		if d.Result != nil || slices.ContainsFunc(c.Values[d.Event.ID:],
			func(v *ir.Value) bool { return c.reported[v] }) {
			continue
		}
		r := c.Report(d.Event, "dropped-event", d.Event.Name, fmt.Sprintf(
			"nothing depends on the event `%s`, so on an out-of-order queue the command at line %d may start too early",
			d.Event.Name, d.Next.Node.Line())).
			Assume("The queue is not in order, and the command needs what the event stands for.")
		if d.Event.Is(ir.Var) {
			r.At(d.Next.Node).Related(d.Event.Node, "given here")
		} else {
			r.Related(d.Next.Node, "this does not wait for it")
		}
	}
}
