package facts

import (
	"slices"

	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

// Split is a place where the threads of a block or warp part ways before a collective.
type Split struct {
	// Node is the branch, loop, or lambda of a team range or single section.
	Node *Node
	// Jump is the return, break or continue that takes some threads past the collective, if that is how they part.
	Jump *Node
	// Dependence is that of the condition.
	Dependence
	// MayDivide is set where the bound is fixed at compile time, and may be a multiple of the block size.
	MayDivide bool
}

// Splits returns the places that keep some threads from a collective, outermost first.
func (f *File) Splits(c *Collective) []Split {
	t := f.threadsIn(f.KernelAt(c.Node))
	splits := t.splitsAround(c.Node, c, nil)
	for _, jump := range t.jumps() {
		if len(splits) >= maxSplits {
			break
		}
		if !f.skips(jump, c.Node) {
			continue
		}
		if around := t.splitsAround(jump, c, c.Node); len(around) > 0 {
			split := around[len(around)-1]
			split.Jump, split.MayDivide = jump, jump.Is(syntax.Return) && t.leavesSurplus(split.Node)
			splits = append(splits, split)
		}
	}
	splits = slices.DeleteFunc(splits, func(s Split) bool { return t.maskAllows(c, s) })
	slices.SortStableFunc(splits, func(a, b Split) int { return a.Node.ID - b.Node.ID })
	return splits
}

// Bounds on the jumps that are tried against each collective, and on those that are found to skip it.
const (
	maxJumps  = 50
	maxSplits = 4
)

// jumps returns those that only some threads may take.
func (t *threads) jumps() []*Node {
	if t.jumpNodes == nil {
		t.jumpNodes = []*Node{}
		varies := func(guard Guard) bool { return t.settled[guard.Node].Level >= PerWarp }
		for _, n := range t.kernel.Body.All() {
			if n.Is(syntax.Return, syntax.Break, syntax.Continue, syntax.Goto) && len(t.jumpNodes) < maxJumps && slices.ContainsFunc(Guards(n, t.kernel.Node), varies) {
				t.jumpNodes = append(t.jumpNodes, n)
			}
		}
	}
	return t.jumpNodes
}

// skips reports whether a jump takes a thread past a node that the others go on to.
func (f *File) skips(jump, n *Node) bool {
	if jump.Is(syntax.Goto) {
		isPast := func(label *Node) bool {
			return label.Text == jump.Text && label.ID > n.ID && Routine(label) == Routine(n)
		}
		return jump.ID < n.ID && !inOtherBranch(jump, n) && slices.ContainsFunc(f.Nodes(syntax.Label), isPast)
	}
	target := JumpTarget(jump)
	if !target.Contains(n) || jump.Contains(n) || !f.CompiledTogether(jump, n) {
		return false
	}
	if jump.Is(syntax.Break) && !target.Is(syntax.Switch) {
		return true // the others come round the loop again
	}
	return jump.ID < n.ID && !inOtherBranch(jump, n) && !f.threadsIn(f.KernelAt(n)).contradict(jump, n)
}

// splitsAround returns the splits that enclose n but not other, outermost first.
func (t *threads) splitsAround(n *Node, c *Collective, other *Node) []Split {
	var splits []Split
	for _, guard := range Guards(n, t.kernel.Node) {
		d := t.settled[guard.Node]
		if guard.Node.Is(syntax.Ternary) {
			d = t.GuardDependence(guard)
		}
		parts := d.Lanes || d.sure && c.Scope == PerBlock && (d.Level == PerThread || !c.Indirect)
		if !parts || guard.Node.Contains(other) || guard.Node.Has(syntax.Constant) || t.endsTogether(guard.Node) {
			continue
		}
		splits = append(splits, Split{Node: guard.Node, Dependence: d, MayDivide: t.isFixed(t.LoopOf(guard.Node).To)})
	}
	for up := n.Parent; up != nil && other == nil; up = up.Parent {
		if split, ok := t.bodySplit(up, c); ok {
			splits = append(splits, split)
		}
		if IsOperation(up, "&&", "||") && up.Kids[1].Contains(n) && t.Dependence(up.Kid(0)).Lanes {
			splits = append(splits, Split{Node: up, Dependence: t.Dependence(up.Kid(0))})
		}
	}
	slices.Reverse(splits)
	return splits
}

// bodySplit recognises a lambda or macro body that some threads run more often than others.
func (t *threads) bodySplit(n *Node, c *Collective) (Split, bool) {
	split, teamRange := Split{Node: n, Dependence: Dependence{Level: PerThread, Lanes: true}}, t.teamRangeOf(n)
	switch {
	case n.Is(syntax.MacroBlock) && t.HasRole(n, vocab.GridLoop):
		return split, true
	case c.Scope != PerBlock:
	case n == t.kernel.Node && t.runsOncePerItem():
		split.MayDivide = slices.ContainsFunc(t.kernel.Launch.Args(), func(arg *Node) bool { return IsOperation(t.Definition(arg), "*") })
		return split, !c.Indirect
	case n.Is(syntax.Lambda) && t.HasRole(n.Parent, vocab.RunsOnce):
		return split, true
	case teamRange != nil && !t.HasRole(teamRange, vocab.LaneRange):
		axis, extent := t.kernel.innermostAxis(n), LastArg(teamRange)
		split.MayDivide = n.Is(syntax.Lambda) && extent.Is(syntax.Name) && t.IsFixed(extent) && t.Symbol(extent).Value() == nil
		return split, (axis == nil || !axis.Checked) && !t.MadeWith(extent, vocab.LaunchSize)
	}
	return split, false
}

// runsOncePerItem reports whether a launch calls its lambda only in the threads that have an item, as a loop would.
func (t *threads) runsOncePerItem() bool {
	k := t.kernel
	hasItems := k.Kind == Launched && len(k.Axes) > 0 && k.Axes[0].Node == k.Node && k.Axes[0].Level == PerThread
	return hasItems && t.HasRole(k.Launch, vocab.SkipsSpareThreads) && !slices.ContainsFunc(k.Node.Params(), func(param *Node) bool {
		return t.namedLike(Name(param.DeclaredType()), vocab.LaunchExtra)
	})
}

// endsTogether reports whether a loop that starts at the thread's index gives all threads the same number of passes.
func (t *threads) endsTogether(n *Node) bool {
	if !n.Is(LoopKinds...) {
		return false
	}
	loop := t.LoopOf(n)
	if t.HasRole(loop.To, vocab.GridRange) {
		return t.MadeWith(loop.To, vocab.PadsUp)
	}
	if n.Is(syntax.While) && n.Cond().Is(syntax.Binary) {
		loop.To = n.Cond().Kid(1)
	}
	bound := t.formula(loop.To)
	if loop.From != nil && bound.minus(t.formula(loop.From)).Dependence().Level <= PerBlock {
		return n.Is(syntax.Do) || n.Cond().Kid(0).Is(syntax.Name)
	}
	if bound.Dependence().Level > PerBlock || len(bound) == 0 {
		return false
	}
	if number, ok := bound.number(); ok {
		step, known := t.formula(loop.Step).number()
		return known && step > 1 && number%step == 0
	}
	spelt := loop.To
	if value := t.soleValue(spelt); value != nil {
		spelt = value
	}
	return t.FindRole(spelt, vocab.PadsUp) != nil || t.isMultiple(spelt, t.formula(loop.Step))
}

// isMultiple recognises count * step and n / width * width.
func (t *threads) isMultiple(n *Node, step Formula) bool {
	if n = Uncast(n); !n.Is(syntax.Binary) || n.Text != "*" && n.Text != "&" {
		return t.formula(n).equals(step)
	}
	return slices.ContainsFunc(n.Kids, func(operand *Node) bool {
		value := t.formula(operand)
		return n.Text == "&" || operand.Is(syntax.Call) || value.has(isQuotient) || value.equals(step) ||
			value.has(func(x *factor) bool { return x.kind == extentFactor })
	})
}

// leavesSurplus recognises "threadIdx.x >= WIDTH", which no thread may ever meet.
func (t *threads) leavesSurplus(branch *Node) bool {
	cond := branch.Cond()
	return cond.Is(syntax.Binary) && cond.Text == ">=" && t.formula(cond.Kid(0)).equals(t.launchIndex(ThreadX)) && t.isFixed(cond.Kid(1))
}

// isFixed reports whether a bound is known at compile time.
func (t *threads) isFixed(bound *Node) bool {
	return bound != nil && !slices.ContainsFunc(bound.All(), func(part *Node) bool {
		s := t.Symbol(part)
		return s != nil && s.Storage != Undeclared && !s.HasAttr("constexpr") && !isTemplateParameter(s.Decl)
	}) && !t.kernel.Node.Is(syntax.File)
}
