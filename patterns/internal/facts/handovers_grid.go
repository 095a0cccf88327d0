package facts

import (
	"slices"

	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

// GangHandovers returns the touches of one element by different gangs in successive loops of one parallel region.
func (f *File) GangHandovers(k *Kernel) []*Handover {
	if k.Kind != Offloaded || k.Node.HasWord("kernels", "serial", "cuf") || k.Node.HasWord("omp") && !hasTeams(k) {
		return nil
	}
	t := f.threadsIn(k)
	var all []*Handover
	seen := map[*Node]bool{}
	for _, second := range t.touchesOfWrittenArrays() {
		later := second.gangAxis()
		for _, first := range slices.Backward(second.Nearby()) {
			earlier := first.gangAxis()
			if later == nil || seen[later.Node] || earlier == nil || earlier.Node.Last >= later.Node.ID || first.Handed {
				continue
			}
			if (first.Store != nil || second.Store != nil) && (!first.Atomic || !second.Atomic) && changesGang(first, second) &&
				!inOtherBranch(first.Node, second.Node) && f.CompiledTogether(first.Node, second.Node) && !t.contradict(first.Node, second.Node) {
				seen[later.Node], all = true, append(all, &Handover{First: first, Second: second})
			}
		}
	}
	return all
}

func hasTeams(k *Kernel) bool {
	return slices.ContainsFunc(k.Axes, func(axis *Axis) bool { return axis.Directive.HasWord("distribute") })
}

// gangAxis returns the outermost loop around a touch if its passes are dealt out to gangs or teams.
func (a *Touch) gangAxis() *Axis {
	axes := a.threads.kernel.AxesAt(a.Node)
	if len(axes) == 0 || axes[0].Directive == nil || len(a.index) == 0 || a.isPrivateAlong(axes[0]) {
		return nil
	}
	d := axes[0].Directive
	if d.HasWord("distribute") || d.HasWord("acc") && (d.Clause("gang") != nil || d.Clause("vector") == nil && d.Clause("worker") == nil) {
		return axes[0]
	}
	return nil
}

// changesGang reports whether the subscripts tie an element to different passes of two gang loops.
func changesGang(first, second *Touch) bool {
	if len(first.index) != len(second.index) {
		return false
	}
	differs := false
	for i, a := range first.index {
		b := second.index[i]
		gangA, _ := a.split(func(x *factor) bool { return x.Axes&firstOwnAxis != 0 })
		gangB, _ := b.split(func(x *factor) bool { return x.Axes&firstOwnAxis != 0 })
		distance := b.minus(a)
		switch {
		case distance.Dependence().Axes == 0 && len(gangA) == 0 && len(distance) > 0 && !distance.has(isCount):
			return false
		case len(gangA) == 0 && len(gangB) == 0:
		case (len(gangA) == 0) != (len(gangB) == 0):
			differs = differs || first.Reads || second.Reads || reachesBound(first, second, a, b)
		case len(distance) > 0 && isNumber(distance):
			differs = differs || first.Reads || second.Reads
		}
	}
	return differs
}

// reachesBound reports whether one touch's fixed subscript is the first or last value of the other's loop.
func reachesBound(first, second *Touch, a, b Formula) bool {
	t := first.threads
	for _, axis := range slices.Concat(t.kernel.AxesAt(first.Node), t.kernel.AxesAt(second.Node)) {
		loop := t.LoopOf(axis.Node)
		for _, bound := range []Formula{t.formula(loop.From), t.formula(loop.To)} {
			if own := t.axisFormula(axis); a.equals(own) && b.equals(bound) || b.equals(own) && a.equals(bound) {
				return true
			}
		}
	}
	return false
}

// EarlySignal returns a store by many threads and the atomic by which one of them, after only a fence, announces it.
func (f *File) EarlySignal(k *Kernel) *Handover {
	t := f.threadsIn(k)
	var store *Touch
	for _, a := range f.Touches(k) {
		switch {
		case a.Store == nil, a.Sharing == WithinBlock:
		case !a.Atomic:
			store = a
		case store != nil && t.blockAxes() != 0 && t.blockAxes()&^t.pinned(a.Node) == 0 && t.blockAxes()&^t.pinned(store.Node) != 0:
			between := t.Tree.Nodes[store.Node.Last:max(a.Node.ID, store.Node.Last)]
			if t.runsStraight(store, a) && slices.ContainsFunc(between, func(n *Node) bool { return f.HasRole(n, vocab.MemoryFence) }) {
				return &Handover{First: store, Second: a}
			}
		}
	}
	return nil
}

// FencedSignal returns a fence that all threads pass after a callee, and the atomic with which one of them then
// announces the block's work without waiting for the others.
func (f *File) FencedSignal(k *Kernel) (fence, signal *Node) {
	t := f.threadsIn(k)
	for _, n := range k.Body.All() {
		switch {
		case !n.Is(syntax.Call):
		case f.HasRole(n, vocab.MemoryFence) && !t.hasLeader(n) && isCallStatement(n):
			if before := n.Parent.Kid(slices.Index(n.Parent.Kids, n) - 1); before.Is(syntax.Call) && t.collectiveScope(before) == Uniform && !f.HasRole(before, vocab.Atomic, vocab.MayWait) {
				fence = n
			}
		case fence != nil && f.HasRole(n, vocab.Atomic):
			if t.hasLeader(n) && !t.syncsBetween(2*fence.Last, 2*n.ID, n) {
				return fence, n
			}
			fence = nil
		}
	}
	return nil, nil
}

// ResetOfGridSum returns a store that clears a sum in global memory, and the atomic by which all blocks of the same
// launch add to it.
func (f *File) ResetOfGridSum(k *Kernel) *Handover {
	t := f.threadsIn(k)
	if k.Kind != Entry || t.builtinAxes&BlockAxes == 0 || t.maySyncGrid() {
		return nil
	}
	for _, sum := range f.Touches(k) {
		if !sum.Atomic || sum.Sharing != WithinLaunch || sum.mayBeShared() || !f.HasRole(sum.Store, vocab.Accumulates) || t.pinned(sum.Node)&BlockAxes != 0 {
			continue
		}
		for _, reset := range sum.Nearby() {
			isFixedPlace := reset.samePlace(sum) && reset.indexDependence().Level == Uniform
			if isFixedPlace && reset.order() < sum.order() && reset.Store != nil && reset.clears() && !inOtherBranch(reset.Node, sum.Node) && !t.contradict(reset.Node, sum.Node) {
				return &Handover{First: reset, Second: sum}
			}
		}
	}
	return nil
}
