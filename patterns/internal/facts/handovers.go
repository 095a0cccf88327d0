package facts

import (
	"slices"

	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

// Handover is a pair of touches of one element by different threads of a block, with no barrier between them.
type Handover struct {
	// First and Second are in the order that the code means them to have.
	First, Second *Touch
	// Loop is set when Second is in that loop's next pass.
	Loop *Node
	// WithinWarp is set when both threads are lanes of one warp.
	WithinWarp bool
	// Unsure is set where nothing shows that the threads have the memory in common.
	Unsure bool
}

// Handovers returns one for each array and stretch of a kernel that lacks a barrier.
func (f *File) Handovers(k *Kernel) []*Handover {
	t := f.threadsIn(k)
	if t.handovers != nil || t.blockAxes() == 0 {
		return t.handovers
	}
	t.handovers = []*Handover{}
	type stretch struct {
		array        *Symbol
		syncsBefore  int
		looped, warp bool
	}
	seen := map[stretch]bool{}
	keep := func(h *Handover) bool {
		if h == nil {
			return false
		}
		if key := (stretch{h.First.Symbol, t.syncsBefore(h.First.order()), h.Loop != nil, h.WithinWarp}); !seen[key] {
			seen[key], t.handovers = true, append(t.handovers, h)
		}
		return true
	}
	touches := t.touchesOfWrittenArrays()
	for _, second := range touches {
		for _, first := range slices.Backward(second.Nearby()) {
			if (!first.Handed || first.Sharing == WithinBlock) && first.order() < second.order() && t.runsStraight(first, second) && keep(t.handover(first, second, nil)) {
				break
			}
		}
	}
	for _, first := range slices.Backward(touches) {
		for _, second := range first.Nearby() {
			if loop := t.comesRound(first, second); loop != nil && keep(t.handover(first, second, loop)) {
				break
			}
		}
	}
	return t.handovers
}

func (t *threads) touchesOfWrittenArrays() []*Touch {
	written := map[*Symbol]bool{}
	for _, a := range t.Touches(t.kernel) {
		written[a.Symbol] = written[a.Symbol] || a.Store != nil
	}
	return slices.DeleteFunc(slices.Clone(t.touches), func(a *Touch) bool { return !written[a.Symbol] || a.Handed })
}

// blockAxes returns the indices along which the threads of a block differ, where the kernel speaks of them.
func (t *threads) blockAxes() Axes {
	t.Touches(t.kernel) // reading the subscripts shows which indices it uses
	switch k := t.kernel; {
	case t.Tree.Language == syntax.Python, k.Launch.Is(syntax.Directive):
		return 0
	case t.isTeamKernel():
		return ThreadY
	}
	return (t.builtinAxes | t.teamLoopAxes()) & ThreadAxes
}

// runsStraight reports whether a thread can get from one touch to a later one with no barrier and no back edge.
func (t *threads) runsStraight(first, second *Touch) bool {
	a, b := first.Node, second.Node
	if t.separates(first, second, first.order(), second.order(), a, b) && !t.breaksOut(first, second) || inOtherBranch(a, b) || leavesBefore(a, b) {
		return false
	}
	for up := a.Parent; !up.Contains(b); up = up.Parent {
		if isEndless(up) && t.syncsBetween(2*up.ID, 2*up.Last+2) {
			return false // it is left by a break, perhaps right after the barrier
		}
	}
	return t.CompiledTogether(a, b) && !t.contradict(a, b) && t.sameLocalLambda(a, b)
}

func isEndless(loop *Node) bool {
	return loop.Is(syntax.For, syntax.While) && (loop.Cond() == nil || loop.Cond().Is(syntax.Literal))
}

// sameLocalLambda is false when one node is in a lambda that is kept in a variable, and so runs at some other time.
func (t *threads) sameLocalLambda(a, b *Node) bool {
	stored := func(n *Node) *Node {
		for up := n.Enclosing(syntax.Lambda); up != nil && up != t.kernel.Node; up = up.Enclosing(syntax.Lambda) {
			if t.teamRangeOf(up) == nil && !t.HasRole(up.Parent, vocab.RunsOnce) {
				return up
			}
		}
		return nil
	}
	return stored(a) == stored(b)
}

// leavesBefore reports whether the branch that holds a ends by jumping past b.
func leavesBefore(a, b *Node) bool {
	for up := a.Parent; up != nil && !up.Contains(b); up = up.Parent {
		if up.Is(syntax.Block) && Leaves(up) && JumpTarget(up.Kids[len(up.Kids)-1]).Contains(b) {
			return true
		}
	}
	return false
}

// comesRound returns the loop whose back edge leads from one touch to the other with no barrier, or nil.
func (t *threads) comesRound(first, second *Touch) *Node {
	a, b := first.Node, second.Node
	loop := a.Enclosing(LoopKinds...)
	for loop != nil && !loop.Contains(b) {
		loop = loop.Enclosing(LoopKinds...)
	}
	if second.Handed || second.order() > first.order() || !t.repeats(loop) {
		return nil
	}
	if loop.Is(syntax.For) && (loop.Kid(0).Contains(a) || loop.Kid(0).Contains(b)) || leavesLoop(a, loop) {
		return nil
	}
	if t.surelySyncsBetween(first, second, 2*loop.Last+2) || t.separates(first, second, 2*loop.ID, second.order(), b) {
		return nil
	}
	if !t.CompiledTogether(a, b) || !t.sameLocalLambda(a, b) || t.isOnOnePass(a, loop) || t.isOnOnePass(b, loop) {
		return nil
	}
	return loop
}

// repeats reports whether each thread of the kernel may go through a loop more than once.
func (t *threads) repeats(loop *Node) bool {
	isMacroBracket := loop.Is(syntax.While) && loop.Text == "do" && loop.Cond().Is(syntax.Literal)
	return t.kernel.Body.Contains(loop) && !t.spreadsLoop(loop) && !isMacroBracket
}

func leavesLoop(n, loop *Node) bool {
	for up := n.Parent; up != loop; up = up.Parent {
		if up.Is(syntax.Block) && Leaves(up) {
			if jump := up.Kids[len(up.Kids)-1]; !jump.Is(syntax.Continue) && JumpTarget(jump).Contains(loop) {
				return true
			}
		}
	}
	return false
}

// isOnOnePass recognises a node under a test such as "i == 0" on the loop's counter.
func (t *threads) isOnOnePass(n, loop *Node) bool {
	return slices.ContainsFunc(t.premises(n), func(p premise) bool {
		return p.holds == "==" && p.value.Dependence().Level < PerWarp && p.value.has(func(x *factor) bool { return x.isCounter() && x.changesIn(loop) })
	})
}
