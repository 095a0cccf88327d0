package facts

import (
	"slices"
	"strings"

	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

// RunsInLockStep reports whether a node is built only for GPUs whose lanes advance together:
// AMD's, or NVIDIA's before Volta as a test of a version suggests.
func (f *File) RunsInLockStep(n *Node) bool {
	if f.Target.Platform != "" {
		if f.Target.Platform == "hip" || len(f.Target.Arch) == len("sm_60") && f.Target.Arch < "sm_70" {
			return true
		}
	} else if f.isForHIP() && f.Tree.BranchesAt(n.Start) == nil || mentionsHIP(f.Path) {
		return true
	}
	return f.HasRole(n, vocab.Maskless) && len(f.Tree.BranchesAt(n.Start)) > 0 && slices.ContainsFunc(f.Tree.BranchesAt(n.Start), func(branch syntax.Branch) bool {
		return slices.ContainsFunc([]string{"CUDA", "HIP", "ROCM", "AMD", "NVCC"}, func(word string) bool { return strings.Contains(branch.Condition, word) })
	})
}

func (f *File) isForHIP() bool {
	return f.Uses("hip") || slices.ContainsFunc(f.Tree.Includes, mentionsHIP)
}

func mentionsHIP(path string) bool {
	return slices.Contains(strings.FieldsFunc(path, func(r rune) bool { return strings.ContainsRune(`/\._-<>"`, r) }), "hip")
}

// RunsInOutvotedLanes reports whether a node also runs in the lanes for which a ballot's condition was false.
func (f *File) RunsInOutvotedLanes(n, vote *Node) bool {
	t := f.threadsIn(f.KernelAt(n))
	condition := LastArg(vote)
	if vote.Last > n.ID || !t.formula(condition).Dependence().Lanes {
		return false
	}
	return !slices.ContainsFunc(t.premises(n), func(p premise) bool {
		return p.value.Dependence().Lanes || f.SharesVariable(p.node, condition)
	})
}

// ReducesOverLanes reports whether a warp collective is a step of a reduction or scan.
func (f *File) ReducesOverLanes(c *Collective) bool {
	distance, loop := f.threadsIn(f.KernelAt(c.Node)).formula(c.Node.Arg(2)), c.Node.Enclosing(LoopKinds...)
	if isNumber(distance) {
		return len(distance) > 0 && isAddedUp(c.Node)
	}
	return distance.has(func(x *factor) bool { return x.kind == opaqueFactor && x.Level == Uniform && x.changesIn(loop) })
}

// maskAllows reports whether a warp collective's mask may name just the lanes that come through a split.
func (t *threads) maskAllows(c *Collective, s Split) bool {
	if c.Mask == nil || t.isFullMask(c.Mask) {
		return false
	}
	vote := t.VoteBehind(c.Mask)
	if vote == nil || s.Node.ID < vote.ID {
		return true
	}
	tested := t.variablesBehind(s.Node.Cond())
	return !slices.ContainsFunc(t.variablesBehind(vote.Arg(1)), func(voted *Symbol) bool {
		return voted.Value() == nil && !slices.Contains(tested, voted)
	}) || t.SharesVariable(s.Node.Cond(), c.Mask)
}

// isFullMask reports whether a mask names every lane of the warp.
func (t *threads) isFullMask(mask *Node) bool {
	value, ok := t.formula(mask).number()
	return t.namedLike(Name(Uncast(mask)), vocab.FullMask) || ok && (value == -1 || value == 1<<lanesPerWarp-1)
}

// VoteBehind returns the ballot whose result a mask holds, or nil.
func (f *File) VoteBehind(mask *Node) *Node {
	if vote := Uncast(f.Symbol(Uncast(mask)).Value()); vote.Is(syntax.Call) && f.HasRole(vote, vocab.Vote) {
		return vote
	}
	return nil
}

// warpPart returns the part of a subscript that is the same for the lanes of a warp but not for all warps.
func (t *threads) warpPart(a Formula) Formula {
	var part Formula
	index := t.launchIndex(ThreadX)[0].of[0]
	for _, m := range a {
		if at := slices.Index(m.factors(), index); at >= 0 {
			others := monomial{times: m.times * lanesPerWarp}
			copy(others.of[:], slices.Delete(slices.Clone(m.factors()), at, at+1))
			part = part.plus(t.operation("*", Formula{others}, t.warpIndex()))
		} else if m.dependence().Level == PerWarp {
			part = part.plus(Formula{m})
		}
	}
	return part
}

func isAddedUp(call *Node) bool { return call.Parent.Is(syntax.Assign) && call.Parent.Text == "+=" }

// LeavesOutCallers reports whether a collective's mask is a number that lacks some lanes, while nothing keeps those
// lanes from the call. A helper's callers may, so there only the empty mask counts.
func (f *File) LeavesOutCallers(c *Collective) bool {
	t := f.threadsIn(f.KernelAt(c.Node))
	lanes, known := t.formula(c.Mask).number()
	if !known || !Uncast(c.Mask).Is(syntax.Literal) || t.isFullMask(c.Mask) || lanes < 0 || lanes > 1<<lanesPerWarp || f.WidthOf(c.Mask) == Wide {
		return false
	}
	picksLanes := func(p premise) bool { return p.value.has(variesInBlock) }
	return lanes == 0 || t.kernel.Kind == Entry && !slices.ContainsFunc(t.premises(c.Node), picksLanes)
}
