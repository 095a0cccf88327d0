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
		if call := a.Node.Parent; a.Handed && t.mayBeHelper(call) && a.isWhole() {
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
	return !t.isDefined(Name(call)) && t.Meaning(call).Roles == vocab.Roles{} && t.collectiveScope(call) == Uniform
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
		return !slices.ContainsFunc(on, func(n *Node) bool { return inOtherBranch(sync, n) || !t.CompiledTogether(sync, n) })
	})
}

// surelySyncsBetween looks from a touch to a later time, and passes over barriers under a test of data
// that has nothing to do with either touch.
func (t *threads) surelySyncsBetween(first, second *Touch, to int) bool {
	if !t.syncsBetween(first.order(), to, first.Node) {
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
	if !isCallOrMacro(n) || t.HasRole(n, vocab.TeamRange, vocab.OncePerThread, vocab.SharedSource) || t.HasRole(n.Parent, vocab.RunsOnce) {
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
