package race

import (
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/sym"
	"kb/patterns/internal/syntax"
)

// The kinds of race.
const (
	ReadAfterWrite  = "read-after-write"
	WriteAfterRead  = "write-after-read"
	WriteAfterWrite = "write-after-write"
	ReusedStorage   = "reused-storage" // of a block's primitive
	NextCall        = "next-call"      // a function ends with reads of what it starts by writing
	BetweenBlocks   = "between-blocks" // two phases of one launch, which no barrier can separate
	EarlySignal     = "early-signal"   // one thread signals for a block that is still storing

	NoWarpBarrier = "no-warp-barrier"

	InPlace = "in-place"

	SameElement = "same-element"
	Scattered   = "scattered"    // the subscript comes from data
	LastWriter  = "last-writer"  // each stores a value of its own
	NoReduction = "no-reduction" // a scalar of a directive
	LateTicket  = "late-ticket"  // a counter is read again after its atomic

	NotPrivate = "not-private"
)

func differences(a, b *point) (c coordinates) {
	for i := range firstPass {
		if a[i] != b[i] {
			c |= 1 << i
		}
	}
	return c
}

// race names what the search has found.
func (p *pair) race() *Race {
	a, b := p.first, p.second
	differ := differences(&p.found[0], &p.found[1]) & p.apart
	r := &Race{Variable: nameOf(a), First: a, Second: b, Scope: p.scope, Axis: p.axisAlong(differ),
		Witness: p.witness()}
	for depth, loop := range a.loops {
		if r.Loop == nil && loop.Contains(b.Instr) && p.found[0][firstPass+depth] != p.found[1][firstPass+depth] {
			r.Loop = loop
		}
	}
	switch {
	case a == b && p.crossed == nil, a.Reads && a.Writes && b.Reads && b.Writes && p.updatesAtOnce():
		r.Pattern, r.Kind = Accumulation, p.kindOfAccumulation()
	case p.isWork(differ):
		r.Pattern, r.Kind = WorkVariable, NotPrivate
		p.guessWork(differ)
	case a.Atomic && b.Instr.Is(ir.Load) && p.scope == model.Grid:
		r.Pattern, r.Kind = Accumulation, LateTicket
		p.assume("The kernel needs the value that its own atomic left.")
	case p.scope == model.Grid && (p.inPhases() || b.Atomic):
		r.Kind = BetweenBlocks
		p.assume("The two accesses fall to different blocks or gangs.")
	case p.scope == model.Grid:
		r.Pattern, r.Kind = Neighbour, InPlace
		p.guessNeighbour(r.Axis)
	default:
		if r.Kind = p.kindOfOrder(); p.scope == model.Warp && p.countsOnWarps() {
			r.Pattern, r.Kind = LockStep, NoWarpBarrier
		}
		if p.scope == model.Block && p.takesBlockForWarp() {
			p.doubt("A block has more than one subgroup, though the kernel waits only for its own.")
		}
		if r.WeakBarrier = p.weakBarrier(); r.WeakBarrier != nil {
			p.assume("The GPU orders no more memory at the barrier than its language promises.")
		}
		p.guessOrder()
	}
	if p.scope == model.Block && p.File.Shader() && p.knowsOnlyLanes() {
		p.doubt("A block has more than one subgroup, though the kernel tells its threads apart by their lanes alone.")
	}
	p.guessWorld(r, differ)
	r.Assumed, r.Doubted = p.assumed, p.doubted
	for _, wait := range p.barriers {
		if wait.ID < a.Instr.ID && wait.Is(ir.Barrier) && wait.scope.Covers(p.scope) {
			r.Phase = wait.Site()
		}
	}
	return r
}

// countsOnWarps is false for a shader that shows no sign of warps, since its language promises none.
func (p *pair) countsOnWarps() bool {
	return !p.File.Shader() || p.usesWarps || p.first.IsVolatile() ||
		slices.ContainsFunc(p.first.tests, func(t test) bool {
			limit := t.cond.Arg(1)
			return t.on&inBlock != 0 && t.cond.Text == "<" && limit.Known && limit.Int <= sym.WarpSize
		})
}

// takesBlockForWarp reports whether a shader of undeclared size orders the first access with a barrier of a warp.
func (p *pair) takesBlockForWarp() bool {
	if x := p.builtin[threadX]; !p.File.Shader() || x != nil && x.To.Known {
		return false
	}
	next := slices.IndexFunc(p.barriers, func(b barrier) bool { return b.ID > p.first.Instr.ID })
	isWarps := func(i int) bool { return i >= 0 && p.barriers[i].scope == model.Warp }
	return isWarps(next) || next < 0 && isWarps(len(p.barriers)-1) || p.crossed != nil && isWarps(next-1)
}

// knowsOnlyLanes reports whether all that a kernel takes from a thread's index is its lane.
func (k *kernel) knowsOnlyLanes() bool {
	x := k.builtin[threadX]
	return x != nil && !x.To.Known && !slices.ContainsFunc(k.Uses(x.Index), func(use *ir.Value) bool {
		return use.Text != "%" || use.Node.Is(syntax.Binary)
	})
}

// updatesAtOnce tells two updates of one phase from those of two.
func (p *pair) updatesAtOnce() bool {
	a, b := p.first, p.second
	return !a.Whole && !b.Whole && p.crossed == nil && a.region == b.region && a.live == b.live &&
		(p.scope == model.Grid || !a.buffer.onChip)
}

func (p *pair) kindOfOrder() string {
	a, b := p.first, p.second
	switch {
	case p.crossed != nil && p.crossed == p.again:
		return NextCall
	case a.inWorkspace && b.inWorkspace:
		return ReusedStorage
	case !a.Writes, a.Whole && a.Reads && b.onlyStores():
		return WriteAfterRead
	case b.Reads:
		return ReadAfterWrite
	}
	return WriteAfterWrite
}

func (p *pair) kindOfAccumulation() string {
	a := p.first
	switch {
	case a.onlyStores():
		p.assume("It matters whose value `%s` keeps.", nameOf(a))
		if !p.dropsAxis(a) {
			p.doubt("The launch has more than one block for each element of `%s`.", nameOf(a))
		}
		return LastWriter
	case p.colliding:
		p.guessScatter()
		return Scattered
	case p.byDirectives && a.At.Own && len(a.subscripts) == 0:
		if own := a.At.Object.Variable(); own != nil && own.Place.Node.Parent.Is(syntax.Clause) &&
			own.Place.Node.Parent.Text == "reduction" && a.region.Node.HasWord("acc") {
			p.doubt("The compiler does not extend the outer `reduction` clause to this loop.")
		} else if a.region.Node.HasWord("acc") {
			p.assume("The compiler does not infer the reduction.")
		}
		return NoReduction
	case a.Instr.Is(ir.Store) && len(a.tests) > 0 && p.Dependence(a.Instr.Arg(1)).Variation == sym.Uniform &&
		!p.addsToItself(a):
		p.doubt("More than one thread gets here, though nothing in the update differs between them.")
	case p.ignoresItem():
		p.doubt("The launch has more than one thread, though the code never asks which it is.")
	case slices.ContainsFunc(a.tests, picksLast):
		p.doubt("The alternatives of the test pick more than one thread.")
	case p.bracketsKey(a):
		p.doubt("The key lies between the bounds of more than one thread.")
	case a.buffer.unsure && a.buffer.guess == "":
		p.doubt("`%s` is memory that the threads share, and not each one's own.", nameOf(a))
	}
	return SameElement
}

// bracketsKey reports whether an access is left to the thread whose two entries of a table enclose one key, as in the
// search of a prefix sum.
func (k *kernel) bracketsKey(a *Access) bool {
	isKey := func(atom *sym.Atom) bool { return k.inputsOfAtom(atom).on == 0 }
	isBound := func(t test) bool { return t.table && t.operator == ">=" && len(t.difference.Atoms()) > 1 }
	return slices.ContainsFunc(a.tests, func(lower test) bool {
		return isBound(lower) && slices.ContainsFunc(a.tests, func(upper test) bool {
			width := lower.difference.Plus(upper.difference).Atoms()
			return isBound(upper) && len(width) == 2 && !slices.ContainsFunc(width, isKey)
		})
	})
}

// ignoresItem reports whether a functor whose launch is out of sight never names what it is given.
func (k *kernel) ignoresItem() bool {
	return k.Kind == ir.Functor && k.Launch == nil && !slices.ContainsFunc(k.Params, func(param *ir.Variable) bool {
		return slices.ContainsFunc(k.Region.Node.Body().All(), func(n *syntax.Node) bool {
			return n.Is(syntax.Name) && n.Text == param.Name
		})
	})
}

// picksLast reports whether each alternative of a test picks one thread, and one does so by an unknown: the thread of
// the last element, or else the last thread.
func picksLast(t test) bool {
	byUnknown := false
	for _, tests := range t.either {
		i := slices.IndexFunc(tests, func(t test) bool { return t.operator == "==" && t.on&inBlock != 0 })
		if i < 0 {
			return false
		}
		byUnknown = byUnknown || len(tests[i].difference.Atoms()) > 1
	}
	return byUnknown
}
