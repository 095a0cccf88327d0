package facts

import (
	"slices"

	"kb/patterns/internal/syntax"
)

// OverrunKind says where an access lies to the index that its guard tests.
type OverrunKind uint8

// The kinds of overrun.
const (
	BeforeStart OverrunKind = iota // a[i - 1] where i starts at 0
	BlockAhead                     // a[i + blockDim.x]
	StepAhead                      // a[i + 1], or a[i + j] in a short loop
)

// Overrun is an access whose only guard tests another index.
type Overrun struct {
	Kind  OverrunKind
	Touch *Touch
	Guard *Node
}

// Overruns returns the first such access to each array of a kernel.
func (f *File) Overruns(k *Kernel) []Overrun {
	t := f.threadsIn(k)
	var all []Overrun
	seen := map[*Symbol]bool{}
	for _, a := range f.Touches(k) {
		isGiven := a.Symbol.Storage == Parameter && a.Symbol == f.Symbol(Root(a.Node)) && len(t.bindings(a.Symbol)) == 0
		if !isGiven || seen[a.Symbol] || len(a.index) != 1 || a.inCallee != nil {
			continue
		}
		if o, ok := t.overrunOf(a); ok {
			seen[a.Symbol], all = true, append(all, o)
		}
	}
	return all
}

func (t *threads) overrunOf(a *Touch) (Overrun, bool) {
	index, offset := a.index[0].split(hasAxes)
	var guards []premise
	for _, p := range t.premises(a.Node) {
		if p.value.has(hasAxes) || p.value.has(isCount) && !p.node.Parent.Is(syntax.For) {
			guards = append(guards, p)
		}
	}
	if len(offset) == 0 || len(guards) != 1 || guards[0].holds != "<" || !isGridPosition(index) {
		return Overrun{}, false
	}
	tested, limit := guards[0].value.split(hasAxes)
	if !tested.equals(index) || len(limit) != 1 || limit[0].times != -1 || limit[0].lone() == nil {
		return Overrun{}, false
	}
	o := Overrun{Kind: StepAhead, Touch: a, Guard: guards[0].node}
	step, isFixed := offset.number()
	switch {
	case isFixed && step < 0:
		o.Kind = BeforeStart
		return o, true
	case isFixed: // an array that is only read may well be one of offsets, with an entry more
		return o, slices.ContainsFunc(a.Nearby(), func(b *Touch) bool { return b.Store != nil && len(b.index) == 1 && b.index[0].equals(index) }) && index[0].times == 1
	case len(offset) == 1 && offset[0].lone() != nil && offset[0].lone().kind == extentFactor:
		o.Kind = BlockAhead
		return o, offset[0].times > 0
	}
	return o, len(offset) == 1 && offset[0].lone() != nil && offset.has(isCount) && t.isShortLoop(offset[0].of[0])
}

// isGridPosition recognises block * size + thread, or a multiple of it.
func isGridPosition(index Formula) bool {
	d := index.Dependence()
	return len(index) == 2 && d.Axes&ThreadAxes != 0 && d.Axes&BlockAxes != 0 &&
		!index.has(func(x *factor) bool { return x.Axes != 0 && x.kind != launchFactor })
}

// isShortLoop reports whether a counter is that of a loop whose whole condition is a fixed limit.
func (t *threads) isShortLoop(counter *factor) bool {
	if len(counter.changes) == 0 {
		return false
	}
	loop := counter.changes[0].Enclosing(syntax.For)
	return IsOperation(loop.Cond(), "<") && loop.Cond().Kid(0).Is(syntax.Name) && t.IsFixed(loop.Cond().Kid(1))
}

// StartsAtGridIndex reports whether a loop's first value numbers all threads from zero.
func (f *File) StartsAtGridIndex(loop Loop) bool {
	return loop.From != nil && isGridPosition(f.threadsIn(f.KernelAt(loop.From)).formula(loop.From))
}
