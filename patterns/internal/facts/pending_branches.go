package facts

import (
	"slices"

	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

// guardsWait reports whether a step is the test of a branch or loop that is there to wait: the author has
// decided when the wait is needed, it stands under the same condition as the work, or only empty work goes without.
func (f *File) guardsWait(test *Node, w *Work, guards []Guard) bool {
	governed := test
	if test.Parent.Cond() == test {
		governed = test.Parent
	}
	body := governed.Body()
	if governed.Is(syntax.If) {
		body = governed.Then()
	} else if !governed.Is(LoopKinds...) {
		return false
	}
	if body == nil || governed.Contains(w.Node) {
		return false
	}
	statements := []*Node{body}
	if body.Is(syntax.Block) {
		statements = body.Kids
	}
	sameGuard := slices.ContainsFunc(guards, func(g Guard) bool { return !g.Negated && syntax.Equal(g.Conds[0], test) })
	const brief = 2
	if len(statements) > brief && governed.Is(syntax.If) && !sameGuard && !f.testsAmountOf(test, w, true) {
		return false
	}
	return slices.ContainsFunc(statements[:min(len(statements), maxDepth*maxDepth)], func(n *Node) bool {
		return !n.Is(syntax.If, syntax.Block) && f.waitsIn(f.HostStep(Step{Node: n}), w)
	})
}

// branchWaits is true at the test of an if that waits on one side: the other side may have nothing to wait for.
func (f *File) branchWaits(test *Node) bool {
	choice := test.Parent
	return choice.Is(syntax.If) && choice.Cond() == test && f.LastWithRole(choice, vocab.HostSync) != nil
}

// contradicts reports whether a step stands under the opposite of one of the conditions.
func (f *File) contradicts(step Step, guards []Guard) bool {
	if len(guards) == 0 {
		return false
	}
	choice, holds := branchOpenedBy(step)
	return choice != nil && slices.ContainsFunc(guards, func(g Guard) bool {
		if !g.Node.Is(syntax.If) || g.Node == choice {
			return false
		}
		a, aHolds := plainCondition(g.Conds[0], !g.Negated)
		b, bHolds := plainCondition(choice.Cond(), holds)
		return aHolds != bHolds && syntax.Equal(a, b)
	})
}

// branchOpenedBy returns the if of which a step starts a branch, or nil, and whether the condition holds there.
func branchOpenedBy(step Step) (choice *Node, holds bool) {
	branch := step.Node
	if branch.Parent.Cond() == branch {
		branch = branch.Parent
	}
	if branch.Parent.Is(syntax.Block) && branch.Parent.Kids[0] == branch {
		branch = branch.Parent
	}
	if choice = branch.Parent; choice.Then() != branch && choice.Else() != branch {
		return nil, false
	}
	return choice, choice.Then() == branch
}

// followsOnlyEmptyWork is true at the start of a branch that runs only if the work had nothing to do.
func (f *File) followsOnlyEmptyWork(step Step, w *Work) bool {
	choice, holds := branchOpenedBy(step)
	return choice != nil && !step.Looped && f.testsAmountOf(choice.Cond(), w, !holds)
}

// testsAmountOf reports whether a condition says that the work's extent, or the size of one of its buffers, is not zero.
// With holds unset it asks that of the negated condition.
func (f *File) testsAmountOf(cond *Node, w *Work, holds bool) bool {
	amount := f.nonZeroAmount(plainCondition(cond, holds))
	s := f.Symbol(Root(amount))
	if s == nil {
		return false
	}
	mentions := func(n *Node) bool {
		return slices.ContainsFunc(f.Accesses(n), func(a *Access) bool { return a.Symbol == s && f.KernelAt(a.Root) == nil })
	}
	isSizedBy := func(p Place) bool { return f.IsPooled(p.Symbol) && mentions(p.Symbol.Decl) }
	for _, o := range w.Operands {
		if isItself := slices.ContainsFunc(o.Memory, func(p Place) bool { return p.Symbol == s }); isItself {
			return f.HasRole(amount, vocab.Describes, vocab.TestsEmpty) // otherwise the test reads a result
		}
	}
	return mentions(w.Node) || slices.ContainsFunc(w.Operands, func(o Operand) bool { return slices.ContainsFunc(o.Memory, isSizedBy) })
}

// nonZeroAmount returns n where a condition with that outcome means n > 0, and the call where it means !v.empty().
func (f *File) nonZeroAmount(cond *Node, holds bool) *Node {
	comparesWithZero := func(operators ...string) bool { return IsOperation(cond, operators...) && cond.Kid(1).Source() == "0" }
	switch {
	case holds && comparesWithZero(">", "!="), !holds && comparesWithZero("==", "<="):
		return cond.Kid(0)
	case !holds && f.HasRole(cond, vocab.TestsEmpty):
		return cond
	}
	return nil
}
