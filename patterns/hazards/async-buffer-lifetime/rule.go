// Package asyncbufferlifetime finds memory that is released while queued work still uses it.
package asyncbufferlifetime

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/mem"
	"kb/patterns/internal/model"
	"kb/patterns/internal/queue"
	"kb/patterns/internal/repair"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/sym"
	"kb/patterns/internal/syntax"
)

func init() { rule.Register("async-buffer-lifetime", rule.EachFunction(check)) }

type checker struct {
	*rule.Pass
	*rule.Function
	// outlived holds the reports of the owners that end at each place.
	outlived map[*syntax.Node][]*rule.Report
}

// maxOutlived bounds the findings for one place, which one wait mends together. Further owners become notes.
const maxOutlived = 3

func check(p *rule.Pass, f *rule.Function) {
	returned(p, f)
	moved(p, f)
	if temporaries(p, f); !f.Queue.QueuesWork() {
		return
	}
	c := checker{p, f, map[*syntax.Node][]*rule.Report{}}
	for instr, state := range f.Queue.Each {
		switch w := f.Queue.WorkAt(instr); {
		case instr.OnDevice():
		case instr.Is(ir.Free) && instr.Effect.To != nil:
			c.free(instr, state)
		case instr.Is(ir.ScopeEnd):
			c.scopeEnd(instr, state)
		case instr.Is(ir.Map) && w != nil:
			c.unmap(w, state)
		case w != nil:
			c.dangling(w, state)
		}
	}
	c.staging()
}

// staging finds a host buffer of an object that is still being uploaded when its method returns. The next call, or
// another method, may then refill it too early.
func (c checker) staging() {
	if c.Declared == nil || !c.Python() {
		return
	}
	isKept := func(w *queue.Work, use queue.Use) bool {
		name := use.Object.Name()
		says := func(word string) bool {
			return c.Suggests(word, model.HostName)+c.Suggests(word, model.PinnedName) != model.NoHint
		}
		return w.IsTransfer() && use.Access == queue.Reads && use.Object.Parent != nil && len(c.Params) > 0 &&
			use.Object.Variable() == c.Params[0] && c.Params[0].Name == "self" && slices.ContainsFunc(model.Words(name), says)
	}
	if slices.ContainsFunc(c.Calls, func(call *ir.Invocation) bool { return strings.HasPrefix(queue.Callee(call), "record") }) {
		return
	}
	for _, p := range c.Queue.Outstanding(c.Queue.AtExit(), nil, isKept) {
		name := p.Use.Object.Name()
		c.Report(p.At, "staging-reused", name, fmt.Sprintf("this copy may still read `%s` when the method has returned, and "+
			"no event marks its end: look up whether the host waits before it refills the buffer", name)).
			Doubt("The host refills the buffer without a wait.").Collapsible()
	}
}

// users returns the pending work that uses any part of what an object holds.
func (c checker) users(state queue.State, at *ir.Value, held mem.Location) []queue.Pending {
	return c.Queue.Outstanding(state, at, func(w *queue.Work, use queue.Use) bool {
		return c.Queue.LiesIn(use, held) && c.Queue.Harms(at, w, use) && !use.Mapped && !c.Queue.LeavesEarly(at, w)
	})
}

func (c checker) free(free *ir.Value, state queue.State) {
	q, held := c.Queue, c.Target(free.Effect.To)
	name, ends := held.Object.Name(), free.Call != nil && free.Call.Result == nil
	for _, p := range c.users(state, free, held) {
		guess := ""
		if free.Effect.On != nil && p.Queue.Family != queue.Requests {
			var apart bool
			if apart, guess = q.RunsBeside(state, p.Work, q.QueueOf(free.Effect.On)); !apart {
				continue
			}
		} else if q.FreeBlocks(free) || !q.Frees(state, free) {
			return
		}
		keeps := q.Keeps(held.Object)
		if slices.ContainsFunc(keeps, func(keep *ir.Value) bool { return q.Protects(state, keep, p.Work) }) {
			continue
		}
		var r *rule.Report
		switch {
		case len(keeps) > 0 && keeps[0].Guard.Common(free.Guard) != keeps[0].Guard:
			r = c.report(free, p, "kept-on-one-branch", name,
				"is kept alive only on one branch, and is otherwise freed").
				At(keeps[0].Node).Assume("That branch is not always taken.")
		case ends && len(c.outlived[free.Node]) == maxOutlived:
			c.outlived[free.Node][0].Related(held.Object.Outermost().Root.Node, "a kernel outlives `"+name+"` too")
			return
		case ends:
			r = c.destroyed(free, p, c.ObjectOf(free.Effect.To))
			c.outlived[free.Node] = append(c.outlived[free.Node], r)
		default:
			r = c.report(free, p, "freed", name, "is freed by "+rule.Code(free.Node))
		}
		if r.Assume(guess, free.Guess); free.Guess != "" && !ends && free.Call.Self != nil && free.Effect.On == nil &&
			!p.Queue.Hidden && !p.IsTransfer() && q.SpaceAt(held) != model.Pinned {
			r.Doubt("The allocator neither waits for the device nor keeps the memory to the same queue.")
		}
		return
	}
}

// scopeEnd checks the variables whose type the model does not know to free anything.
func (c checker) scopeEnd(end *ir.Value, state queue.State) {
	if c.Fortran() && end.Variable.Symbol.Has("pointer") { // its target lives on
		return
	}
	v, value := end.Variable, end.Arg(0).Unconverted()
	if own := c.At(v.Place); v.Place.Type.API().Effect(model.Alloc) == nil {
		if all := c.Queue.Using(state, end, own, func(w *queue.Work, use queue.Use) bool {
			return w.IsTransfer() && !use.Mapped && use.Picked == nil && c.Queue.SpaceAt(own) != model.Device &&
				(use.Own || v.Place.Rank > 0) && !queue.IsSummarised(w.At.Call) && !c.Queue.LeavesEarly(end, w)
		}); len(all) > 0 {
			p := all[0]
			if r := c.destroyed(end, p, own.Object); p.Use.Access == queue.Reads && p.Queue.Family == queue.Streams {
				r.Doubt("The runtime does not stage so small a copy before it returns.")
			}
			return
		}
	}
	t := cmp.Or(v.Place.Type, value.Type)
	if t.IsPointer() || t.API().Known() && !value.Is(ir.Alloc) || len(t.API().Ends) > 0 || v.Place.Rank > 0 ||
		c.Queue.IsHandedOver(c.ObjectOf(value)) {
		return
	}
	if all := c.users(state, end, mem.Location{Object: c.ObjectOf(value)}); len(all) > 0 {
		p := all[0]
		owns := fmt.Sprintf("`%s` owns its elements, and frees them without waiting for the device.", v.Name)
		switch viewed := p.Use.Through.Find(func(part *ir.Value) bool { return part.Is(ir.View) }) != nil; {
		case value.Is(ir.Alloc) && value.Effect.How == model.Container && value.Effect.Timing == "" &&
			value.Effect.From == nil:
			c.destroyed(end, p, p.Use.Object).AtMost(rule.Medium)
		case !viewed || !value.Is(ir.Call, ir.Aggregate, ir.Var) || c.Queue.TakesQueue(value.Call):
		case p.IsTransfer() && p.Use.Access == queue.Reads && c.Queue.IsUpload(p.Work),
			t != nil && c.Suggests(t.Name, model.OwnerName) == model.Strong && p.Queue.Hidden:
			c.destroyed(end, p, p.Use.Object).Doubt(owns)
		}
	}
}

// destroyed reports at the copy that is left behind, or else at the declaration that is to be moved.
func (c checker) destroyed(end *ir.Value, p queue.Pending, owner *mem.Object) *rule.Report {
	last := end.Node.EndLine()
	r := c.report(end, p, "destroyed", owner.Name(), fmt.Sprintf("is destroyed at line %d", last))
	if r.Notes = nil; p.IsTransfer() {
		r.At(p.At.Site())
	} else {
		r.At(owner.Outermost().Root.Node).Related(p.At.Site(), "this "+p.Noun()+" uses it")
	}
	return r.RelatedLine(last, "destroyed here")
}

func (c checker) report(at *ir.Value, p queue.Pending, kind, name, fate string) *rule.Report {
	verb := "read"
	if p.Use.Access != queue.Reads {
		verb = "use"
	}
	r := c.Report(at, kind, name, fmt.Sprintf("`%s` %s while the %s at line %d may still %s it%s",
		name, fate, p.Noun(), p.Line(), verb, through(p.Use, name))).
		Related(p.At.Site(), "this "+p.Noun()+" uses it").Assume(p.Assumes...).Doubt(p.Doubts...).
		Offer(func() *repair.Patch { return c.outlast(at, p, p.Use.Object) })
	switch pageable := c.Residence(p.Use.Object).Space == model.Host || c.ResidenceAt(p.Use.Location).Space == model.Host; {
	case p.Skipped != nil:
		r.Related(p.Skipped.Site(), "only some paths wait here").AtMost(rule.Medium)
	case p.IsTransfer() && pageable &&
		(p.Use.Access == queue.Reads && queue.IsSummarised(p.At.Call) ||
			c.Queue.IsRuntimeCopy(p.Work) && (p.Use.Access != queue.Reads || !c.Uses("hip"))):
		r.Doubt(queue.PageableCopyIsPending)
	case p.IsTransfer() && p.Queue.Family == queue.Streams && pageable:
		r.Assume("The runtime does not finish with pageable memory before the call returns, which it may.")
	case p.Queue.Hidden && at.Block.Loop == nil && at.Call != nil && at.Call.Result == nil:
		r.Assume("Another stream, or the host, is the next to be given the memory.")
	}
	return r
}

func through(use queue.Use, owner string) string {
	handle := use.Through
	for handle.Is(ir.Index, ir.Field, ir.Address) && handle.Name == "" {
		handle = handle.Arg(0)
	}
	if handle.Name == "" || handle.Name == owner {
		return ""
	}
	return " through `" + handle.Name + "`"
}

// unmap checks a directive that removes a device copy at once.
func (c checker) unmap(w *queue.Work, state queue.State) {
	if !queue.Removes(w.At) || !w.Blocks {
		return
	}
	at := c.Target(w.At.Effect.To)
	for _, p := range c.Queue.Using(state, w.At, at, func(earlier *queue.Work, use queue.Use) bool {
		return use.Mapped && !c.Queue.Precedes(state, earlier, w)
	}) {
		c.report(w.At, p, "unmapped", at.Object.Name(), "loses its device copy").
			Assume("Nothing else keeps it on the device.")
		return
	}
}

// dangling checks work that is queued after the owner of its memory has ended.
func (c checker) dangling(w *queue.Work, state queue.State) {
	for _, use := range w.Uses {
		for _, fact := range state.Of(use.Object, queue.Released) {
			end, name := fact.Cause, fact.Object.Name()
			view, _ := takenFrom(use.Through)
			// A release that waits spares earlier work, and not a pointer that is kept for later work.
			isKept := end.Is(ir.Free) && c.Queue.FreeBlocks(end) && view != nil && view.ID < end.ID
			if use.Own && use.Object == fact.Object || end.ID > w.At.ID || c.Queue.Excludes(end.Guard, w.At.Guard) ||
				end.Is(ir.Free) && !isKept && !c.Queue.Harms(end, w, use) {
				continue
			}
			at, subject := fact.Object.Outermost().Root, "`"+name+"`"
			if end.Is(ir.ScopeEnd) {
				at, subject = end.Variable.Place,
					fmt.Sprintf("`%s`, which holds the memory of `%s`,", end.Variable.Name, name)
			}
			c.Report(at, "used-after-scope", name,
				fmt.Sprintf("%s is destroyed at line %d, before the %s at line %d uses it%s",
					subject, end.Node.EndLine(), w.Noun(), w.Line(), through(use, name))).
				RelatedLine(end.Node.EndLine(), "destroyed here").Related(w.At.Site(), "used here").Assume(w.Guess)
		}
	}
}

// temporaries finds a pointer that is kept from a tensor which ends with its statement.
func temporaries(p *rule.Pass, f *rule.Function) {
	for view := range f.All(ir.View) {
		made := view.Arg(0)
		if p.Python() || !view.Entry().Is(model.RawPointer) || !made.Is(ir.Call) || !made.Entry().Is(model.Densifies) || made.Name != "" ||
			!view.Node.Parent.Is(syntax.Var, syntax.Assign) && !view.Node.Parent.Parent.Is(syntax.Var, syntax.Assign) ||
			view.Node.Parent.Is(syntax.Call, syntax.Launch) {
			continue
		}
		r := p.Report(view, "temporary", sym.NameOf(made.Call.Self), fmt.Sprintf("if %s makes a copy, that is freed at the end of this "+
			"statement, and the pointer is left dangling: give the copy a name", rule.Code(made.Node))).Collapsible()
		guess := "The tensor is not always contiguous, and its memory is handed out again before the kernel runs."
		if r.Assume(guess); !slices.ContainsFunc(f.Values[view.ID:], func(v *ir.Value) bool { return v.Is(ir.Alloc) || v.Entry().Is(model.Densifies) }) {
			r.Doubt(guess)
		}
	}
}
