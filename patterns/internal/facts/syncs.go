package facts

import (
	"slices"
	"sort"
	"strings"

	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

// Syncs returns the places where a kernel's threads may wait for each other, in the order in which they end.
func (f *File) Syncs(k *Kernel) []*Node {
	t := f.threadsIn(k)
	if t.syncs != nil {
		return t.syncs
	}
	t.syncs = []*Node{}
	for _, n := range k.Body.All() {
		if t.maySynchronize(n) {
			t.syncs = append(t.syncs, n)
		}
	}
	for _, a := range f.Touches(k) {
		if call := a.Node.Parent; a.Handed && a.Sharing == WithinBlock && t.mayBeHelper(call) && a.isWhole() && !t.hasLeader(call) {
			t.syncs = append(t.syncs, call)
		}
	}
	slices.SortStableFunc(t.syncs, func(a, b *Node) int { return a.Last - b.Last })
	return t.syncs
}

// isWhole tells a buffer that is handed to a callee from the address of one element.
func (a *Touch) isWhole() bool {
	return !a.Node.Is(syntax.Unary) || !slices.ContainsFunc(a.index, func(subscript Formula) bool { return subscript.has(isCount) })
}

// mayBeHelper reports whether a call goes to code that is out of sight.
func (t *threads) mayBeHelper(call *Node) bool {
	definitions := t.DefinitionsOf(Name(call))
	isNamesake := len(definitions) == 1 && definitions[0] == t.kernel.Node // Other::invoke from within invoke
	return (!t.isDefined(Name(call)) || isNamesake) && t.Meaning(call).Roles == vocab.Roles{} && t.collectiveScope(call) == Uniform
}

func (t *threads) syncsBefore(order int) int {
	syncs := t.Syncs(t.kernel)
	return sort.Search(len(syncs), func(i int) bool { return 2*syncs[i].Last+1 >= order })
}

// syncsBetween reports whether a thread that runs the given nodes meets a barrier between two places in time.
// A barrier under a condition counts, since the code mostly needs it only under that condition.
func (t *threads) syncsBetween(from, to int, on ...*Node) bool {
	first, end := t.syncsBefore(from+1), t.syncsBefore(to)
	return end-first > maxNearby || first < end && slices.ContainsFunc(t.syncs[first:end], func(sync *Node) bool {
		return !slices.ContainsFunc(on, func(n *Node) bool {
			return inOtherBranch(sync, n) || isOnWayOut(sync, n) || !t.CompiledTogether(sync, n)
		})
	})
}

// surelySyncsBetween looks from a touch to a later time, and passes over barriers under a test of data
// that has nothing to do with either touch.
func (t *threads) surelySyncsBetween(first, second *Touch, to int) bool {
	if !t.separates(first, second, first.order(), to, first.Node) {
		return false
	}
	return slices.ContainsFunc(t.syncs[t.syncsBefore(first.order()+1):t.syncsBefore(to)], func(sync *Node) bool {
		branch := sync.Enclosing(syntax.If)
		if branch == nil || branch.Contains(first.Node) || branch.Else() != nil || branch.Cond().Contains(sync) {
			return true
		}
		isRelated := func(p premise) bool { return t.SharesVariable(p.node, branch.Cond()) }
		d := t.settled[branch]
		return d.Level != PerBlock || !t.testsSharedData(branch.Cond()) || slices.ContainsFunc(slices.Concat(t.premises(first.Node), t.premises(second.Node)), isRelated)
	})
}

func (t *threads) testsSharedData(cond *Node) bool {
	return slices.ContainsFunc(cond.All(), func(n *Node) bool { return t.IsShared(t.Symbol(t.soleValue(n))) })
}

// maySynchronize reports whether a call or macro may make a block's or warp's threads wait for each other.
func (t *threads) maySynchronize(n *Node) bool {
	if n.Is(syntax.Other) && strings.Contains(n.Text, "asm") || n.HasWord("barrier") {
		return true
	}
	if !isCallOrMacro(n) || t.HasRole(n, vocab.TeamRange, vocab.OncePerThread, vocab.SharedSource, vocab.AwaitsOwnCopies) || t.HasRole(n.Parent, vocab.RunsOnce) {
		return false
	}
	if t.HasRole(n, vocab.Barrier, vocab.WarpBarrier, vocab.GroupBarrier, vocab.MayWait) {
		return true
	}
	if scope := t.collectiveScope(n); scope != Uniform {
		return scope == PerBlock
	}
	name := syntax.BaseName(Name(n))
	if t.isDefined(name) {
		return t.reachesBarrier(name, 0)
	}
	return slices.ContainsFunc(n.Args(), func(arg *Node) bool {
		s := t.Symbol(arg)
		return t.groupScope(arg) != Uniform || s != nil && s.Storage == Parameter && t.isTeamHandle(s)
	})
}

func (f *File) isDefined(name string) bool {
	return slices.ContainsFunc(f.Functions(name), func(fn *Function) bool { return fn.Defined })
}

// reachesBarrier is true if any function of the name does, unlike Does.
func (f *File) reachesBarrier(name string, depth int) bool {
	reaches, known := f.mayBlock[name]
	if known || depth > maxDepth {
		return reaches
	}
	f.mayBlock[name] = false
	reaches = slices.ContainsFunc(f.Functions(name), func(fn *Function) bool {
		return fn.Does.Has(vocab.Barrier, vocab.WarpBarrier, vocab.GroupBarrier, vocab.BlockCollective, vocab.MayWait, vocab.TeamRange) ||
			slices.ContainsFunc(fn.Calls, func(callee string) bool { return f.reachesBarrier(callee, depth+1) })
	})
	f.mayBlock[name] = reaches
	return reaches
}

// hasLeader reports whether one thread of a block or warp runs a node.
func (t *threads) hasLeader(n *Node) bool { return t.pinned(n)&t.blockAxes() != 0 }

// separates is syncsBetween for the threads that make two touches: it passes over barriers that leave some of them out.
func (t *threads) separates(first, second *Touch, from, to int, on ...*Node) bool {
	if !t.syncsBetween(from, to, on...) {
		return false
	}
	return slices.ContainsFunc(t.syncs[t.syncsBefore(from+1):t.syncsBefore(to)], func(sync *Node) bool {
		return !t.skipsLastWarp(sync) && (!t.isWarpBarrier(sync) || !t.crossesWarps(first, second))
	})
}

func (t *threads) isWarpBarrier(sync *Node) bool {
	return t.HasRole(sync, vocab.WarpBarrier, vocab.GroupBarrier) && t.collectiveScope(sync) == PerWarp
}

// skipsLastWarp recognises "if (width > 32) barrier", which leaves the lanes of one warp to run in lock step.
func (t *threads) skipsLastWarp(sync *Node) bool {
	branch := sync.Parent.Parent
	if !branch.Is(syntax.If) || branch.Else() != nil || len(sync.Parent.Kids) > 1 || !IsOperation(branch.Cond(), "<", "<=", ">", ">=") {
		return false
	}
	return slices.ContainsFunc(branch.Cond().Kids, func(side *Node) bool {
		return t.formula(side).equals(wholeNumber(lanesPerWarp)) || t.HasRole(side, vocab.WarpSize)
	}) && !t.formula(branch.Cond()).has(variesInBlock) && !t.RunsInLockStep(sync)
}

// crossesWarps reports whether shared memory surely passes from one warp to another between two touches.
func (t *threads) crossesWarps(first, second *Touch) bool {
	if first.Sharing != WithinBlock || len(first.index) != len(second.index) || t.isTeamKernel() {
		return false
	}
	isWarp := func(x *factor) bool { return x.Level == PerWarp && isQuotient(x) && !x.Loaded }
	a, b := slices.Concat(first.index...), slices.Concat(second.index...)
	if len(t.warpPart(a)) == 0 {
		a, b = b, a
	}
	isPlainSlot := len(a) == 1 && a.has(isWarp)
	isAnySlot := b.equals(t.laneIndex()) || len(b) == 1 && b.has(isCount)
	if isPlainSlot && isAnySlot {
		return true
	}
	picksWarps := func(p premise) bool { return p.value.has(variesInBlock) }
	isBroadcast := len(a) == 0 && len(b) == 0 && first.Store != nil && second.Store == nil && t.blockAxes() == ThreadX
	return isBroadcast && t.worksAsBlock() && !slices.ContainsFunc(t.premises(second.Node), picksWarps)
}

// worksAsBlock reports whether the kernel has a collective for the whole block.
func (t *threads) worksAsBlock() bool {
	return remembered(&t.hasBlockCollective, func() bool {
		return slices.ContainsFunc(t.Collectives(t.kernel), func(c *Collective) bool { return c.Scope == PerBlock })
	})
}

// worksAsWarp reports whether a kernel has collectives for a warp only, or a helper knows of its lane alone.
func (t *threads) worksAsWarp() bool {
	if t.worksAsBlock() || t.isTeamKernel() {
		return false
	}
	return len(t.collectives) > 0 || slices.ContainsFunc(t.kernel.Node.Params(), func(param *Node) bool {
		return slices.ContainsFunc(param.Vars(), func(v *Node) bool { return t.namedLike(v.Text, vocab.LaneName) || t.groupScope(v) == PerWarp })
	})
}

// hasBarrier is stricter than Syncs, which also holds callees that only may wait.
func (t *threads) hasBarrier() bool {
	return remembered(&t.hasOwnBarrier, func() bool {
		return slices.ContainsFunc(t.Syncs(t.kernel), func(n *Node) bool { return t.HasRole(n, vocab.Barrier, vocab.WarpBarrier, vocab.GroupBarrier) })
	})
}

// isOnWayOut reports whether a barrier lies in a branch that returns, and that a node is no part of.
func isOnWayOut(sync, n *Node) bool {
	for up := sync.Parent; up != nil && !up.Contains(n) && !up.Is(syntax.Lambda); up = up.Parent {
		if up.Is(syntax.Block) && up.Parent.Is(syntax.If) && up.Kid(len(up.Kids)-1).Is(syntax.Return) {
			return true
		}
	}
	return false
}

// breaksOut reports whether a break leads from a touch in a loop to one after it, past the loop's last barrier.
func (t *threads) breaksOut(first, second *Touch) bool {
	loop := first.Node.Enclosing(LoopKinds...)
	for loop != nil && loop.Enclosing(LoopKinds...) != second.Node.Enclosing(LoopKinds...) {
		loop = loop.Enclosing(LoopKinds...)
	}
	if loop.Body() == nil || loop.Last >= second.Node.ID || t.syncsBetween(2*loop.Last+1, second.order(), second.Node) {
		return false
	}
	return slices.ContainsFunc(t.earlyExits(loop.Body()), func(exit *Node) bool {
		leaves := exit.Then().Kid(len(exit.Then().Kids) - 1).Is(syntax.Break)
		return leaves && exit.ID > first.Node.ID && !t.syncsBetween(first.order(), 2*exit.Last+2, first.Node)
	})
}
