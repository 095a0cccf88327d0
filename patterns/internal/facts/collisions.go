package facts

import (
	"cmp"
	"slices"
)

// CollisionKind says why several threads come to one element.
type CollisionKind uint8

// The kinds of collision.
const (
	NoCollision  CollisionKind = iota
	DroppedIndex               // the subscripts leave out a launch index
	FoldedIndex                // they hold only its quotient or remainder
	ListedIndex                // they come from a list that each thread goes through, such as its neighbours
	BinnedIndex                // they come from rounding a real number
	MappedIndex                // they come from a table with one entry a thread, which may be a permutation
)

// Collision says whether threads that run one touch come to the same element.
type Collision struct {
	Kind CollisionKind
	// Lost are the indices along which they do. Axis is the innermost of them, or nil where all are built in.
	Lost Axes
	Axis *Axis
	// Total is set when the subscripts use no launch index at all.
	Total bool
}

// Collision compares a touch's subscripts with the indices of the threads that run it.
func (a *Touch) Collision() Collision {
	t := a.threads
	index := a.indexDependence()
	if index.claimed || a.inCallee != nil && a.inCallee.guarded || t.isExclusive(a.Node) || a.isFoundBySearch() {
		return Collision{}
	}
	running := a.runningAxes() &^ t.pinned(a.Node)
	kept, kind := a.keptAxes()
	if kind == FoldedIndex && t.pinned(a.Node)&index.Axes != 0 {
		kept |= index.Axes
	}
	c := Collision{Kind: kind, Lost: running &^ kept &^ a.untracedAxes(), Total: index.Axes == 0}
	switch {
	case a.hidden && index.Open:
		return Collision{}
	case kind == BinnedIndex && a.Sharing == UpToCaller && index.Open && (!a.Symbol.Type.Reference || a.Symbol.HasAttr("const")):
		return c
	case c.Lost == 0, index.Open && kind != BinnedIndex:
		return Collision{}
	case c.Lost&^index.Axes != 0 && kind != BinnedIndex && kind != ListedIndex:
		c.Kind, c.Lost = DroppedIndex, c.Lost&^index.Axes
	}
	for _, axis := range t.kernel.AxesAt(a.Node) {
		if axis.Bit&c.Lost != 0 && !a.isPrivateAlong(axis) {
			c.Axis = axis
		}
	}
	return c
}

// isFoundBySearch recognises the slot at which a thread has come upon its own key.
func (a *Touch) isFoundBySearch() bool {
	return a.indexDependence().serial && a.Sharing == WithinBlock && slices.ContainsFunc(a.threads.premises(a.Node), func(p premise) bool {
		return p.holds == "==" && p.value.Dependence().Loaded && p.value.Dependence().serial
	})
}

// untracedAxes returns the indices that a subscript may follow unseen, by way of shared memory or a branch.
func (a *Touch) untracedAxes() Axes {
	level := Uniform
	for _, m := range slices.Concat(a.index...) {
		for _, x := range m.factors() {
			if x.Axes == 0 || x.Level == PerThread && x.Axes&^BlockAxes == 0 {
				level = max(level, x.Level)
			}
		}
	}
	if level >= PerWarp {
		return ^Axes(0)
	}
	var axes Axes
	if level == PerBlock {
		axes = BlockAxes
		for _, axis := range a.threads.kernel.AxesAt(a.Node) {
			if axis.Level == PerBlock {
				axes |= axis.Bit
			}
		}
	}
	return axes
}

// keptAxes returns the indices that the subscripts tell apart, and how they lose the others that they use.
func (a *Touch) keptAxes() (Axes, CollisionKind) {
	var kept, looked Axes
	var quotients Formula
	kind := NoCollision
	for _, subscript := range a.index {
		scattered, rest := subscript.split(func(x *factor) bool { return x.listed || x.binned })
		if scattered.Dependence().listed && rest.has(isLoad) {
			return ^Axes(0), NoCollision // start[row] + position: within the thread's own row
		}
		if len(scattered) > 0 {
			if kind = max(kind, ListedIndex); scattered.Dependence().binned {
				kind = BinnedIndex
			}
			rest = slices.DeleteFunc(rest, isLoneIndex)
		} else if own, mapped := withoutTableEntry(rest); mapped {
			looked |= rest.Dependence().Axes
			rest, kind = own, cmp.Or(kind, MappedIndex)
		}
		selected, rest := rest.split(func(x *factor) bool { return x.kind == selectFactor })
		for _, m := range selected {
			for _, x := range m.factors() {
				kept, kind = kept|x.inner.Dependence().Axes, cmp.Or(kind, FoldedIndex)
			}
		}
		divided, whole := rest.split(func(x *factor) bool { return isQuotient(x) && x.Axes != 0 })
		quotients, kept = append(quotients, divided...), kept|whole.Dependence().Axes
	}
	_, computed := slices.Concat(a.index...).split(func(x *factor) bool { return x.Loaded })
	folded := looked &^ computed.Dependence().Axes &^ ThreadAxes
	for _, quotient := range quotients {
		axes := quotient.dependence().Axes
		alike, _ := quotients.split(func(x *factor) bool { return x.Axes&axes != 0 })
		if len(alike) == 1 && a.isFoldedBy(quotient, kept, kind) {
			folded, kind = folded|axes, cmp.Or(kind, FoldedIndex)
		}
	}
	return (kept | quotients.Dependence().Axes) &^ folded, kind
}

// isFoldedBy reports whether the only quotient in the subscripts makes them i / n or i % n and no more.
func (a *Touch) isFoldedBy(quotient monomial, kept Axes, kind CollisionKind) bool {
	d := quotient.dependence()
	isOtherwiseUsed := slices.Concat(a.index...).has(func(x *factor) bool {
		return x.Axes&d.Axes != 0 && x.kind != launchFactor && !isQuotient(x) && (kind != MappedIndex || !isLoad(x))
	})
	if quotient.times < 0 {
		return d.Level != PerWarp && !isOtherwiseUsed
	}
	return !isOtherwiseUsed && d.Axes&kept == 0
}

// withoutTableEntry takes the entry of a table out of a subscript: that of map[i], and of map[i] * width + column.
// It leaves start[i] + k, which walks through a stretch of the thread's own.
func withoutTableEntry(subscript Formula) (rest Formula, mapped bool) {
	if varying, fixed := subscript.split(hasAxes); isWorkedOutFromData(varying) && !fixed.has((*factor).isCounter) {
		return fixed, true
	}
	entry, rest := subscript.split(func(x *factor) bool { return isLoad(x) && x.Loaded && x.Axes != 0 })
	if len(entry) != 1 {
		return subscript, false
	}
	if entry[0].lone() == nil {
		return rest, !rest.has(isLoad)
	}
	if planes, others := rest.split(isQuotient); len(planes) == 1 && planes[0].times > 0 && others.Dependence().Axes == 0 && !rest.has((*factor).isCounter) && !rest.has(isLoad) {
		return rest, true // plane * size + map[i]
	}
	_, varying := rest.split(func(x *factor) bool { return x.Level == Uniform && !x.serial })
	isFixed := !slices.ContainsFunc(varying, func(m monomial) bool { return m.of[0] != nil })
	return rest, isFixed && rest.Dependence().Axes == 0 && !rest.has((*factor).isCounter)
}

// isWorkedOutFromData recognises a digit, hash or clamp of a value in memory.
func isWorkedOutFromData(terms Formula) bool {
	loads, others := terms.split(isLoad)
	isDerived := func(x *factor) bool {
		return x.Axes == 0 || x.Loaded && !x.isCounter() && !x.serial && len(x.changes) <= 1
	}
	return len(others) > 0 && len(loads) <= 1 && !terms.has(func(x *factor) bool { return !isDerived(x) }) && (len(loads) == 0 || others.has(isQuotient))
}
