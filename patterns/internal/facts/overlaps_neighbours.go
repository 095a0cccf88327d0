package facts

import "slices"

// meetsAlongside handles subscripts that use the thread's index alike and lie some distance apart.
func (o *overlap) meetsAlongside(thread, distance Formula) bool {
	_, distance = distance.split(func(x *factor) bool { return x.kind == strideFactor })
	axes := thread.Dependence().Axes & ThreadAxes
	remapped := o.isTeamKernel() && o.first.Reads && thread.has(o.isRedividedEachPass)
	switch {
	case remapped:
		o.crossed |= axes
	case len(distance) > 0 && o.isNeighbour(thread, distance):
		if dense, _ := thread.split(func(x *factor) bool { return x.Axes == ThreadX }); o.isTeamKernel() && len(dense) == 1 && dense[0].lone() != nil && o.first.laneLoop() != 0 {
			o.own, axes = o.own|axes&ThreadY, ThreadX // the lanes of one thread, in that thread's slab
		}
		o.crossed |= axes
		o.sameWarp = o.sameWarp || isRemainder(thread) && thread.Dependence().Axes == ThreadX && thread.has(func(x *factor) bool { return x.Level == PerWarp })
		return !o.writersStayClear(thread, distance)
	case len(distance) > 0 && !distance.has(o.sweeps):
		return false
	case thread.Dependence().Level == PerWarp:
		o.sameWarp = true
	case len(thread) == 1 && thread.has(isQuotient): // a group of threads has the element in common
	default:
		o.own |= axes
		if axes == 0 {
			o.own |= ThreadAxes
		}
	}
	return true
}

// isRedividedEachPass recognises index / width where each pass of the loop has another width.
func (o *overlap) isRedividedEachPass(x *factor) bool {
	return isQuotient(x) && slices.ContainsFunc(x.changes, func(n *Node) bool { return n.Text == "=" && o.loop.Contains(n) })
}

// isNeighbour tells another thread's element from a further one of the thread's own, like s[tid + blockDim.x].
func (o *overlap) isNeighbour(thread, distance Formula) bool {
	reader, _ := o.roles()
	if reader.Store != nil || thread.Dependence().Loaded || o.first.Sharing == WithinLaunch && o.spansBlocks() {
		return false
	}
	isDense := slices.ContainsFunc(thread, isLoneIndex)
	if number, ok := distance.number(); ok && -lanesPerWarp < number && number < lanesPerWarp {
		return isDense
	}
	if isDense && slices.ContainsFunc(distance, func(m monomial) bool { return m.lone() != nil && isCount(m.lone()) }) {
		return true // a stencil's loop
	}
	step := distance[len(distance)-1].lone()
	if step != nil && len(step.changes) > 0 && isNumber(distance[:len(distance)-1]) {
		return isDense || thread.has(func(x *factor) bool { return x == step })
	}
	return o.isVolatile() && isNumber(distance) || slices.ContainsFunc(o.upperBounds(reader, thread), func(limit Formula) bool {
		return limit.equals(distance) || limit.equals(distance.scaled(-1))
	})
}

func (o *overlap) spansBlocks() bool {
	return o.first.indexDependence().Axes&BlockAxes != 0 && !o.isTeamKernel()
}

// isVolatile recognises the pointer through which old code hands values from lane to lane.
func (o *overlap) isVolatile() bool {
	return o.Symbol(Root(o.first.Node)).HasAttr("volatile") && len(o.first.index) > 0
}

// upperBounds returns the n of each test "thread < n" that a touch runs under.
func (o *overlap) upperBounds(a *Touch, thread Formula) []Formula {
	var limits []Formula
	for _, p := range o.premises(a.Node) {
		if varying, rest := p.value.split(variesInBlock); p.holds == "<" && varying.equals(thread) {
			_, rest = rest.split(func(x *factor) bool { return x.kind == strideFactor })
			limits = append(limits, rest.scaled(-1))
		}
	}
	return limits
}

// writersStayClear recognises a step of a tree reduction, in which the elements that are read are not written.
func (o *overlap) writersStayClear(thread, distance Formula) bool {
	reader, writer := o.roles()
	if reader == o.first {
		distance = distance.scaled(-1)
	}
	if distance.has(o.changes) && !distance.has(o.sweeps) {
		return false
	}
	reachesWriters := false
	for _, limit := range o.upperBounds(writer, thread) {
		room, ok := distance.minus(limit).number()
		if ok && room >= 0 {
			return true
		}
		reachesWriters = reachesWriters || ok
	}
	if reachesWriters {
		return false
	}
	return slices.ContainsFunc(o.premises(writer.Node), func(p premise) bool { return thinsOut(p, distance) && o.hasPremise(reader, p) })
}

// thinsOut reports whether a premise may pick threads that lie at least a distance apart, or below it.
func thinsOut(p premise, distance Formula) bool {
	switch varying, _ := p.value.split(variesInBlock); {
	case len(varying) == 0:
		return false
	case p.holds == "<":
		return varying[0].times > 0 && !isNumber(distance)
	default:
		return p.holds == "==" || varying.has(func(x *factor) bool { return isQuotient(x) || x.kind == opaqueFactor && !x.Loaded })
	}
}
