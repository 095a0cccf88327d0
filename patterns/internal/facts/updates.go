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
		return b.Reads && b.Store == nil && a.samePlace(b) &&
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

// IsAtomicInOtherBuilds reports whether another branch of an #if updates the element atomically, as the GPU's may.
func (a *Touch) IsAtomicInOtherBuilds() bool {
	return slices.ContainsFunc(a.Nearby(), func(b *Touch) bool { return b.Atomic && !a.threads.CompiledTogether(a.Node, b.Node) })
}

// MayBeFlat reports whether a launch may have just one value of the index that some of a lambda's subscripts drop:
// nothing that is stored hangs on it, or the range is named like a face.
func (a *Touch) MayBeFlat(c Collision) bool {
	if c.Kind != DroppedIndex || c.Total || c.Axis == nil || c.Axis.Node != a.threads.kernel.Node {
		return false
	}
	return a.IsOnBoundary() || !a.StoresVarying(c.Lost) && !a.Counts()
}
