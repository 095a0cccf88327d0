// Package missinghostsync finds memory that the host uses while queued work is still busy with it.
package missinghostsync

import (
	"cmp"
	"fmt"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/mem"
	"kb/patterns/internal/model"
	"kb/patterns/internal/queue"
	"kb/patterns/internal/repair"
	"kb/patterns/internal/rule"
)

func init() { rule.Register("missing-host-sync", rule.EachFunction(check)) }

type checker struct {
	*rule.Pass
	*rule.Function
}

func check(p *rule.Pass, f *rule.Function) {
	c := checker{p, f}
	c.buffers()
	if c.droppedEvents(); !f.Queue.QueuesWork() {
		return
	}
	timed := false
	for instr, state := range f.Queue.Each {
		if instr.OnDevice() {
			continue
		}
		if instr.Is(ir.Call) && instr.Entry().Is(model.ReadsClock) {
			c.clock(instr, state, timed)
			timed = true
		}
		if !state.HasPending() || instr.Is(ir.Load) && instr.Volatile { // that polls for the device on purpose
			continue
		}
		for _, touch := range f.Queue.Touches(instr) {
			c.touch(instr, state, touch)
		}
		if w := f.Queue.WorkAt(instr); w != nil {
			c.overtakes(w, state)
		}
	}
	c.leftPending()
}

// leftPending checks that a function which fetches a result for its caller has it when it returns.
func (c checker) leftPending() {
	q := c.Queue
	if c.Declared == nil || c.Suggests(c.Declared.Name, model.QueuesName) == model.Strong {
		return
	}
	for _, p := range q.Outstanding(q.AtExit(), nil, func(w *queue.Work, use queue.Use) bool {
		return w.At.Is(ir.Copy) && w.IsTransfer() && use.Access == queue.Writes &&
			q.IsDownload(w) && w.At.Call.Self == nil && c.isOthers(use.Object) && !queue.IsSummarised(w.At.Call) &&
			w.At.Effect.From != nil && !w.At.Effect.From.Unconverted().Known && !q.IsUpload(w)
	}) {
		if slices.ContainsFunc(c.Functions, c.isCaller) { // which is checked itself
			return
		}
		name := p.Use.Object.Outermost().Name()
		r := c.Report(p.At, "left-pending", name, fmt.Sprintf(
			"`%s` returns while this copy may still write `%s`", c.Declared.Name, name)).
			Assume(p.Assumes...).Doubt(p.Doubts...).Doubt(q.Stages(p.Work, p.Use)).UnlessCallers(rule.Wait).
			Offer(func() *repair.Patch { return repair.WaitAfter(q, p.Work, c.Node.Body()).SafeIf(false) })
		callerWaits := "The caller does not wait for " + p.Queue.String() + " before it reads the result."
		if r.Assume(callerWaits); slices.Contains(c.Params, c.rootOf(p.Queue.Value)) || p.Skipped != nil ||
			p.Use.Object.Parent != nil {
			r.Doubt(callerWaits)
		}
	}
}

// isOthers reports whether memory is the caller's, or was lent by a call.
func (c checker) isOthers(o *mem.Object) bool {
	root := o.Outermost().Root
	return slices.Contains(c.Params, o.Variable()) || root.Is(ir.Call) && root.Type.Space() == "" && root.Name != ""
}

func (c checker) isCaller(f *rule.Function) bool {
	return slices.ContainsFunc(f.Calls,
		func(call *ir.Invocation) bool { return slices.Contains(call.Callees, c.Declared) })
}

func (c checker) rootOf(stream *ir.Value) *ir.Variable {
	if root := stream.Find(func(v *ir.Value) bool { return v.Is(ir.Var) }); root != nil {
		return root.Variable
	}
	return nil
}

// touch checks memory that the host, or a library on its behalf, reads or writes at once.
func (c checker) touch(instr *ir.Value, state queue.State, t queue.Touch) {
	if all := c.Queue.Using(state, instr, t.Location, func(w *queue.Work, use queue.Use) bool {
		return w.Queue.Family != queue.Requests && (t.Writes || use.Access != queue.Reads) && c.Queue.Meets(t, w, use)
	}); len(all) > 0 {
		p, name := all[0], cmp.Or(t.Object.Name(), t.Object.Root.Node.Source())
		deed := "read"
		if p.Use.Access != queue.Reads {
			deed = "write"
		}
		kind, action := describe(instr, t)
		r := c.Report(instr, kind, name,
			fmt.Sprintf("`%s` %s at line %d while the %s at line %d may still %s it: wait for %s first",
				name, action, instr.Site().Line(), p.Noun(), p.Line(), deed, p.Queue)).
			Assume(t.Guess).Assume(p.Assumes...).Doubt(p.Doubts...).
			Offer(func() *repair.Patch { return repair.WaitBefore(c.Queue, p.Work, instr) })
		if p.IsTransfer() && p.Use.Access == queue.Writes {
			r.At(p.At.Site()).Related(instr.Site(), "used here")
		} else {
			r.At(instr.Site()).Related(p.At.Site(), "this "+p.Noun()+" is only queued")
		}
		if p.Skipped != nil {
			r.Related(p.Skipped.Site(), "only some paths wait here")
		}
		if site := instr.Site(); site == p.At.Site() && !p.Carried && (site != instr.Node || queue.IsSummarised(instr.Call)) {
			r.Doubt("One call takes both of these paths through the callee, which is checked by itself.")
		}
		if call := c.Queue.MethodBetween(p.Work, instr, t.Object.Outermost()); call != nil && !p.IsTransfer() {
			r.Doubt(fmt.Sprintf("`%s` does not fetch the elements of `%s`.", queue.Callee(call), name))
		}
		c.weigh(r, p, t)
	}
}

func describe(instr *ir.Value, t queue.Touch) (kind, action string) {
	switch {
	case t.Message && instr.Call == nil:
		return "sent", "is handed to a library by its device address"
	case t.Message:
		return "sent", "goes to `" + queue.Callee(instr.Call) + "`"
	case t.Writes:
		return "overwritten", "is overwritten on the host"
	case instr.Is(ir.Return):
		return "read", "is returned"
	case instr.Is(ir.Call, ir.Copy):
		return "read", "goes to `" + queue.Callee(instr.Call) + "`"
	}
	return "read", "is read on the host"
}

// weigh adds what the clash assumes of the memory.
func (c checker) weigh(r *rule.Report, p queue.Pending, t queue.Touch) {
	name := t.Object.Name()
	residence := c.ResidenceAt(t.Location)
	shared := residence.Space == model.Pinned || residence.Space == model.Managed
	if p.Use.Access == queue.MayWrite {
		r.Assume(fmt.Sprintf("The %s writes `%s`.", p.Noun(), name))
	}
	if t.Message && t.AsView { // such a routine mostly packs a buffer with a kernel, and waits for that
		r.Doubt(t.Guess).Message += "; look up whether that routine does"
	}
	switch isStream := p.Queue.Family == queue.Streams; {
	case shared:
		r.Assume(residence.Guess)
	case p.IsTransfer() && isStream && p.Use.Access == queue.Reads:
		r.Doubt(fmt.Sprintf("`%s` is in pinned memory, which is read only when the stream gets there.", name))
	case p.IsTransfer() && isStream && (!t.Message || p.Carried):
		r.Assume("The copy does not block, as one into pageable memory often does.")
		if p.Carried && t.Message {
			r.Doubt("Two passes use the same elements.")
		}
	case p.Use.Mapped && !t.Message && !t.Own:
		r.Assume(fmt.Sprintf("`%s` is not on the device already, so that the region copies it.", name))
	case !p.IsTransfer() && !t.Message && isStream:
		r.Assume(fmt.Sprintf("`%s` is in memory that both sides can reach.", name))
	}
}

// overtakes checks work that does not queue behind what it needs: a directive that copies to the host at once, and
// anything that uses the buffer of a message which is still under way.
func (c checker) overtakes(w *queue.Work, state queue.State) {
	q := c.Queue
	for _, use := range w.Uses {
		name := use.Object.Name()
		copiesBack := w.At.Is(ir.Map) && w.Blocks && use.Mapped && use.Access == queue.Reads
		for _, p := range q.Using(state, w.At, use.Location, func(earlier *queue.Work, other queue.Use) bool {
			if earlier.Queue.Family == queue.Requests {
				return w.Queue.Family != queue.Requests && isWhole(other.Location) &&
					max(other.Access, use.Access) == queue.Writes
			}
			return copiesBack && other.Mapped && other.Access != queue.Reads && !q.Precedes(state, earlier, w)
		}) {
			var r *rule.Report
			if p.Queue.Family == queue.Requests {
				r = c.Report(w.At, "message-in-flight", name, fmt.Sprintf(
					"this %s uses `%s` while the message at line %d may still be under way: wait for its request first",
					w.Noun(), name, p.Line())).
					Assume("The two use the same elements.")
			} else {
				r = c.Report(w.At, "copied-back", name, fmt.Sprintf(
					"`%s` is copied to the host while the %s at line %d may still write it: wait for %s first", name,
					p.Noun(), p.Line(), p.Queue))
				if region := queue.Construct(w.At); region != nil && region.Contains(p.At.Site()) {
					r.At(p.At.Site()).RelatedLine(region.EndLine(), "the data region ends here")
				}
			}
			r.Related(p.At.Site(), "this "+p.Noun()+" is only queued").Assume(p.Assumes...).Doubt(p.Doubts...).
				Offer(func() *repair.Patch { return repair.WaitBefore(q, p.Work, w.At) })
			break
		}
	}
}

func isWhole(at mem.Location) bool { return len(at.Subscripts) == 0 }

// clock checks the second reading of a timer.
func (c checker) clock(instr *ir.Value, state queue.State, timed bool) {
	if !timed && instr.Call.Arg("event") == nil {
		return
	}
	pending := slices.DeleteFunc(c.Queue.Outstanding(state, instr, nil), func(p queue.Pending) bool {
		return !p.At.Is(ir.Launch) || p.Carried || p.Skipped != nil ||
			slices.ContainsFunc(slices.Concat(p.Assumes, p.Doubts), isGuess)
	})
	if len(pending) > 0 {
		p := pending[0]
		c.Report(instr, "timer", "", fmt.Sprintf(
			"this takes the time while the kernel at line %d may still run: wait for %s first", p.Line(), p.Queue)).
			Related(p.At.Site(), "this kernel is only queued").Doubt("The time is meant to include the kernel.").
			Offer(func() *repair.Patch { return repair.WaitBefore(c.Queue, p.Work, instr).SafeIf(false) })
	}
}

func isGuess(sentence string) bool { return sentence != "" }

// droppedEvents finds a result that is used without the event that came with it.
func (c checker) droppedEvents() {
	for _, d := range c.Queue.DroppedEvents() {
		if d.Result != nil {
			name := d.Result.Name
			c.Report(d.Next, "read", name,
				fmt.Sprintf("`%s` is used here, and nothing waits for its event `%s`", name, d.Event.Name)).
				Related(d.Event.Node, "both come from here").Assume("The event says when the result is ready.")
		}
	}
}
