package facts

import (
	"slices"

	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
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
			if read.Store != nil || !read.isLikelyScratch() || write.Store == nil || t.syncsBefore(write.order()) > 0 {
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
		if !handed.Handed || !handed.isLikelyScratch() || seen[handed.Symbol] || !handed.isWhole() || !t.mayBeHelper(call) || t.blockAxes() == 0 || t.hasLeader(call) {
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
	if call.Contains(other.Node) || !isSpread || !byTeam && (other.Store == nil || other.Atomic) {
		return nil
	}
	whole, access := handed.asCall(), other.asStatement()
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

// asCall and asStatement give a touch the extent in time of the code around it, for storageHandover.
func (a *Touch) asCall() *Touch {
	return &Touch{place: a.place, Node: a.Node, Store: a.Node.Parent, Handed: true}
}

func (a *Touch) asStatement() *Touch {
	statement := Statement(a.Node)
	if statement.Cond().Contains(a.Node) {
		statement = statement.Cond()
	}
	return &Touch{place: a.place, Node: a.Node, Store: statement}
}

// HandoversWithLeader returns the places where one thread gives shared memory to a callee while the others use it.
// They are Unsure where the callee may only read, as the others do.
func (f *File) HandoversWithLeader(k *Kernel) []*Handover {
	t := f.threadsIn(k)
	var all []*Handover
	seen := map[*Symbol]bool{}
	for _, handed := range f.Touches(k) {
		call := handed.Node.Parent
		if !handed.Handed || handed.Sharing != WithinBlock || seen[handed.Symbol] || !t.hasLeader(call) || t.isDefined(Name(call)) || t.HasRole(call, vocab.Describes) {
			continue
		}
		if h := t.handoverWithLeader(handed); h != nil {
			h.WithinWarp = t.worksAsWarp() || handed.indexDependence().Level == PerWarp
			seen[handed.Symbol], all = true, append(all, h)
		}
	}
	return all
}

func (t *threads) handoverWithLeader(handed *Touch) *Handover {
	isFilledHere := slices.ContainsFunc(handed.Nearby(), func(b *Touch) bool { return b.Store != nil })
	for _, other := range handed.Nearby() {
		if other.Handed || t.hasLeader(other.Node) || other.Store == nil && isFilledHere || len(other.fields) < len(handed.fields) {
			continue
		}
		h := t.storageHandover(other.asStatement(), handed.asCall())
		if h == nil && other.Store == nil {
			h = t.storageHandover(handed.asCall(), other.asStatement())
		}
		if h != nil {
			h.Unsure = other.fields != handed.fields || !handed.isWhole()
			return h
		}
	}
	return nil
}

// isLikelyScratch reports whether a helper's memory is shared, or a buffer that it is lent. A team's views are its data.
func (a *Touch) isLikelyScratch() bool {
	return a.Sharing == WithinBlock || a.Sharing == UpToCaller && !a.threads.hasTeamHandle()
}
