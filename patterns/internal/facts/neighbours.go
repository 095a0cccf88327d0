package facts

import (
	"slices"

	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

// Shift says how the element of one touch lies to that of another in the same pass of a kernel.
type Shift struct {
	// Axes are the launch indices along which it is some other thread's.
	Axes Axes
	// Forward is set when it is that of a later thread.
	Forward bool
	// Fenced is set when a branch limits the writer along these axes, and may so keep the two apart.
	Fenced bool
	// AtEdge is set when only one layer of threads makes the touch.
	AtEdge bool
}

// ShiftFrom reports whether a goes to an element that a neighbouring thread of the launch reaches through writer.
func (a *Touch) ShiftFrom(writer *Touch) (Shift, bool) {
	t := a.threads
	if len(a.index) != len(writer.index) || a.fields != writer.fields || a.Sharing != WithinLaunch || !t.inOneSweep(a.Node, writer.Node) {
		return Shift{}, false
	}
	running := writer.runningAxes() & a.runningAxes()
	var shift Shift
	for i, subscript := range writer.index {
		distance := unwrapped(unclamped(a.index[i])).minus(subscript)
		spread, _ := subscript.split(func(x *factor) bool { return x.Axes&(running|ThreadAxes) != 0 })
		switch {
		case len(distance) == 0, len(spread) == 0 && distance.has(isCount):
		case len(spread) == 0, !stepsOnto(spread, distance) && !isScanStep(a, writer, spread, distance):
			return Shift{}, false
		default:
			shift.Axes |= spread.Dependence().Axes
			shift.Forward = distance[0].times > 0
		}
	}
	if shift.Axes&^ThreadAxes == 0 || shift.Axes&^t.commonAxes(a.Node, writer.Node) != 0 || t.pinned(writer.Node)&shift.Axes != 0 || t.isColoured(writer.Node, shift.Axes) {
		return Shift{}, false
	}
	shift.AtEdge = t.pinned(a.Node)&shift.Axes != 0
	shift.Fenced = slices.ContainsFunc(t.premises(writer.Node), func(p premise) bool { return t.fences(p, a, shift.Axes) })
	return shift, true
}

// inOneSweep reports whether two nodes may both run, with no barrier for the whole launch between them.
func (t *threads) inOneSweep(a, b *Node) bool {
	if !t.CompiledTogether(a, b) || t.contradict(a, b) {
		return false
	}
	return !t.isTeamKernel() && !t.maySyncGrid()
}

// commonAxes returns the built-in indices, and those of the parallel loops that hold both nodes.
func (t *threads) commonAxes(a, b *Node) Axes {
	axes := ThreadAxes | BlockAxes
	for _, axis := range t.kernel.AxesAt(a) {
		if axis.Node.Contains(b) {
			axes |= axis.Bit
		}
	}
	return axes
}

func (t *threads) maySyncGrid() bool {
	return remembered(&t.syncsGrid, func() bool {
		return slices.ContainsFunc(t.Syncs(t.kernel), func(n *Node) bool {
			return n.Callee().Is(syntax.Member) && t.isGridGroup(n.Callee().Kid(0)) || t.HasRole(n, vocab.MayWait)
		})
	})
}

// unclamped gives i - 1 for max(i - 1, lo).
func unclamped(a Formula) Formula {
	for len(a) == 1 && a[0].times == 1 && a[0].lone() != nil && a[0].lone().kind == clampFactor {
		a = a[0].lone().inner
	}
	return a
}

// unwrapped gives i + 1 for (i + 1) % n, and i - 1 for (i - 1 + n) % n.
func unwrapped(a Formula) Formula {
	divided, rest := a.split(isQuotient)
	if len(divided) != 1 {
		return a
	}
	x := divided[0].factors()[slices.IndexFunc(divided[0].factors(), isQuotient)]
	if !x.inner.equals(rest) || !slices.ContainsFunc(rest, func(m monomial) bool { return m.of[0] == nil }) {
		return a
	}
	if less := rest.minus(x.divisor); len(less) < len(rest) {
		return less
	}
	return rest
}

// isScanStep recognises a[i] += a[i - d] for a distance that a loop doubles.
func isScanStep(read, writer *Touch, spread, distance Formula) bool {
	isDoubled := len(distance) == 1 && distance[0].times == -1 && distance[0].lone() != nil && len(distance[0].lone().changes) > 0
	return isDoubled && distance.Dependence().Level == Uniform && writer.Store.Contains(read.Node) && slices.ContainsFunc(spread, isLoneIndex) &&
		!spread.Dependence().Loaded
}

// stepsOnto reports whether moving by a distance leads from one thread's element to another's.
func stepsOnto(spread, distance Formula) bool {
	if spread.Dependence().Loaded {
		return false
	}
	return !slices.ContainsFunc(distance, func(step monomial) bool {
		return !slices.ContainsFunc(spread, func(m monomial) bool { return isMultipleOfStride(step, m) })
	})
}

// maxStencil is the furthest that a stencil is taken to reach; beyond it lies another part of the array.
const maxStencil = 8

// isMultipleOfStride compares a step with what a monomial, such as nx * j, moves by from one thread to the next.
func isMultipleOfStride(step, m monomial) bool {
	stride := slices.DeleteFunc(slices.Clone(m.factors()), func(x *factor) bool { return x.kind == launchFactor && x.Axes&BlockAxes == 0 })
	moved := slices.DeleteFunc(slices.Clone(step.factors()), isCount)
	count := step.times / m.times
	return len(stride) == len(m.factors())-1 && slices.Equal(stride, moved) && step.times%m.times == 0 && -maxStencil <= count && count <= maxStencil
}

// isColoured recognises a test of an index's parity, as in a red-black sweep.
func (t *threads) isColoured(n *Node, axes Axes) bool {
	return slices.ContainsFunc(t.premises(n), func(p premise) bool {
		isArithmetic := p.node.Is(syntax.Binary) && !t.isTruthValue(p.node)
		return p.holds != "<" && p.value.has(func(x *factor) bool {
			return x.Axes&axes != 0 && (isQuotient(x) || isArithmetic && x.kind == opaqueFactor && !x.Loaded)
		})
	})
}

// fences reports whether a premise of the writer may mark out a region that the reader's element lies outside of.
func (t *threads) fences(p premise, reader *Touch, axes Axes) bool {
	d := p.value.Dependence()
	if d.Axes&axes == 0 || !t.hasPremise(reader, p) {
		return false
	}
	return t.kernel.Kind == Launched || d.Loaded && !slices.ContainsFunc(p.node.All(), func(n *Node) bool { return t.Symbol(n) == reader.Symbol })
}

// IsOnBoundary reports whether the launch runs over a face or a layer of ghost cells.
func (a *Touch) IsOnBoundary() bool {
	t := a.threads
	isThin := func(n *Node) bool { return t.namedLike(Name(n), vocab.ThinRange) }
	for _, arg := range t.kernel.Launch.Args() {
		if arg.Is(syntax.Lambda) {
			continue
		}
		if slices.ContainsFunc(slices.Concat(arg.All(), t.Symbol(arg).Value().All()), isThin) {
			return true
		}
	}
	return false
}

// HasKnownExtent reports whether the code shows that the launch runs over more than one layer of cells.
func (a *Touch) HasKnownExtent() bool {
	k := a.threads.kernel
	return k.Kind != Launched || k.Launch == nil || a.threads.Meaning(k.Launch).Model != "amrex" && len(a.index) == 1
}

// SweepsNeighbours reports whether a subscript adds a serial loop's counter to a launch index, as in a(i + di).
func (a *Touch) SweepsNeighbours() bool {
	t := a.threads
	running := a.runningAxes() &^ t.pinned(a.Node) &^ ThreadAxes
	return a.Sharing == WithinLaunch && a.Symbol == t.Symbol(Root(a.Node)) && slices.ContainsFunc(a.index, func(subscript Formula) bool {
		_, moving := subscript.split(func(x *factor) bool { return x.Axes == 0 && !isCount(x) })
		moving = slices.DeleteFunc(moving, func(m monomial) bool { return m.of[0] == nil })
		if len(moving) != 2 || moving[0].lone() == nil || moving[1].lone() == nil {
			return false
		}
		index, counter := moving[0].lone(), moving[1].lone()
		if isCount(index) {
			index, counter = counter, index
		}
		return isCount(counter) && index.kind == launchFactor && index.Axes&running != 0 &&
			!slices.ContainsFunc(a.index, func(other Formula) bool { return !other.equals(subscript) && other.Dependence().Axes&index.Axes != 0 })
	})
}

// IsOwnUpdate reports whether a read is of an element that the same thread stores, or has stored just before.
func (a *Touch) IsOwnUpdate() bool {
	return slices.ContainsFunc(a.Nearby(), func(b *Touch) bool {
		return b.Store != nil && a.samePlace(b) && (b.Store.Contains(a.Node) || b.order() < a.order() && b.Store.Parent.Contains(a.Node))
	})
}
