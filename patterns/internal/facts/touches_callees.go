package facts

import (
	"fmt"
	"slices"

	"kb/patterns/internal/syntax"
)

// Bounds on what one call adds to a kernel.
const (
	maxCalleeNodes   = 2000
	maxCalleeTouches = 24
)

// calleeSite says where in a callee a touch is made.
type calleeSite struct {
	call, designator *Node
	// order is its place in the caller's time.
	order int
	// guarded is set where the callee makes it under a condition.
	guarded bool
}

// inlining translates the facts of a device function into those of the kernel that calls it.
type inlining struct {
	caller, callee *threads
	call           *Node
}

// calleeTouches returns what a function of this file does, through its parameters, to memory that the kernel shares.
// Of a callee with barriers only the touches before the first and after the last can meet the caller's.
func (t *threads) calleeTouches(call *Node) []*Touch {
	function := t.soleDefinition(call)
	if function == nil || t.Tree.Language != syntax.CPP || len(function.All()) > maxCalleeNodes || !t.InDeviceBuild(call) {
		return nil
	}
	k := t.KernelAt(function.Body())
	if k == nil || k.Node != function || k == t.kernel || k.Kind != DeviceFunction || len(k.Axes) > 0 || t.inlined >= maxDepth {
		return nil
	}
	t.inlined++
	inner := t.Touches(k)
	t.inlined--
	in := inlining{t, t.threadsIn(k), call}
	if in.callee.touchesOf == nil || in.callee.hasTeamHandle() || !in.passesIndicesAsNamed() {
		return nil
	}
	var all []*Touch
	for _, touch := range inner {
		if own := in.touch(touch); own != nil && len(all) < maxCalleeTouches {
			all = append(all, own)
		}
	}
	return all
}

func (in inlining) argument(param *Symbol) *Node {
	return in.call.Arg(positionOf(param, in.callee.kernel.Node))
}

// passesIndicesAsNamed checks that a parameter such as tid gets what the callee's facts take it for.
func (in inlining) passesIndicesAsNamed() bool {
	for _, param := range in.callee.kernel.Node.Params() {
		for _, v := range param.Vars() {
			s := in.callee.Symbol(v)
			if index := in.callee.indexByName(s); index != nil && !in.formula(index).equals(in.caller.formula(in.argument(s))) {
				return false
			}
		}
	}
	return true
}

func (in inlining) touch(inner *Touch) *Touch {
	t, arg := in.caller, in.argument(inner.Symbol)
	if arg == nil || inner.hidden || inner.Handed || inner.inCallee != nil {
		return nil
	}
	when := in.when(inner)
	at, ok := t.pointee(arg, 0)
	if !ok || when == 0 || at.hidden || len(inner.index) == 0 || !in.matters(inner, at.Sharing) {
		return nil
	}
	at = at.shifted(in.formula(inner.index[0]))
	for _, subscript := range inner.index[1:] {
		at.index = append(at.index, in.formula(subscript))
	}
	at.fields, at.region, at.pointing = at.fields+inner.fields, at.region+inner.region, false
	if slices.Concat(at.index...).Dependence().Open {
		return nil
	}
	site := *arg // a node of its own, because premises are kept by node
	premises := slices.Clone(t.premises(arg))
	for _, p := range in.callee.premises(inner.Node) {
		premises = append(premises, premise{p.node, p.holds, in.formula(p.value)})
	}
	t.premisesOf[&site] = premises
	own := &Touch{place: at, Node: &site, Reads: inner.Reads, Atomic: inner.Atomic, threads: t, accumulates: new(inner.Accumulates())}
	own.inCallee = &calleeSite{call: in.call, designator: inner.Node, order: when, guarded: len(premises) > len(t.premises(arg))}
	if inner.Store != nil {
		own.Store = in.call
	}
	return own
}

// matters holds for all of shared memory, and in global memory for the plain update that a small helper makes.
func (in inlining) matters(inner *Touch, sharing Sharing) bool {
	isPlainHelper := in.callee.builtinAxes == 0 && inner.Node.Enclosing(LoopKinds...) == nil
	return sharing == WithinBlock || sharing == WithinLaunch && isPlainHelper && inner.Accumulates()
}

// when returns a touch's place in the caller's time, or 0 for one between the callee's barriers.
func (in inlining) when(inner *Touch) int {
	before, all := in.callee.syncsBefore(inner.order()), len(in.callee.syncs)
	switch {
	case all == 0:
		return 2*in.call.Last + 1
	case !in.caller.maySynchronize(in.call):
	case before == 0:
		return 2 * in.call.Last
	case before == all:
		return 2*in.call.Last + 2
	}
	return 0
}

func (in inlining) formula(a Formula) Formula {
	var sum Formula
	for _, m := range a {
		product := wholeNumber(m.times)
		for _, x := range m.factors() {
			product = in.caller.operation("*", product, in.factor(x))
		}
		sum = sum.plus(product)
	}
	return sum
}

func (in inlining) factor(x *factor) Formula {
	t := in.caller
	switch {
	case x.parameter != nil && in.argument(x.parameter) != nil:
		return t.formula(in.argument(x.parameter))
	case x.kind == launchFactor, x.kind == extentFactor:
		t.builtinAxes |= x.Axes
		return t.intern(x.key, *x)
	case isQuotient(x) && t.nesting < maxDepth:
		t.nesting++
		defer func() { t.nesting-- }()
		return t.quotient(in.formula(x.inner), in.formula(x.divisor))
	}
	own := factor{kind: x.kind, Dependence: x.Dependence, changes: x.changes}
	own.Open = own.Open && x.kind != strideFactor
	return t.intern(fmt.Sprint(in.callee.kernel.Node.ID, ":", x.id), own)
}
