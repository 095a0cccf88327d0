package queue

import (
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/syntax"
)

// captures follows which streams are being captured.
func (a *Analysis) captures(s State, instr *ir.Value) State {
	switch {
	case !instr.Is(ir.Record):
	case instr.Effect.How == model.BeginsCapture:
		return s.With(a.object(a.QueueOf(instr.Effect.On)), Capturing, instr)
	case instr.Effect.How == model.EndsCapture:
		return s.Without(func(f Fact) bool {
			return f.Kind == Capturing && a.mayCapture(f.Cause, instr.Effect.On)
		})
	}
	return s
}

// afterCapture forgets the work that a capture has recorded, which has not run.
func (a *Analysis) afterCapture(s State, end *ir.Value) State {
	for _, begin := range slices.Backward(a.Values[:end.ID]) {
		if BeginsCapture(begin) && a.mayCapture(begin, end.Effect.On) {
			return a.end(s, end, func(w *Work) bool { return w.At.ID > begin.ID })
		}
	}
	return s
}

// afterReplay makes the work that was captured on a stream pending again, when a graph is launched on that stream.
func (a *Analysis) afterReplay(s State, launch *Work) State {
	for _, w := range a.Works() {
		if w.At.ID < launch.At.ID && a.object(w.Queue) == a.object(launch.Queue) &&
			slices.ContainsFunc(a.index().endedBy[w.At], endsCapture) {
			s = a.afterWork(s, w)
		}
	}
	return s
}

// hasEnded holds after an end that is reached whenever the capture was begun, as under a second test of one flag.
func (a *Analysis) hasEnded(begin, at *ir.Value) bool {
	return slices.ContainsFunc(a.Values[begin.ID:max(begin.ID, at.ID)], func(v *ir.Value) bool {
		return endsCapture(v) && a.mayCapture(begin, v.Effect.On) &&
			len(a.Unsettled(v.Guard, begin.Guard, at.Guard)) == 0
	})
}

// mayCapture reports whether a capture may be that of a stream. A nil stream stands for all.
func (a *Analysis) mayCapture(begin, stream *ir.Value) bool {
	if stream == nil || !begin.Is(ir.Record) || begin.Effect.On == nil {
		return true
	}
	apart, _ := a.Apart(a.QueueOf(stream), a.QueueOf(begin.Effect.On))
	return !apart
}

// BeginsCapture reports whether an instruction starts a capture.
func BeginsCapture(instr *ir.Value) bool {
	return instr.Is(ir.Record) && instr.Effect.How == model.BeginsCapture ||
		instr.Is(ir.Call) && instr.Entry().Is(model.CapturesBlock)
}

func endsCapture(instr *ir.Value) bool {
	return instr.Is(ir.Record) && instr.Effect.How == model.EndsCapture
}

// CaptureAt returns the one of the function's captures that is under way at an instruction, or nil.
func (a *Analysis) CaptureAt(instr *ir.Value, s State, begins []*ir.Value) *ir.Value {
	for _, begin := range begins {
		block := begin.Node.Enclosing(syntax.With)
		if begin.Is(ir.Call) && block != nil && block.Body().Contains(instr.Site()) && !block.Body().Contains(begin.Node) ||
			slices.ContainsFunc(s, func(f Fact) bool { return f.Kind == Capturing && f.Cause == begin }) &&
				!a.Excludes(begin.Guard, instr.Guard) && !a.hasEnded(begin, instr) {
			return begin
		}
	}
	return nil
}

// Uncapturable says why a graph cannot hold an instruction.
type Uncapturable string

// The reasons.
const (
	HostWaits    Uncapturable = "wait"
	BlockingCopy Uncapturable = "blocking-copy"
	Allocates    Uncapturable = "allocation"
)

// BreaksCapture returns why the capture that begin starts cannot hold an instruction, or "". A nil begin stands for a
// capture out of sight, of any stream.
func (a *Analysis) BreaksCapture(instr, begin *ir.Value) Uncapturable {
	switch e := instr.Effect; {
	case instr.OnDevice():
	case instr.Is(ir.Call) && a.suggests(instr.Call.Name, model.ReadBackName) && (a.File.Python() || a.File.Uses("pytorch")):
		if tensor := instr.Call.Self; tensor == nil || tensor.Find(isOnHost) == nil {
			return HostWaits
		}
	case instr.Is(ir.Wait) && (e.How == "" || e.How == model.Polls) && e.Timing != model.Queued:
		if begin == nil || a.waitsForCaptured(instr, begin) {
			return HostWaits
		}
	case instr.Is(ir.Launch) && begin != nil && instr.Entry().Model == "thrust":
		if w := a.WorkAt(instr); w != nil && w.Blocks && a.mayCapture(begin, w.Queue.Value) {
			return HostWaits
		}
	case instr.Is(ir.Copy) && e.Timing == model.Blocking && !a.File.Python():
		if w := a.WorkAt(instr); w != nil && (w.Blocks || instr.Entry().Model == "cuda") {
			return BlockingCopy
		}
	case instr.Is(ir.Alloc, ir.Free) && (e.How == model.Runtime || e.How == model.RuntimeHost):
		if e.Timing != model.Queued && !a.relaxesCapture() {
			return Allocates
		}
	}
	return ""
}

func isOnHost(v *ir.Value) bool { return v.Entry().Space == model.Host }

func (a *Analysis) relaxesCapture() bool {
	return a.once("relaxes capture", func() bool {
		return slices.ContainsFunc(a.Values, func(v *ir.Value) bool {
			return v.Entry().Is(model.RelaxedCapture) || v.Type.API().Is(model.RelaxedCapture)
		})
	})
}

// waitsForCaptured holds for a wait for the device, for the captured stream, or for an event recorded since.
func (a *Analysis) waitsForCaptured(wait, begin *ir.Value) bool {
	if event := wait.Effect.Event; event != nil {
		return slices.ContainsFunc(a.Values[begin.ID:max(begin.ID, wait.ID)], func(v *ir.Value) bool {
			return v.Is(ir.Record) && a.ObjectOf(v.Effect.Event) == a.ObjectOf(event)
		})
	}
	return a.mayCapture(begin, wait.Effect.On)
}
