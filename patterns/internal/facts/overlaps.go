package facts

import (
	"slices"

	"kb/patterns/internal/syntax"
)

// overlap works out whether different threads of a block come to one element through two touches.
type overlap struct {
	*threads
	first, second *Touch
	loop          *Node

	// own are the axes along which two threads must agree to meet, and crossed those along which they meet others.
	own, crossed Axes
	sameWarp     bool
}

// handover returns the pair as a Handover if their threads need a barrier.
func (t *threads) handover(first, second *Touch, loop *Node) *Handover {
	if !conflicting(first, second) || first.indexDependence().claimed && second.indexDependence().claimed {
		return nil
	}
	if !areComparable(first, second) || movesAlongside(first, second) || first.readsOwnElement() || second.readsOwnElement() && !second.changesPartnerIn(loop) {
		return nil
	}
	o := &overlap{threads: t, first: first, second: second, loop: loop}
	for i := range min(len(first.index), len(second.index)) {
		if !o.mayMeet(first.index[i], second.index[i]) {
			return nil
		}
	}
	if !o.betweenThreads() || t.isExclusive(first.Node) && t.takesLock() {
		return nil
	}
	unsure := !first.mayBeShared() && !t.isTeamKernel() && !t.hasBarrier() && !o.isVolatile() && first.Sharing == UpToCaller
	return &Handover{First: first, Second: second, Loop: loop, WithinWarp: o.isWithinWarp(), Unsure: unsure}
}

// conflicting leaves out two plain stores, which mostly fill different parts of an array.
func conflicting(first, second *Touch) bool {
	switch {
	case first.Store == nil && second.Store == nil:
		return false
	case first.Atomic: // but lock-free code reads what others are changing, and means to
		return second.Store == nil && first.Sharing == WithinBlock && !isProbe(second, first)
	case second.Atomic:
		return first.Store != nil && first.order() < second.order()
	case first.Reads || second.Reads:
		return true
	}
	isScratch := first.Sharing == WithinBlock || first.Sharing == UpToCaller && first.threads.hasBarrier()
	return isScratch && !first.indexDependence().Loaded && second.indexDependence().Loaded && first.clears()
}

// clears reports whether a store gives all its elements one fixed value.
func (a *Touch) clears() bool {
	value := a.Store.Kid(1)
	return a.Store.Is(syntax.Assign) && (value.Is(syntax.Literal) || value.Is(syntax.Call, syntax.InitList) && len(value.Args()) == 0 && len(value.Kids) < 2 &&
		a.threads.formula(value).Dependence().Level == Uniform)
}

// isProbe reports whether a read looks at a table in the midst of the atomics that fill it.
func isProbe(read, atomic *Touch) bool {
	loop := atomic.Node.Enclosing(LoopKinds...)
	isTested := read.Node.Enclosing(syntax.If).Cond().Contains(read.Node)
	return read.indexDependence().Loaded || loop != nil && (isTested || loop.Contains(read.Node))
}

// areComparable reports whether two touches go equally deep into an array or structure, or one fills all of the other.
func areComparable(first, second *Touch) bool {
	for _, a := range []*Touch{first, second} {
		if a.Node.Is(syntax.Name) && a.Node.Parent.Is(syntax.Call) && a.Sharing != WithinBlock {
			return false // a reference that is passed on
		}
	}
	t := first.threads
	if !first.mayBeShared() {
		oneWay := t.Symbol(Root(first.Node)) == t.Symbol(Root(second.Node))
		return first.samePlace(second) || oneWay && first.fields == second.fields && len(first.index) == len(second.index)
	}
	whole, part := first, second
	if len(whole.fields)+len(whole.index) > len(part.fields)+len(part.index) {
		whole, part = part, whole
	}
	if whole.fields == part.fields {
		return len(whole.index) == len(part.index)
	}
	return whole.Store != nil || !whole.Node.Parent.Is(syntax.Call)
}

// movesAlongside recognises dst[i] = src[i] for two cursors into one buffer, which may lie any distance apart.
func movesAlongside(read, write *Touch) bool {
	return write.Store.Is(syntax.Assign) && write.Store.Kid(1) == read.Node && read.Sharing != WithinBlock &&
		read.threads.Symbol(Root(read.Node)) != read.threads.Symbol(Root(write.Node))
}

// mayBeShared takes an array that a whole kernel uses without declaring it for a shared one at file scope.
func (a *Touch) mayBeShared() bool {
	return a.Sharing == WithinBlock || a.Symbol.Storage == Undeclared && a.threads.kernel.Kind == Entry && a.indexDependence().Axes&BlockAxes == 0
}

// readsOwnElement reports whether a read goes to a varying element that the same thread stores before the next barrier.
func (a *Touch) readsOwnElement() bool { return remembered(&a.ownsElement, a.isStoredNearby) }

// changesPartnerIn recognises s[tid ^ step] for a step that a loop changes.
func (a *Touch) changesPartnerIn(loop *Node) bool {
	return slices.Concat(a.index...).has(func(x *factor) bool { return x.kind == partnerFactor && x.changesIn(loop) })
}

func (a *Touch) isStoredNearby() bool {
	t := a.threads
	return a.Store == nil && a.indexDependence().Level == PerThread && slices.ContainsFunc(a.Nearby(), func(b *Touch) bool {
		return b.Store != nil && a.samePlace(b) && t.pinned(b.Node) == t.pinned(a.Node) && t.syncsBefore(a.order()) == t.syncsBefore(b.order())
	})
}

func (o *overlap) changes(x *factor) bool { return o.loop != nil && x.changesIn(o.loop) }

// mayMeet compares one subscript of the two touches.
func (o *overlap) mayMeet(a, b Formula) bool {
	threadA, restA := a.split(variesInBlock)
	threadB, restB := b.split(variesInBlock)
	if len(threadA) > 0 && threadA.equals(threadB) {
		return o.meetsAlongside(threadA, restB.minus(restA))
	}
	if axes := o.pinnedEqual(a.minus(b)); axes != 0 {
		o.own |= axes
		return true
	}
	if o.movesOn(restA, restB) {
		return false
	}
	_, apart := restB.minus(restA).split(func(x *factor) bool { return o.sweeps(x) || x.kind == strideFactor })
	if len(threadA) == 0 && len(threadB) == 0 {
		return len(apart) == 0 || isNumber(apart) && restA.plus(restB).has(o.sweeps) && !startsAbove(restA, restB) && !startsAbove(restB, restA)
	}
	if o.first.Sharing != WithinBlock && !o.clearsThenScatters() && (threadA.Dependence().Loaded || threadB.Dependence().Loaded) {
		return false
	}
	if o.isButterflyStep() || !o.staysInReach(apart) || startsAbove(a, b) || startsAbove(b, a) {
		return false
	}
	common := slices.DeleteFunc(slices.Clone(threadA), func(m monomial) bool { return !slices.Contains(threadB, m) })
	common = slices.DeleteFunc(common, func(m monomial) bool { return isLoneIndex(m) && threadA.minus(threadB).has(isQuotient) })
	if o.isTeamKernel() && common.Dependence().Axes&ThreadY != 0 { // each thread has a slab of its own
		o.own |= ThreadY
		return true
	}
	o.crossed |= threadA.minus(threadB).Dependence().Axes & ThreadAxes
	if part := o.warpPart(a); len(part) > 0 && isByWarps(slices.Concat(a, b)) && part.equals(o.warpPart(b)) {
		o.sameWarp = true
	}
	return true
}

// isButterflyStep recognises "if (t & n) s[t] += s[partner]", where a bit of the index parts the readers from the read.
func (o *overlap) isButterflyStep() bool {
	reader, writer := o.roles()
	return o.loop == nil && writer.Store.Contains(reader.Node) && slices.ContainsFunc(o.premises(writer.Node), func(p premise) bool {
		return IsOperation(p.node, "&") && p.value.has(variesInBlock)
	})
}

func (o *overlap) clearsThenScatters() bool {
	return !o.first.Reads && !o.second.Reads && o.first.clears()
}

// pinnedEqual returns the axes of a test, such as "tid == 0", under which two subscripts come to the same.
func (o *overlap) pinnedEqual(distance Formula) Axes {
	for _, p := range slices.Concat(o.premises(o.first.Node), o.premises(o.second.Node)) {
		if p.holds == "==" && isProportional(p.value, distance) {
			return o.pins(p) & ThreadAxes
		}
	}
	return 0
}

// startsAbove reports whether a, which counts up from a constant, never comes down to the constant b.
func startsAbove(a, b Formula) bool {
	gap := a.minus(b)
	return isNumber(b) && len(gap) > 0 && gap[0].of[0] == nil && !slices.ContainsFunc(gap, func(m monomial) bool { return m.times < 0 })
}

// movesOn reports whether each pass of the loop goes to another part of the array, as with double buffers.
func (o *overlap) movesOn(a, b Formula) bool {
	moves := func(x *factor) bool { return o.changes(x) && !o.sweeps(x) && (x.isCounter() || !o.isTeamKernel()) }
	return a.has(moves) && b.has(moves)
}

// sweeps reports whether a factor is the counter of a loop that runs to its end between the two touches.
func (o *overlap) sweeps(x *factor) bool {
	if !x.isCounter() {
		return false
	}
	loop := x.changes[0]
	if !loop.Is(LoopKinds...) {
		loop = loop.Enclosing(LoopKinds...)
	}
	return !loop.Contains(o.first.Node) || !loop.Contains(o.second.Node) || o.loop != nil && loop != o.loop && o.loop.Contains(loop)
}

// staysInReach tells a nearby or last element from the start of another part of the array.
func (o *overlap) staysInReach(apart Formula) bool {
	_, fixed := apart.split(func(x *factor) bool { return len(x.changes) > 0 })
	if number, ok := fixed.number(); ok {
		return -lanesPerWarp < number && number < lanesPerWarp || number%2 != 0
	}
	return len(fixed) == 2 && fixed[0].of[0] == nil && fixed[0].times == -fixed[1].times && o.first.mayBeShared()
}

// isByWarps reports whether subscripts are made of the warp's index and the lane.
func isByWarps(a Formula) bool {
	return a.has(func(x *factor) bool { return x.Level == PerWarp }) && !a.has(func(x *factor) bool { return x.Level == PerThread && isQuotient(x) })
}

// roles names the two touches by what they do; an update counts as the writer.
func (o *overlap) roles() (reader, writer *Touch) {
	if o.first.Store != nil {
		return o.second, o.first
	}
	return o.first, o.second
}
