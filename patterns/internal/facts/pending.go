package facts

import (
	"slices"

	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

// Pending is a step of the host at which some work may still be running.
type Pending struct {
	Step
	*HostStep
	// Doubted is set when a call on the way there is out of sight and may have waited.
	Doubted bool
}

// WhilePending visits the host's steps from asynchronous work up to where the host waits for it.
// Where visit returns false that path ends. The result says whether any path came to a wait.
func (f *File) WhilePending(w *Work, visit func(Pending) bool) (awaited bool) {
	guards := Guards(w.Node, w.Node.Enclosing(syntax.Func))
	for from := w.Node; w.Async && !f.waitedForAtOnce(from); {
		routine, returns := Routine(from), false
		f.walk(walk{from, f.hostWalkLimit(), true, func(step Step, state pathState) (pathState, bool) {
			host := f.HostStep(step)
			if f.awaits(step, host, w, guards) {
				awaited = true
				if len(host.Works) > 0 && !step.Node.Is(syntax.Directive) && host.Works[0].Async { // queue.run(...).wait() starts its work first
					visit(Pending{step, &HostStep{Works: host.Works}, state&doubted != 0})
				}
				return state, false
			}
			if !step.End && (f.contradicts(step, guards) || f.followsOnlyEmptyWork(step, w)) {
				return state, false
			}
			returns = returns || step.End && step.Node == routine.Body()
			goesOn := visit(Pending{step, host, state&doubted != 0})
			if host.opaque || !step.End && f.branchWaits(step.Node) && !step.Node.Parent.Contains(w.Node) {
				state |= doubted
			}
			return state, goesOn && !f.leavesProgram(step)
		}})
		if !returns || !f.runsInPlace(routine) {
			return awaited
		}
		from = routine
	}
	return true
}

// waitedForAtOnce recognises queue.copy(...).wait().
func (f *File) waitedForAtOnce(n *Node) bool {
	for up := n.Parent; up.Is(syntax.Member, syntax.Call); up = up.Parent {
		if f.HasRole(up, vocab.HostSync) {
			return true
		}
	}
	return false
}

// runsInPlace is true of a command group, and of the lambda of a dispatch macro.
func (f *File) runsInPlace(routine *Node) bool {
	call := routine.Parent
	return routine.Is(syntax.Lambda) && call.Is(syntax.Call) && (isMacroName(Name(call)) || f.HasRole(call, vocab.QueueMethod))
}

// leavesProgram is true of a step after which nobody cares for pending work.
func (f *File) leavesProgram(step Step) bool {
	n := step.Node
	return n.Is(syntax.Throw) || n.Is(syntax.Call) && f.Fortran() && Name(n) == "stop"
}

func (f *File) awaits(step Step, host *HostStep, w *Work, guards []Guard) bool {
	if step.End {
		return step.Node.Is(syntax.For) && f.HasRole(step.Node.Kid(0).DeclaredType(), vocab.SyncScope)
	}
	return f.waitsIn(host, w) || f.handsOnEvent(host, w) || f.guardsWait(step.Node, w, guards)
}

func (f *File) waitsIn(host *HostStep, w *Work) bool {
	return slices.ContainsFunc(host.Waits, func(wait *Node) bool { return f.waitsFor(wait, w) })
}

func (f *File) waitsFor(wait *Node, w *Work) bool {
	if !w.Node.HasWord("acc", "omp") {
		return true
	}
	if !wait.Is(syntax.Directive) {
		return f.Does(wait, vocab.HostSync)
	}
	queues := wait.Clause("wait").Args()
	return len(queues) == 0 || slices.ContainsFunc(queues, func(queue *Node) bool { return !DistinctQueues(queue, w.Stream) })
}

// DistinctQueues reports whether two queue numbers surely differ.
func DistinctQueues(a, b *Node) bool {
	return a.Is(syntax.Literal) && b.Is(syntax.Literal) && a.Text != b.Text
}

// handsOnEvent is true where the work's event goes to a function that gives none back, and so must wait for it.
func (f *File) handsOnEvent(host *HostStep, w *Work) bool {
	event := f.Symbol(w.Node.Parent)
	if event == nil || !f.IsEvent(event) {
		return false
	}
	return slices.ContainsFunc(host.Uses, func(use HostUse) bool {
		call := use.Access.Node.Enclosing(syntax.Call)
		return use.Access.Symbol == event && call.Callee().Is(syntax.Name) && f.WorkAt(call) == nil
	})
}
