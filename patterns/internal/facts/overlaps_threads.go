package facts

import (
	"slices"

	"kb/patterns/internal/syntax"
)

// betweenThreads reports whether, given who runs the touches, the element passes from one thread to another.
func (o *overlap) betweenThreads() bool {
	reader, writer := o.roles()
	free := o.blockAxes() &^ o.pinnedAlike()
	if o.isTeamKernel() && o.inOneTeamLoop() && o.crossed&ThreadY == 0 {
		return false
	}
	if o.crossed&free != 0 {
		isCopy := o.loop == nil && writer.Store.Contains(reader.Node) && !writer.Reads
		return o.first.Sharing == WithinBlock || o.isVolatile() || o.cooperates() && !isCopy
	}
	if free &^= o.own; free == 0 || o.crossed != 0 {
		return false
	}
	if o.pinned(writer.Node)&free != 0 || o.pinned(reader.Node)&free != 0 && reader.Store != nil {
		return o.first.Sharing != UpToCaller || o.cooperates()
	}
	if reader.Atomic && o.first.Sharing == WithinBlock {
		return true // every thread clears a counter, the slow ones too late
	}
	if reader == o.first && writer.Store.Kid(1).Is(syntax.Literal) {
		return o.first.Sharing == WithinBlock && reader.Store == nil && o.loop == nil && o.mattersToAll(reader, writer)
	}
	return o.first.Sharing == WithinBlock && reader.Store == nil && (writer.Atomic || slices.ContainsFunc(o.premises(writer.Node), func(p premise) bool {
		return p.value.Dependence().Axes&free != 0 && !o.hasPremise(reader, p)
	}))
}

// mattersToAll tells a flag that any thread may raise, and that is read only to save work, from one that decides
// whether a thread comes to a barrier, and from a value that is fetched and then reset.
func (o *overlap) mattersToAll(reader, writer *Touch) bool {
	test := reader.Node.Enclosing(syntax.If, syntax.For, syntax.While)
	if test.Cond().Contains(reader.Node) {
		return o.syncsBetween(2*test.ID, 2*test.Last+2)
	}
	return reader.Node.Enclosing(syntax.Var) != nil && !slices.ContainsFunc(o.premises(writer.Node), func(p premise) bool { return p.value.Dependence().Lanes })
}

// cooperates reports whether two touches of memory that is not known to be shared look like work within a block.
func (o *overlap) cooperates() bool {
	if o.isTeamKernel() {
		return !o.inOneTeamLoop()
	}
	reader, writer := o.roles()
	read, written := reader.indexDependence(), writer.indexDependence()
	switch {
	case o.hasBarrier():
		return true
	case reader.Store != nil, writer.Atomic, o.Fortran():
		return false
	case o.first.Sharing == UpToCaller:
		picksAnyThread := slices.ContainsFunc(o.premises(writer.Node), func(p premise) bool { return o.pins(p) != 0 && p.value.has(isUnknown) })
		isEachThreads := slices.ContainsFunc(writer.Nearby(), func(b *Touch) bool {
			return b.Store != nil && b.samePlace(writer) && written.Level == Uniform && !o.hasLeader(b.Node)
		})
		return !o.kernel.AlsoHost && !picksAnyThread && !isEachThreads && (read.Axes|written.Axes)&BlockAxes == 0 && !read.Loaded && !written.Loaded
	}
	isBlocksRow := written.Axes&BlockAxes != 0 && written.Axes&BlockAxes == read.Axes && !written.Loaded
	return isBlocksRow && writer == o.first
}

func (o *overlap) inOneTeamLoop() bool {
	return slices.ContainsFunc(o.kernel.AxesAt(o.first.Node), func(axis *Axis) bool {
		return axis.Bit&ThreadY != 0 && axis.Node.Contains(o.second.Node) && (o.loop == nil || axis.Node.Contains(o.loop))
	})
}

// pinnedAlike returns the axes along which one and the same thread runs both touches.
func (o *overlap) pinnedAlike() Axes {
	holdsForBoth := func(p premise) bool {
		picksOthersNextPass := isRemainder(p.value) && p.value.has(o.changes)
		return o.hasPremise(o.second, p) && !picksOthersNextPass
	}
	alike := o.pinned(o.first.Node) & o.pinned(o.second.Node)
	for _, p := range o.premises(o.first.Node) {
		if axes := o.pins(p); axes&alike != 0 && !holdsForBoth(p) && !o.isTeamKernel() {
			alike &^= axes
		}
	}
	for _, p := range o.premises(o.first.Node) {
		if holdsForBoth(p) {
			alike |= o.pins(p)
		}
	}
	return alike
}

func (o *overlap) isWithinWarp() bool {
	switch {
	case o.isTeamKernel(), o.crossesWarps(o.first, o.second):
		return false
	case o.sameWarp, o.isVolatile() && o.crossed != 0 && o.loop != o.kernel.Node && o.first.inCallee == nil, o.isBesideSkippedBarrier():
		return true
	case o.worksAsWarp() && (o.first.Sharing != WithinBlock || o.kernel.Kind != Entry || o.hasBarrier()):
		return true
	}
	return (o.first.Sharing == WithinBlock || o.worksAsBlock()) && o.isInOneWarp(o.first) && o.isInOneWarp(o.second)
}

func (o *overlap) isBesideSkippedBarrier() bool {
	next := o.syncsBefore(o.first.order() + 1)
	return next < len(o.syncs) && o.skipsLastWarp(o.syncs[next])
}

// isInOneWarp recognises code under "tid < 32" or "warp == 0".
func (o *overlap) isInOneWarp(a *Touch) bool {
	return slices.ContainsFunc(o.premises(a.Node), func(p premise) bool {
		varying, rest := p.value.split(variesInBlock)
		limit, ok := rest.scaled(-1).number()
		isIndex := varying.equals(o.launchIndex(ThreadX))
		if p.holds == "<" {
			return ok && isIndex && limit <= lanesPerWarp || o.crossed != 0 && (varying.equals(o.laneIndex()) || varying.equals(o.laneIndex().scaled(-1))) && o.isAlongside()
		}
		isFirstThread := isIndex && len(rest) == 0 && a == o.second
		return p.holds == "==" && (isFirstThread || varying.Dependence().Level == PerWarp)
	})
}

// isAlongside reports whether the two touches' subscripts differ only by what all threads agree on.
func (o *overlap) isAlongside() bool {
	return slices.EqualFunc(o.first.index, o.second.index, func(a, b Formula) bool { return !a.minus(b).has(variesInBlock) })
}

// isUnknown holds for what is neither an index nor a size. A helper in which such a thread stores, as the owner of a
// pivot does, mostly works on each thread's own array.
func isUnknown(x *factor) bool { return x.Axes == 0 && x.kind != extentFactor }
