package queue

import (
	"cmp"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/mem"
	"kb/patterns/internal/model"
	"kb/patterns/internal/syntax"
)

// maxPending bounds the work that is followed at once, and maxNoted the calls that are remembered for each.
const (
	maxPending = 96
	maxNoted   = 8
)

// pending follows which work nobody has waited for, and which events and queues complete only after it.
func (a *Analysis) pending(s State, instr *ir.Value) State {
	if instr.Is(ir.Load, ir.Store) && !a.File.Fortran() || instr.OnDevice() || !a.QueuesWork() {
		return s
	}
	switch instr.Op {
	case ir.Wait:
		return a.afterWait(s, instr)
	case ir.Record:
		if endsCapture(instr) {
			return a.afterCapture(s, instr)
		}
		return a.afterRecord(s, instr.Effect.Event, a.queueAt(instr), instr.Effect.On == nil && instr.Call == nil)
	case ir.Free:
		if a.FreeBlocks(instr) {
			s = a.end(s, instr, func(w *Work) bool {
				return w.Queue.Family != Requests && (w.Queue.Family == Streams || instr.Effect.How != model.Allocate)
			})
		}
		return a.ownership(s, instr)
	case ir.Alloc, ir.Keep, ir.ScopeEnd:
		return a.ownership(s, instr)
	}
	if instr.Is(ir.Call) && !IsUnknown(instr) && a.LikelyWaits(instr) {
		s = a.end(s, instr, func(w *Work) bool { return w.Queue.Family != Requests })
	}
	if instr.Is(ir.Load, ir.Store) && a.copiesByAssignment(instr) {
		return a.end(s, instr, func(w *Work) bool { return w.Queue.Family == Streams && a.covers(s, Queue{}, w) })
	}
	if a.readsBack(s, instr) {
		q := a.selected(instr)
		if stream := a.queueAmong(instr.Call); stream != nil {
			q = a.QueueOf(stream)
		}
		return a.end(s, instr, func(w *Work) bool { return a.covers(s, q, w) })
	}
	if IsUnknown(instr) && (!a.File.Python() || a.WorkAt(instr) == nil) {
		s = a.afterUnknown(s, instr)
	}
	if w := a.WorkAt(instr); w != nil {
		if s = a.afterWork(s, w); instr.Is(ir.Launch) && instr.Call.Arg("graph") != nil {
			s = a.afterReplay(s, w)
		}
	}
	return s
}

// FreeBlocks reports whether a Free waits for the device first. That of memory from a queued allocation does not.
func (a *Analysis) FreeBlocks(free *ir.Value) bool {
	if free.Effect.How == model.Allocate { // of a device array, it is a cudaFree
		return a.File.Uses("cuda-fortran")
	}
	alloc := a.Allocation(a.ObjectOf(free.Effect.To))
	return free.Effect.Timing == model.Blocking && (alloc == nil || alloc.Effect.Timing != model.Queued)
}

// copiesByAssignment reports whether an access of CUDA Fortran's host code is a blocking copy.
func (a *Analysis) copiesByAssignment(access *ir.Value) bool {
	return a.SpaceAt(a.At(access.Arg(0))) == model.Device && !a.isPassedOn(access)
}

// object returns what stands for a queue in facts.
func (a *Analysis) object(q Queue) *mem.Object {
	if q.Value == nil {
		return defaultQueue
	}
	if number, known := q.Value.Constant(); known {
		x := a.index()
		x.numbered[number] = cmp.Or(x.numbered[number], a.ObjectOf(q.Value))
		return x.numbered[number]
	}
	return a.ObjectOf(q.Value)
}

// defaultQueue stands for the queues that have no name.
var defaultQueue = &mem.Object{ID: 1 << 30, Root: &ir.Value{Block: &ir.Block{}}}

func (a *Analysis) afterWork(s State, w *Work) State {
	if w.Blocks {
		return a.end(s, w.At, func(earlier *Work) bool { return a.waitsBehind(s, w, earlier) })
	}
	count, oldest := 0, w.At
	for _, fact := range s {
		if fact.Kind == Queued {
			if count++; fact.Cause.ID < oldest.ID {
				oldest = fact.Cause
			}
		}
	}
	s = s.Without(func(f Fact) bool {
		return f.Kind == Follows && f.Cause == w.At || f.Kind <= Follows && f.Cause == oldest && count >= maxPending
	})
	return s.With(a.object(w.Queue), Queued, w.At)
}

// waitsBehind reports whether work that blocks also waits for earlier work.
func (a *Analysis) waitsBehind(s State, w, earlier *Work) bool {
	switch w.Queue.Family {
	case Numbered:
		return earlier.Queue.Family == Streams
	case Tasks:
		return earlier.Queue.Family == Streams || takesDependences(w)
	}
	return a.covers(s, w.Queue, earlier)
}

// takesDependences reports whether a routine that makes a task is given a list of what it depends on.
func takesDependences(w *Work) bool {
	call := w.At.Call
	return call != nil && w.At.Effect.Timing == model.Queued && len(call.Args) > 0 &&
		!call.Args[len(call.Args)-1].Value.Unconverted().Known
}

// covers reports whether waiting for a queue waits for some work. It does unless the two are known to be apart: that
// the default stream is apart from one that was made elsewhere is only a guess.
func (a *Analysis) covers(s State, q Queue, w *Work) bool {
	if w.Queue.Family == Requests {
		return false
	}
	apart, guess := a.Apart(q, w.Queue)
	return !apart || guess != "" && (q.Value == nil || w.Queue.Value == nil) || a.follows(s, a.object(q), w)
}

func (a *Analysis) follows(s State, o *mem.Object, w *Work) bool {
	return slices.ContainsFunc(s, func(f Fact) bool {
		return f.Kind == Follows && f.Cause == w.At && f.Object.MayAlias(o)
	})
}

// afterRecord makes an event follow the work of a queue.
func (a *Analysis) afterRecord(s State, event *ir.Value, q Queue, allQueues bool) State {
	if event == nil {
		return s
	}
	return a.order(s, a.ObjectOf(event), func(w *Work) bool { return allQueues || a.covers(s, q, w) })
}

func (a *Analysis) order(s State, later *mem.Object, isBefore func(*Work) bool) State {
	next := s
	for _, fact := range s {
		if fact.Kind == Queued && isBefore(a.WorkAt(fact.Cause)) {
			next = next.With(later, Follows, fact.Cause)
		}
	}
	return next
}

// completes returns a test for the work that is done once an event is. An event that this function does not record
// may follow anything.
func (a *Analysis) completes(s State, event *ir.Value) func(*Work) bool {
	o := a.ObjectOf(event)
	for _, source := range a.Works() {
		if source.Event != nil && a.ObjectOf(source.Event) == o {
			return func(w *Work) bool { return w.At.ID <= source.At.ID || w.At.Block.Loop != nil }
		}
	}
	for _, records := range a.index().records {
		if slices.ContainsFunc(records, func(r *ir.Value) bool { return a.ObjectOf(r.Effect.Event) == o }) {
			return func(w *Work) bool { return a.follows(s, o, w) }
		}
	}
	return func(*Work) bool { return true }
}

func (a *Analysis) afterWait(s State, wait *ir.Value) State {
	e := wait.Effect
	if e.How == model.Message {
		return a.end(s, wait, func(w *Work) bool { return w.Queue.Family == Requests })
	}
	q := a.queueAt(wait)
	isDone := func(w *Work) bool { return a.covers(s, q, w) }
	switch ordersOnly := e.How == model.Orders || e.Timing == model.Queued; {
	case ordersOnly && e.Event != nil:
		return a.order(s, a.object(q), a.completes(s, e.Event))
	case ordersOnly:
		return a.order(s, a.object(q), func(*Work) bool { return true })
	case e.Event != nil:
		isDone = a.completes(s, e.Event)
	case q.Family == Commands && !a.IsQueue(e.On):
		isDone = a.completes(s, e.On)
	case a.waitIsOff(wait):
		return s
	case e.On == nil, wait.Guess != "" && !a.IsQueue(e.On):
		isDone = func(*Work) bool { return true }
	}
	return a.end(s, wait, func(w *Work) bool { return w.Queue.Family != Requests && isDone(w) })
}

// waitIsOff reports whether the wait at the end of an object's life was taken away: by what the object was made with,
// or by a scope around it.
func (a *Analysis) waitIsOff(wait *ir.Value) bool {
	if wait.Call == nil || len(wait.Call.Entry.Ends) == 0 {
		return false
	}
	return wait.Call.Self.Find(func(v *ir.Value) bool { return v.Call != nil && a.takesNoWait(v.Call) }) != nil ||
		slices.ContainsFunc(a.Calls, func(call *ir.Invocation) bool {
			return call.Entry.Is(model.NoWait) && call.Node.Start < wait.Node.Start
		})
}

// end removes the work that passes a test, and remembers what ended it.
func (a *Analysis) end(s State, by *ir.Value, isDone func(*Work) bool) State {
	x := a.index()
	var done []*ir.Value
	for _, fact := range s {
		if fact.Kind != Queued || !isDone(x.of[fact.Cause]) {
			continue
		}
		done = append(done, fact.Cause)
		if ends := x.endedBy[fact.Cause]; len(ends) < maxNoted && !slices.Contains(ends, by) {
			x.endedBy[fact.Cause] = append(ends, by)
		}
	}
	if len(done) == 0 {
		return s
	}
	ends := func(f Fact) bool { return f.Kind <= Follows && slices.Contains(done, f.Cause) }
	if by.Guard != nil && by.Guard.Node.Is(syntax.Ternary, syntax.Binary) { // a branch that has no block of its own
		return s.Weakened(ends)
	}
	return s.Without(ends)
}
