package facts

import (
	"slices"

	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

// runningAxes returns the indices along which the threads that see a touch's memory differ.
func (a *Touch) runningAxes() Axes {
	t, k := a.threads, a.threads.kernel
	var axes Axes
	for _, axis := range k.AxesAt(a.Node) {
		isTeamLoop := axis.Bit&ThreadAxes != 0 || axis.Directive != nil
		outOfReach := a.Sharing == WithinBlock && axis.Level == PerBlock || a.Sharing == UpToCaller && !isTeamLoop
		isBuilt := axis.Directive == nil || t.CompiledTogether(axis.Directive, a.Node)
		if isBuilt && !axis.Checked && !outOfReach && !a.isPrivateAlong(axis) && t.hasManyValues(axis) {
			axes |= axis.Bit
		}
	}
	switch {
	case t.hasTeamHandle():
		axes = axes&^ThreadX | a.laneLoop() | t.builtinAxes&BlockAxes
		if !a.IsScalar() && !t.hasLoneThread() {
			axes |= ThreadY
		}
	case k.Kind == Launched && len(k.Axes) > 0:
		axes |= t.teamLoopAxes()
	case a.Sharing != UpToCaller && k.Kind != Offloaded && t.Tree.Language != syntax.Python:
		axes |= t.builtinAxes
	case t.Tree.Language == syntax.Python && a.Sharing != UpToCaller:
		axes |= t.builtinAxes & BlockAxes
	}
	if a.Sharing != WithinLaunch || a.mayBeShared() && !a.IsScalar() && len(t.Syncs(k)) > 0 {
		axes &^= BlockAxes
	}
	return axes
}

// laneLoop returns ThreadX inside a loop over vector lanes alone.
func (a *Touch) laneLoop() Axes {
	if slices.ContainsFunc(a.threads.kernel.AxesAt(a.Node), func(axis *Axis) bool { return axis.Bit&ThreadAxes == ThreadX }) {
		return ThreadX
	}
	return 0
}

func (t *threads) teamLoopAxes() Axes {
	var axes Axes
	for _, axis := range t.kernel.Axes[:min(len(t.kernel.Axes), maxNearby)] {
		axes |= axis.Bit & ThreadAxes
	}
	return axes
}

// hasLoneThread reports whether the launch's policy asks for teams of one thread.
func (t *threads) hasLoneThread() bool {
	for _, arg := range t.kernel.Launch.Args() {
		arg = t.ValueOf(arg)
		if parts := arg.Items(); arg.Is(syntax.Call, syntax.InitList) && len(parts) > 1 && parts[len(parts)-1].Text == "1" {
			return true
		}
	}
	return false
}

// hasManyValues is false for an index that the kernel ignores beside others, and for a launch of one thread.
func (t *threads) hasManyValues(axis *Axis) bool {
	if axis.Node != t.kernel.Node {
		loop := t.LoopOf(axis.Node)
		return loop.To == nil || !syntax.Equal(loop.From, loop.To)
	}
	if t.kernel.Kind == Functor && t.kernel.Node.DeclaredType() != nil && t.kernel.Node.DeclaredType().Text != "void" {
		return false
	}
	return slices.ContainsFunc(axis.Symbol.Uses, t.kernel.Body.Contains) && !slices.ContainsFunc(t.kernel.Launch.Args(), isOneItem)
}

func isOneItem(extent *Node) bool {
	if extent.Is(syntax.Call) {
		extent = LastArg(extent)
	}
	return extent.Is(syntax.Literal) && extent.Text == "1"
}

// isExclusive reports whether an atomic has chosen the thread or block that runs a node, as a lock or a ticket does.
func (t *threads) isExclusive(n *Node) bool {
	for _, p := range t.premises(n) {
		if d := p.value.Dependence(); d.claimed || d.Level == PerBlock && d.Axes == 0 && t.isSharedFlag(p.node) {
			return true
		}
	}
	return t.takesLock()
}

func (t *threads) isSharedFlag(cond *Node) bool {
	return slices.ContainsFunc(cond.All(), func(n *Node) bool { return t.IsShared(t.Symbol(n)) })
}

func (t *threads) takesLock() bool {
	if t.locks == nil {
		locks := slices.ContainsFunc(t.kernel.Body.All(), func(n *Node) bool {
			return n.Is(syntax.While) && t.settled[n].claimed || n.Is(syntax.Call) && t.HasRole(n, vocab.TakesLock)
		})
		t.locks = &locks
	}
	return *t.locks
}
