package facts

import (
	"slices"

	"kb/patterns/internal/syntax"
)

// Accumulates reports whether a store computes the new value from the old: x += v, x = max(x, v), if (v > x) x = v.
func (a *Touch) Accumulates() bool { return remembered(&a.accumulates, a.usesOldValue) }

func (a *Touch) usesOldValue() bool {
	if a.Store == nil || a.Reads {
		return a.Store != nil
	}
	t := a.threads
	sources := []*Node{a.Store.Kid(1)}
	if a.Store.Is(syntax.Call) {
		sources[0] = a.Store.Arg(1)
	}
	for _, name := range sources[0].All() {
		if s := t.Symbol(name); s != nil && name.Is(syntax.Name) && s != a.Symbol && len(sources) < maxDepth {
			sources = append(sources, t.lastValues(name)...)
		}
	}
	if cond := a.Store.Parent.Parent.Cond(); a.Store.Parent.Parent.Is(syntax.If) && cond.Is(syntax.Binary) && isComparison(cond.Text) &&
		slices.ContainsFunc(cond.Kids, func(side *Node) bool { return syntax.Equal(side, sources[0]) }) {
		sources = append(sources, cond)
	}
	return slices.ContainsFunc(a.Nearby(), func(b *Touch) bool {
		isChoice := b.Node.Parent.Is(syntax.Ternary) // an old value that is only kept
		return b.Reads && b.Store == nil && !isChoice && a.samePlace(b) &&
			slices.ContainsFunc(sources, func(source *Node) bool {
				return source.Contains(b.Node) && source != b.Node || source == b.Node && source != sources[0]
			})
	})
}

// lastValues returns what a name was last given, and what has been added to that.
func (t *threads) lastValues(name *Node) []*Node {
	var values []*Node
	for range maxDepth {
		sure, _ := t.reaching(name)
		if sure == nil || sure.value == nil {
			break
		}
		if values = append(values, sure.value); !sure.adds() {
			break
		}
		name = sure.node.Kid(0)
	}
	return values
}

// VariesAlong reports whether the value that a touch stores, or the choice to store it, hangs on one of the axes.
func (a *Touch) VariesAlong(axes Axes) bool {
	t := a.threads
	return t.formula(a.Store.Kid(len(a.Store.Kids)-1)).Dependence().Axes&axes != 0 ||
		slices.ContainsFunc(t.premises(a.Node), func(p premise) bool { return p.value.Dependence().Axes&axes != 0 })
}

// Counts reports whether a store adds a constant, as a counter or histogram does.
func (a *Touch) Counts() bool {
	amount := a.Store.Kid(1)
	if amount.Is(syntax.Binary) && amount.Text == "+" && syntax.Equal(amount.Kid(0), a.Node) {
		return amount.Kid(1).Is(syntax.Literal)
	}
	return isIncrement(a.Store) || a.Store.Text == "+=" && amount.Is(syntax.Literal)
}

// AxisName returns how the kernel spells the index that a collision loses.
func (a *Touch) AxisName(c Collision) string {
	t := a.threads
	if c.Axis != nil {
		if c.Axis.Symbol.Decl == nil || t.Fortran() {
			return c.Axis.Symbol.Uses[0].Source()
		}
		return c.Axis.Symbol.Name
	}
	for _, n := range t.kernel.Body.All() {
		if index, ok := t.builtinFormula(n); ok && index.Dependence().Axes&c.Lost != 0 {
			return n.Source()
		}
	}
	return ""
}

// StoresVarying reports whether the stored value differs along one of the axes.
func (a *Touch) StoresVarying(axes Axes) bool {
	d := a.threads.formula(a.Store.Kid(len(a.Store.Kids) - 1)).Dependence()
	return d.Axes&axes != 0 || d.Level == PerThread && d.Axes == 0
}

// HasAtomicTwin reports whether another branch of an #if, or of a test that all threads agree on, makes the update
// atomically. The plain one is then for the builds or launches that need no atomic.
func (a *Touch) HasAtomicTwin() bool {
	t := a.threads
	return slices.ContainsFunc(a.Nearby(), func(b *Touch) bool {
		return b.Atomic && (!t.CompiledTogether(a.Node, b.Node) || inOtherBranch(a.Node, b.Node) && t.contradict(a.Node, b.Node))
	})
}

// MayBeFlat reports whether a launch may have just one value of the index that some of a lambda's subscripts drop:
// nothing that is stored hangs on it, or the range is named like a face.
func (a *Touch) MayBeFlat(c Collision) bool {
	if c.Kind != DroppedIndex || c.Total || c.Axis == nil || c.Axis.Node != a.threads.kernel.Node {
		return false
	}
	return a.IsOnBoundary() || !a.StoresVarying(c.Lost) && !a.Counts()
}

// MeetsOtherEntry returns an update of the same array under another entry of the thread's own, as where an edge adds
// to both its ends, or nil. The ends of different threads are then all but sure to meet.
func (a *Touch) MeetsOtherEntry() *Touch {
	entries := func(b *Touch) Formula {
		loaded, _ := slices.Concat(b.index...).split(isLoad)
		return loaded
	}
	for _, b := range a.Nearby() {
		isOtherEnd := len(entries(b)) > 0 && !entries(b).equals(entries(a)) && !inOtherBranch(a.Node, b.Node) && !a.threads.contradict(a.Node, b.Node)
		if b.Store != nil && b.Accumulates() && isOtherEnd && b.Store.Parent == a.Store.Parent && a.threads.CompiledTogether(a.Node, b.Node) {
			return b
		}
	}
	return nil
}

// TakesTicketLate returns the atomic that has just raised a counter which this touch reads back as a subscript, or nil.
func (a *Touch) TakesTicketLate() *Touch {
	up := a.Node.Parent
	if a.Store != nil || a.Atomic || !up.Is(syntax.Index, syntax.Call) || !up.Parent.Is(syntax.Assign) || up.Parent.Kid(0) != up {
		return nil
	}
	for _, raise := range a.Nearby() {
		isBefore := raise.Atomic && raise.Store != nil && raise.order() < a.order() && raise.Store.Enclosing(syntax.Block).Contains(a.Node)
		if isBefore && raise.samePlace(a) && !a.threads.hasLeader(a.Node) && !a.threads.syncsBetween(raise.order(), a.order()) {
			return raise
		}
	}
	return nil
}

// AtomicBeside returns an atomic update of the same array that can meet this plain one, or nil.
func (a *Touch) AtomicBeside() *Touch {
	t := a.threads
	if len(a.index) == 0 || t.pinned(a.Node) != 0 || a.indexDependence().claimed {
		return nil
	}
	for _, b := range a.Nearby() {
		isAlike := b.Atomic && b.Store != nil && a.fields == b.fields && t.syncsBefore(a.order()) == t.syncsBefore(b.order())
		if isAlike && a.indexDependence().Axes == b.indexDependence().Axes && !inOtherBranch(a.Node, b.Node) && !t.contradict(a.Node, b.Node) && t.CompiledTogether(a.Node, b.Node) {
			return b
		}
	}
	return nil
}
