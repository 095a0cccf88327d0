package facts

import (
	"slices"

	"kb/patterns/internal/syntax"
)

// HandoverBetweenCalls returns a device function's read after its last barrier and the write before its first one
// that would overwrite it in the next call, or nil.
func (f *File) HandoverBetweenCalls(k *Kernel) *Handover {
	t := f.threadsIn(k)
	if !k.Node.Is(syntax.Func) || k.Kind != DeviceFunction && k.Kind != Fragment || t.blockAxes() == 0 || len(f.Syncs(k)) == 0 {
		return nil
	}
	for _, read := range slices.Backward(t.touchesOfWrittenArrays()) {
		if t.syncsBefore(read.order()) < len(t.syncs) {
			break
		}
		for _, write := range read.Nearby() {
			if read.Store != nil || read.Sharing != WithinBlock || write.Store == nil || t.syncsBefore(write.order()) > 0 {
				continue
			}
			if h := t.handover(read, write, k.Node); h != nil && !h.WithinWarp {
				return h
			}
		}
	}
	return nil
}

// RepeatsUnsynchronized reports whether one of calls, perhaps the same in a loop, can follow a call with no barrier between.
func (f *File) RepeatsUnsynchronized(call *Node, calls []*Node) bool {
	t := f.threadsIn(f.KernelAt(call))
	first := &Touch{Node: call, Store: call}
	return slices.ContainsFunc(calls, func(next *Node) bool {
		return t.kernel.Body.Contains(next) && syntax.Equal(call.Callee(), next.Callee()) && t.storageHandover(first, &Touch{Node: next, Store: next}) != nil
	})
}

// HandoversToCallees returns the places where shared memory passes, with no barrier, between a kernel and a callee
// that is out of sight: from a store to any callee, and both ways with one that the whole team calls.
func (f *File) HandoversToCallees(k *Kernel) []*Handover {
	t := f.threadsIn(k)
	var all []*Handover
	seen := map[*Symbol]bool{}
	for _, handed := range f.Touches(k) {
		call := handed.Node.Parent
		if !handed.Handed || handed.Sharing != WithinBlock || seen[handed.Symbol] || !handed.isWhole() || !t.mayBeHelper(call) || t.blockAxes() == 0 {
			continue
		}
		byTeam := t.isTeamKernel() && t.Symbol(call.Arg(0)) == t.teamHandleOf(k.Node) && k.innermostAxis(call) == k.innermostAxis(k.Body)
		if !byTeam && (t.maySynchronize(call) || handed.indexDependence().Level == PerThread) {
			continue
		}
		for _, other := range handed.Nearby() {
			if h := t.handoverWithCallee(handed, other, byTeam); h != nil {
				seen[handed.Symbol], all = true, append(all, h)
				break
			}
		}
	}
	return all
}

func (t *threads) handoverWithCallee(handed, other *Touch, byTeam bool) *Handover {
	call := handed.Node.Parent
	isSpread := other.indexDependence().Level == PerThread && !other.Handed
	if call.Contains(other.Node) || !isSpread || !byTeam && (other.Store == nil || other.Atomic || t.pinned(call) == t.pinned(other.Node) && t.pinned(call) != 0) {
		return nil
	}
	whole, access := &Touch{place: handed.place, Node: handed.Node, Store: call, Handed: true}, &Touch{place: other.place, Node: other.Node, Store: Statement(other.Node)}
	h := t.storageHandover(access, whole)
	if h == nil && byTeam {
		h = t.storageHandover(whole, access)
	}
	if h != nil && !t.isTeamKernel() {
		between := t.Tree.Nodes[min(other.Node.ID, call.ID):call.ID]
		h.WithinWarp = slices.ContainsFunc(between, func(n *Node) bool { return isCallOrMacro(n) && t.collectiveScope(n) == PerWarp }) &&
			!t.syncsInBlockLoop(call)
	}
	return h
}

// syncsInBlockLoop reports whether the innermost loop around a node has a barrier for the whole block.
func (t *threads) syncsInBlockLoop(n *Node) bool {
	loop := n.Enclosing(LoopKinds...)
	return slices.ContainsFunc(t.Collectives(t.kernel), func(c *Collective) bool { return c.Scope == PerBlock && (loop == nil || loop.Contains(c.Node)) })
}
