package facts

import (
	"slices"

	"kb/patterns/internal/syntax"
)

// Reorder says how a read goes to the element of a thread that is no neighbour.
type Reorder uint8

// The kinds of reordering.
const (
	NoReorder  Reorder = iota
	Reversed           // a[i] = a[n - 1 - i]
	Transposed         // a[i][j] = a[j][i]
	Gathered           // a[i] = a[from[i]]
	Pivoted            // a[i] = a[i] / a[0]
)

// ReorderFor returns how a read feeds a store that covers the same array from end to end.
func (a *Touch) ReorderFor(writer *Touch) Reorder {
	t := a.threads
	if a.Sharing != WithinLaunch || a.hidden || len(a.index) != len(writer.index) || a.fields != writer.fields || !writer.Store.Contains(a.Node) {
		return NoReorder
	}
	running, written := writer.runningAxes(), writer.indexDependence()
	if running&^ThreadAxes == 0 || written.Loaded || written.Open || written.Axes != running || !t.inOneSweep(a.Node, writer.Node) || !writer.coversAll() {
		return NoReorder
	}
	from, to := slices.Concat(a.index...), slices.Concat(writer.index...)
	read := a.indexDependence()
	switch {
	case len(a.index) == 1 && from.plus(to).Dependence().Axes == 0 && t.staysBelow(writer, from.plus(to).plus(wholeNumber(1))):
		return Reversed
	case len(a.index) == 1 && len(from) == 1 && from.has(isLoad) && read.Loaded:
		return Gathered
	case len(a.index) == 1 && isNumber(from) && t.startsAt(writer, from):
		return Pivoted
	case t.isTransposed(a, writer):
		return Transposed
	}
	return NoReorder
}

// coversAll reports whether nothing but upper limits, which are no fraction of something, decides who makes a store.
func (a *Touch) coversAll() bool {
	return !slices.ContainsFunc(a.threads.premises(a.Node), func(p premise) bool {
		varying, limit := p.value.split(hasAxes)
		isUpperLimit := p.holds == "<" && !slices.ContainsFunc(varying, func(m monomial) bool { return m.times < 0 })
		return len(varying) > 0 && (!isUpperLimit || varying.Dependence().Loaded || limit.has(isQuotient))
	})
}

// staysBelow reports whether a store's only subscript runs up to a limit.
func (t *threads) staysBelow(writer *Touch, limit Formula) bool {
	if axis := t.kernel.innermostAxis(writer.Node); axis != nil {
		end := t.LoopOf(axis.Node).To
		if axis.Directive == nil {
			end = t.kernel.Launch.Arg(slices.Index(t.kernel.Launch.Args(), axis.Node) - 1)
		}
		gap, known := limit.minus(t.formula(end)).number()
		return end != nil && known && (gap == 0 || gap == 2 && t.Fortran())
	}
	return t.hasPremise(writer, premise{holds: "<", value: writer.index[0].minus(limit)})
}

// startsAt reports whether the first thread of the launch stores to a fixed subscript.
func (t *threads) startsAt(writer *Touch, first Formula) bool {
	_, start := writer.index[0].split(func(x *factor) bool { return x.Axes != 0 || x.isCounter() })
	axis := t.kernel.innermostAxis(writer.Node)
	hasHiddenStart := axis != nil && axis.Directive == nil && slices.ContainsFunc(t.kernel.Launch.Args(), func(arg *Node) bool { return arg.Is(syntax.Call) })
	return start.equals(first) && !hasHiddenStart && t.kernel.Kind != Functor
}

func (t *threads) isTransposed(read, writer *Touch) bool {
	if len(read.index) == 2 {
		isTriangle := writer.index[0].Dependence().Axes&writer.index[1].Dependence().Axes != 0 || slices.ContainsFunc(t.kernel.AxesAt(writer.Node), func(axis *Axis) bool {
			return t.formula(t.LoopOf(axis.Node).To).Dependence().Axes != 0
		})
		isSwapped := read.index[0].equals(writer.index[1]) && read.index[1].equals(writer.index[0])
		return isSwapped && !isTriangle && writer.index[0].Dependence().Axes != 0 && writer.index[1].Dependence().Axes != 0
	}
	unit := func(a *Touch) Axes {
		return slices.DeleteFunc(slices.Clone(a.index[0]), func(m monomial) bool { return !isLoneIndex(m) }).Dependence().Axes
	}
	return len(read.index) == 1 && read.indexDependence().Axes == writer.indexDependence().Axes && !read.indexDependence().Loaded &&
		unit(read) != 0 && unit(writer) != 0 && unit(read)&unit(writer) == 0
}
