package race

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/sym"
	"kb/patterns/internal/syntax"
)

func (p *pair) assume(format string, args ...any) {
	p.assumed = append(p.assumed, fmt.Sprintf(format, args...))
}

func (p *pair) doubt(format string, args ...any) {
	p.doubted = append(p.doubted, fmt.Sprintf(format, args...))
}

func (p *pair) guess(isDoubtful bool, format string, args ...any) {
	if isDoubtful {
		p.doubt(format, args...)
	} else {
		p.assume(format, args...)
	}
}

// guessScatter weighs whether a table has equal entries. A permutation has none, but bins, lists and counted keys do.
func (p *pair) guessScatter() {
	a := p.first
	isOther := func(other *Access) bool {
		return other != a && (other.Atomic ||
			other.updates() && len(other.loops) == len(a.loops) && p.hasOtherTable(a, other))
	}
	isMany := slices.Contains(a.binned, true) || a.buffer.onChip || p.counts(a) ||
		slices.ContainsFunc(a.buffer.accesses, isOther)
	inner := p.innerPasses(a)
	isStaged := false // in shared memory, where a thread often keeps an index of its own
	for _, subscript := range a.subscripts {
		for _, atom := range subscript.Atoms() {
			in := p.inputsOfAtom(atom)
			isStaged = isStaged || in.table && in.opaque == inGrid && !a.buffer.onChip && len(a.loops) == 0
			mayCompute := atom.Value.Is(ir.Call) && len(atom.Value.Args) == 2 && in.on&allPasses != 0 // an offset, and be no view
			isMany = isMany || in.table && !mayCompute && (in.on&inner != 0 && len(p.unknownsGiven()) == 0 ||
				p.startsWindow(subscript, atom, inner) ||
				in.on&^allBlocks != 0 && atom.IsArithmetic() && in.on&allPasses == 0 || a.region.Parent != nil && !p.byDirectives)
		}
	}
	isView := a.At.Object.Root.Type.API().Is(model.Subscripted) || len(a.subscripts) > 2
	switch {
	case slices.ContainsFunc(a.At.Written, func(v *ir.Value) bool { return v.Find(p.isColour) != nil }):
		p.doubt("The colouring does not keep the threads' elements of `%s` apart.", nameOf(a))
	case a.buffer.unsure && !isView && !a.buffer.onChip && !p.isLikeAtomics(a) &&
		!slices.ContainsFunc(a.buffer.accesses, isOther):
		p.doubt("`%s` is memory that the threads share, and two of them get the same subscript.", nameOf(a))
	case isMany && !isStaged && !p.isLookedUp(a) && !p.endsRun(a) && p.combines(a) && !p.rescales(a) && !p.ownsSubscript(a) &&
		!slices.ContainsFunc(a.subscripts, hasOwnPlace):
		p.assume("Two threads can get the same subscript of `%s` from their data.", nameOf(a))
	default:
		p.doubt("Two threads can get the same subscript of `%s`: its table is no permutation.", nameOf(a))
	}
}

// innerPasses returns the loops around an access that a thread makes for one item, and not to get its next one.
func (k *kernel) innerPasses(a *Access) (inner coordinates) {
	for _, loop := range a.loops {
		counter := loop.Cond.Unconverted().Arg(0).Unconverted()
		if !counter.Is(ir.Phi) || counter.Loop != loop {
			inner |= k.passOf(loop)
		} else if start := k.inputsOf(k.Poly(counter.Arg(0))); start.table || start.on&inBlock == 0 || start.on&allBlocks == 0 {
			inner |= k.passOf(loop)
		}
	}
	return inner
}

// startsWindow reports whether a subscript counts on from a computed cell in the cell's own unit, as a deposit does.
// The elements of one item are finer than that, and a stored start is mostly that of the item's own run.
func (k *kernel) startsWindow(subscript sym.Poly, entry *sym.Atom, inner coordinates) bool {
	unit, rest := subscript.Split(entry)
	return !entry.Value.Is(ir.Load) && slices.ContainsFunc(rest.Atoms(), func(atom *sym.Atom) bool {
		step, _ := rest.Split(atom)
		return atom.Loop != nil && k.passOf(atom.Loop)&inner != 0 && step.Equal(unit)
	})
}

// hasOwnPlace reports whether a subscript has the thread's index in the grid beside what it takes from data.
func hasOwnPlace(subscript sym.Poly) bool {
	has := func(level model.Level) bool {
		return slices.ContainsFunc(subscript, func(t sym.Term) bool {
			return (level == model.Blocks || len(t.Atoms) == 1) && slices.ContainsFunc(t.Atoms, func(atom *sym.Atom) bool {
				return atom.Value.Is(ir.ThreadIndex) && atom.Value.Axis.Level == level && atom.Value.Axis.Dim == 0
			})
		})
	}
	return has(model.Threads) && has(model.Blocks)
}

// combines is false for an update that only chooses between the old value and another, as a swap or a copy does.
func (k *kernel) combines(a *Access) bool {
	value := a.Instr.Arg(1).Unconverted()
	if value.Is(ir.Select) {
		return sym.IsComparison(value.Arg(0).Unconverted())
	}
	return !value.Is(ir.Load) || k.ObjectOf(value) != a.At.Object
}

// ownsSubscript reports whether the kernel also makes plain stores under what picks the element of an update. Its author
// then knows that each thread gets its own.
func (k *kernel) ownsSubscript(update *Access) bool {
	picks := slices.DeleteFunc(slices.Concat(update.subscripts...).Atoms(), func(atom *sym.Atom) bool {
		in := k.inputsOfAtom(atom)
		return !in.table && in.opaque == 0 && !in.uneven
	})
	return len(picks) > 0 && slices.ContainsFunc(k.accesses, func(a *Access) bool {
		atoms := slices.Concat(a.subscripts...).Atoms()
		return a.onlyStores() && !a.Atomic && a.Instr.Is(ir.Store) && a.buffer.onChip == update.buffer.onChip &&
			!slices.ContainsFunc(picks, func(atom *sym.Atom) bool { return !slices.Contains(atoms, atom) })
	})
}

// isLookedUp reports whether a subscript is a position that a search has found, and which is tested for failure.
func (k *kernel) isLookedUp(a *Access) bool {
	return slices.ContainsFunc(a.tests, func(t test) bool {
		return t.operator == "!=" && slices.ContainsFunc(a.subscripts, func(subscript sym.Poly) bool {
			return k.inputsOf(subscript).table && !k.inputsOf(subscript.Minus(t.difference)).table
		})
	})
}

// endsRun reports whether an update is left to the thread whose key differs from its neighbour's in the block's memory,
// as at the end of a segmented sum.
func (k *kernel) endsRun(a *Access) bool {
	return slices.ContainsFunc(a.tests, func(t test) bool {
		return t.operator == "!=" && t.opaque&inGrid == inGrid && len(t.difference) == 2 && k.isLoaded(t.difference[0]) &&
			k.isLoaded(t.difference[1])
	})
}

// rescales reports whether an update multiplies what the element held, which only its one owner would do.
func (k *kernel) rescales(a *Access) bool {
	if !a.Instr.Is(ir.Store) {
		return false
	}
	isOld := func(v *ir.Value) bool {
		if v = v.Unconverted(); v.Is(ir.Binary) && v.Text == "-" { // about a centre
			v = v.Arg(0).Unconverted()
		}
		return v.Is(ir.Load) && k.Same(v.Arg(0), a.Instr.Arg(0))
	}
	return a.Instr.Arg(1).Find(func(v *ir.Value) bool {
		isProduct := v.Is(ir.Binary) && v.Text == "*" || v.Is(ir.Call) && len(v.Args) == 3 // as fma is
		return isProduct && (isOld(v.Arg(0)) || isOld(v.Arg(1)))
	}) != nil
}

func (k *kernel) hasOtherTable(a, other *Access) bool {
	for i := range min(len(a.subscripts), len(other.subscripts)) {
		if k.inputsOf(a.subscripts[i].Minus(other.subscripts[i])).table {
			return true
		}
	}
	return false
}

func (k *kernel) addsToItself(a *Access) bool {
	return a.Instr.Text != "" || a.Instr.Is(ir.Store) &&
		slices.ContainsFunc(a.Instr.Arg(1).Unconverted().Args, func(v *ir.Value) bool {
			return v.Is(ir.Load, ir.Unknown, ir.Var)
		})
}

// counts reports whether an update adds a constant.
func (k *kernel) counts(a *Access) bool {
	sum := a.Instr.Arg(1).Unconverted()
	return sum.Is(ir.Binary) && (sum.Text == "+" || sum.Text == "-") &&
		(sum.Arg(1).Known || sum.Arg(1).Unconverted().Is(ir.Const))
}

// isColour is also true of the counter of a host's loop that launches the kernel for one group of elements at a time.
func (k *kernel) isColour(v *ir.Value) bool {
	if v.Is(ir.Phi) && k.Loop != nil && v.Loop == k.Loop && v.Type.Number().IsInteger() && v.Rank == 0 {
		return !v.Type.IsPointer()
	}
	return v.Name != "" && v.Type.Number().Kind != model.Float &&
		k.File.Suggests(v.Name, model.ColourName) != model.NoHint
}

// writesOwn reports whether an access may leave something that differs between threads along some coordinates.
func (k *kernel) writesOwn(a *Access, along coordinates) bool {
	if !a.Writes || !a.Instr.Is(ir.Store) || a.Reads {
		return a.Writes
	}
	in := k.inputsOf(k.Poly(a.Instr.Arg(1)))
	for _, t := range a.tests {
		in = in.join(t.inputs)
	}
	return in.on == 0 || in.on&(along|allPasses) != 0 || in.opaque != 0
}

func (p *pair) guessWork(along coordinates) {
	a := p.first
	switch {
	case !slices.ContainsFunc(a.buffer.accesses, func(other *Access) bool { return p.writesOwn(other, along) }):
		p.doubt("It matters that several threads store the same value to `%s`.", nameOf(a))
	case a.buffer.unsure:
		p.doubt("`%s` is memory that the threads share, and not each one's own.", nameOf(a))
	case p.sharingOf(a) == ir.ImplicitlyPrivate:
		p.doubt("The compiler does not make the scalar `%s` private by itself.", nameOf(a))
	case a.Whole:
		p.assume("`%s` writes `%s`.", a.Instr.Call.Name, nameOf(a))
	case p.byDirectives && a.At.Own:
		p.assume("The compiler keeps `%s` in memory, as its data-sharing attribute says.", nameOf(a))
	}
}

// guessNeighbour doubts a read on one side only, along an axis of a box that may be one cell thick.
func (p *pair) guessNeighbour(axis *ir.Axis) {
	if p.colliding {
		p.doubt("The table points into the range that the launch writes.")
		return
	}
	for _, a := range []*Access{p.first, p.second} {
		for _, use := range p.Uses(a.Instr) {
			if a.Instr.Is(ir.Load) && a.Instr.Type.Number().Kind == "" && use.Is(ir.Call) && isUnknownCall(use) {
				p.guess(p.inputsOf(a.subscripts...).on == 0, "`%s` reads its argument, and does not just take its type.", use.Call.Name)
			}
		}
	}
	on, x := p.inputsOf(p.first.subscripts...).on, p.builtin[threadX]
	if x != nil && !x.To.Known && on.has(threadX) && on&allBlocks == p.apart && p.first.sameElement(p.second) {
		p.doubt("A block has more threads than its part of `%s` has elements.", nameOf(p.first))
	}
	if slices.ContainsFunc(slices.Concat(p.first.tests, p.second.tests), func(t test) bool { return t.table }) {
		p.guess(p.inputsOf(p.first.subscripts...).table || p.builtin[threadX] != nil && on&allBlocks == p.apart,
			"The data lets both threads pass their tests.")
	}
	if axis == nil || axis.Builtin || axis.To != nil || len(axis.Region.Axes) == 1 {
		return
	}
	at := coordinates(1) << p.coordinate[axis]
	isBounded := slices.ContainsFunc(slices.Concat(p.first.tests, p.second.tests), func(t test) bool {
		return t.on == at
	})
	isEdge := p.isAtEdge(p.first) != p.isAtEdge(p.second) ||
		!p.isAtEdge(p.first) && len(p.unknownsGiven()) > 0 && p.guessedIndex == nil
	first, second := p.inputsOf(p.first.subscripts...).on, p.inputsOf(p.second.subscripts...).on
	isPlane := first&second&at == 0
	for _, other := range axis.Region.Axes {
		if other != axis && other.To == nil && (first ^ second).has(p.coordinate[other]) {
			p.doubt("The range takes in the fixed plane along `%s`, and not only the cells beside it.", other.Name)
		}
	}
	if (isBounded || p.readsBothSides()) && !isEdge && !isPlane {
		p.assume("The launch covers both cells along `%s`.", axis.Name)
	} else {
		p.doubt("The range is more than one cell thick along `%s`.", axis.Name)
	}
}

// spansOne reports whether an unknown launcher is given a pair of bounds for each index, and those of an axis are one apart.
func (k *kernel) spansOne(axis *ir.Axis) bool {
	launch := axis.Region.Launch
	if axis.Builtin || axis.To != nil || launch == nil || launch.Call == nil {
		return false
	}
	args, axes := launch.Call.Args, axis.Region.Axes
	from := len(args) - 1 - 2*(len(axes)-slices.Index(axes, axis))
	if from < 0 || from+1 >= len(args) || args[from].Value.Known && args[from].Value.Int != 0 {
		return false
	}
	span, isKnown := k.Poly(args[from+1].Value).Minus(k.Poly(args[from].Value)).Constant()
	return isKnown && span == 1
}

// isAtEdge reports whether an access is left to the cells of a box at an unknown index, which is most likely its end.
func (k *kernel) isAtEdge(a *Access) bool {
	return slices.ContainsFunc(a.tests, func(t test) bool {
		return t.operator == "==" && !t.open && len(t.difference.Atoms()) > 1 && t.on&(inGrid&^allBlocks) != 0
	})
}

func (p *pair) readsBothSides() bool {
	read, write := p.first, p.second
	if read.Writes {
		read, write = write, read
	}
	return slices.ContainsFunc(read.buffer.accesses, func(other *Access) bool {
		if other.Writes || other.Instr.Guard != read.Instr.Guard || len(other.subscripts) != len(write.subscripts) ||
			len(read.subscripts) != len(write.subscripts) {
			return false
		}
		for i, own := range write.subscripts {
			one, _ := read.subscripts[i].Minus(own).Constant()
			if another, _ := other.subscripts[i].Minus(own).Constant(); one*another < 0 {
				return true
			}
		}
		return false
	})
}

// areSiblings reports whether the accesses lie in two branches of one test, as those of a producer and a consumer do.
func (p *pair) areSiblings() bool {
	return slices.ContainsFunc(p.first.tests, func(t test) bool {
		return slices.ContainsFunc(p.second.tests, t.contradicts)
	})
}

// mayBeHandedOn reports whether a load is only that of a reference to a struct, which a callee out of sight is given.
func (p *pair) mayBeHandedOn(a *Access) bool {
	load := a.Instr
	if load.Is(ir.Load) && load.Node.Is(syntax.Name) && p.first.At.Object != p.second.At.Object && a.At.Object.Parent == nil &&
		load.Node.Parent.Is(syntax.InitList, syntax.Call) {
		return true
	}
	if !load.Is(ir.Load) || !load.Node.Is(syntax.Name) || load.Arg(0).Is(ir.Var) || load.Type.Number().Kind != "" {
		return false
	}
	for call := range p.All(ir.Call) {
		if isUnknownCall(call) && call.Call.Discarded && slices.Contains(call.Args, load) {
			return true
		}
	}
	return false
}

// leavesSlice reports whether two warps meet only where data takes one beyond the slice that its index picks.
func (p *pair) leavesSlice() bool {
	isBoundByData := slices.ContainsFunc(slices.Concat(p.first.tests, p.second.tests), func(t test) bool {
		return t.operator == ">=" && t.on&allPasses != 0 && (t.table || t.opaque != 0)
	})
	if p.scope != model.Block || len(p.dims) != 1 || !p.colliding && (!isBoundByData || len(p.first.base) == 0) {
		return false
	}
	own, other := p.dims[0].subscripts[0], p.dims[0].subscripts[1]
	return slices.ContainsFunc(own.Atoms(), func(atom *sym.Atom) bool {
		stride, _ := own.Split(atom)
		return atom.Operator == "/" && p.inputsOfAtom(atom).on&inBlock != 0 && !stride.Equal(sym.Int(1)) &&
			!slices.Contains(own.Minus(other).Atoms(), atom)
	})
}

// haveOwnRows reports whether both accesses go through a pointer that was moved to the thread's own row, whose length
// is unknown, and count within it by passes or data alone.
func (p *pair) haveOwnRows() bool {
	own, other := p.first.base, p.second.base
	if len(p.dims) != 1 || p.inputsOf(own).on&inBlock == 0 || p.inputsOf(own.Minus(other)).varies() != 0 {
		return false
	}
	hasUnknownStride := slices.ContainsFunc(own, func(t sym.Term) bool {
		return p.inputsOf(sym.Poly{t}).on&inBlock != 0 && slices.ContainsFunc(t.Atoms, func(atom *sym.Atom) bool {
			return p.inputsOfAtom(atom) == inputs{}
		})
	})
	isLane := func(atom *sym.Atom) bool { return atom.Value.Is(ir.ThreadIndex) || atom.Operator == "%" }
	within := slices.Concat(p.dims[0].subscripts[0].Minus(own), p.dims[0].subscripts[1].Minus(other))
	return hasUnknownStride && p.inputsOf(within).varies() != 0 && !slices.ContainsFunc(within.Atoms(), isLane)
}

// areBuiltApart reports whether each access lies under an #if that the other does not.
func (p *pair) areBuiltApart() bool {
	a, b := p.File.Tree.BranchesAt(p.first.Node.Start), p.File.Tree.BranchesAt(p.second.Node.Start)
	hasOwn := func(own, others []syntax.Branch) bool {
		return slices.ContainsFunc(own, func(x syntax.Branch) bool {
			return !slices.ContainsFunc(others, func(y syntax.Branch) bool { return x.Condition == y.Condition })
		})
	}
	return hasOwn(a, b) && hasOwn(b, a)
}

// countsOnWavefront reports whether a HIP kernel has a block's fence between the accesses, or shuffles and no barrier,
// and the threads may lie in one of AMD's wavefronts, which are twice as wide as a warp.
func (p *pair) countsOnWavefront() bool {
	x := p.builtin[threadX]
	if x == nil || !p.File.Uses("hip") || (len(p.barriers) > 0 || x.To.Known) &&
		p.rankOf(&p.found[0])/(2*sym.WarpSize) != p.rankOf(&p.found[1])/(2*sym.WarpSize) {
		return false
	}
	from, to := p.first.Instr.ID, p.second.Instr.ID
	for v := range p.All(ir.Fence, ir.Collective) {
		if v.Is(ir.Fence) && v.Effect.Scope == model.Block && from < v.ID && v.ID < to ||
			v.Is(ir.Collective) && v.Effect.Scope == model.Warp && len(p.barriers) == 0 && v.Call.Arg("width") != nil {
			return true
		}
	}
	return false
}

// guessOneWarp doubts a race between warps in code that orders its phases, but only ever for a warp: with a warp's
// barriers, or with fences that count on lock step.
func (p *pair) guessOneWarp(r *Race) {
	if p.scope == model.Grid || r.Pattern == LockStep || !p.hasWarps() || p.File.Shader() ||
		len(p.barriersIn(0, len(p.Function.Values), model.Block)) > 0 {
		return
	}
	if x := p.builtin[threadX]; x != nil && x.To.Known && x.To.Int > 2*sym.WarpSize {
		return
	}
	if p.hasBlockFence() && p.File.Uses("hip") || p.scope == model.Block && len(p.barriers) > 0 && !p.isSizeKnown(p.apart) {
		p.doubt("More than one warp works on `%s`, though the code orders only the lanes of one.", nameOf(p.first))
	}
}

// guessCallee weighs what a callee out of sight does with the memory that it is given.
func (p *pair) guessCallee(a *Access) {
	setsField := p.isElected(p.first) && p.first.Writes && p.second.At.Object.Contains(p.first.At.Object)
	isForAll := (p.first.At.Object == p.second.At.Object && p.first.base.Equal(p.second.base) || setsField) && !a.buffer.unsure &&
		!p.colliding && (!p.first.Whole || !p.second.Whole || p.scope == model.Block && a.buffer.guess == "")
	holdsFirst := func(fn *sema.Function) bool { return fn.Node != nil && fn.Node.Contains(p.first.Node) } // a further call
	if isForAll && !slices.ContainsFunc(a.Instr.Call.Callees, holdsFirst) && ((p.isElected(p.first) || p.isElected(a)) && !p.areSiblings() ||
		a == p.second && p.first.onlyStores() && p.barrierScope(a.Instr) == "") {
		p.assume("`%s` uses elements of `%s` that other threads use.", a.Instr.Call.Name, nameOf(a))
	} else {
		p.doubt("`%s` uses other threads' elements of `%s`, with no barrier of its own between.", a.Instr.Call.Name, nameOf(a))
	}
}

// onlySparesStore reports whether a load only decides whether its thread sets the element to a constant.
func (p *pair) onlySparesStore() bool {
	load, store := p.first.Instr, p.second.Instr
	if !load.Is(ir.Load) || !store.Is(ir.Store) || !store.Arg(1).Unconverted().Known || !p.first.sameElement(p.second) {
		return false
	}
	branch := store.Node.Enclosing(syntax.If)
	return branch != nil && branch.Cond().Contains(load.Node) && !p.isElected(p.second) &&
		len(p.barriersIn(load.ID, store.ID, model.Warp)) == 0 && branch.EndLine()-branch.Line() <= 2
}

func (p *pair) guessOrder() {
	if p.scope == model.Block && p.countsOnWavefront() {
		p.doubt("The two threads lie in different wavefronts, though the kernel counts on their lock step.")
	}
	if loop := p.loopAround(); loop != nil {
		p.assume("`%s` has no barrier of its own.", loop.Call.Name)
	}
	if p.first.mayOverlay(p.second) {
		p.doubt("`%s` and `%s` are fields of a union.", p.first.part.Name(), p.second.part.Name())
	}
	if p.onlySparesStore() {
		p.doubt("It matters which thread sets `%s`, though all set the same.", nameOf(p.first))
	}
	isVolatile := func(a *Access) bool { return a.Instr.Volatile || a.IsVolatile() }
	if p.scope == model.Block && p.fork() != nil && (isVolatile(p.first) || isVolatile(p.second)) {
		p.doubt("The warps do not hand `%s` over by polling it.", nameOf(p.first))
	}
	if p.leavesSlice() {
		p.doubt("A warp goes beyond its own slice of `%s`.", nameOf(p.first))
	}
	for _, a := range []*Access{p.first, p.second} {
		switch {
		case a.inWorkspace:
			// It may use only a base of the struct that it is given, or only its warp's part of storage out of sight.
			p.guess(a.buffer.guess != "" && p.first.At.Object != p.second.At.Object || !p.second.inWorkspace && a == p.first &&
				a.At.Object != p.second.At.Object && a.At.Object.Contains(p.second.At.Object),
				"The primitive keeps data in `%s` until all its threads have returned.", nameOf(a))
		case !a.Whole && a.Instr.Is(ir.Call) && a.Writes &&
			(!a.Instr.Call.Args[0].Place.Is(ir.Index) || p.crossed == nil && p.second.Node.Contains(p.first.Node)):
			p.doubt("`%s` writes the element that it is given.", a.Instr.Call.Name)
		case !a.Whole && a.Instr.Is(ir.Call):
			p.assume("`%s` uses the element that it is given.", a.Instr.Call.Name)
		case p.mayBeHandedOn(a):
			p.doubt("The callee reads `%s` in every thread, and before any barrier of its own.", nameOf(a))
		case a.Whole, a.Instr.Is(ir.Copy) && a.Instr.Effect.How == model.SomeElements:
			p.guessCallee(a)
		}
	}
	if p.crossed != nil && p.crossed == p.again {
		p.doubt("A kernel calls the function twice with no barrier between.")
	}
	if p.colliding && p.endsRun(p.first) && p.endsRun(p.second) {
		p.doubt("The keys that pick the elements of `%s` are not sorted, so that one ends two runs.", nameOf(p.first))
	} else if p.colliding {
		p.assume("The two subscripts of `%s`, which the text does not decide, can be equal.", nameOf(p.first))
	}
}

// guessWorld lists the numbers and conditions that the witness rests on.
func (p *pair) guessWorld(r *Race, differ coordinates) {
	a, b := p.first, p.second
	p.assumed = append(p.assumed, a.buffer.guess, b.Instr.Guess)
	if atom := p.guessedIndex; atom != nil && p.scope != model.Grid {
		p.assume("`%s` is an index that the threads cover.", spelling(atom.Value))
	} else if atom != nil {
		p.doubt("`%s` is an index that the threads cover.", spelling(atom.Value))
	}
	if p.byDirectives && slices.ContainsFunc(b.tests, func(t test) bool {
		return strings.HasPrefix(t.cond.Text, ir.BuildCondition)
	}) &&
		p.File.Tree.BranchesAt(b.region.Node.Start) != nil {
		p.doubt("One build has both the directive and this branch of the #if.")
	}
	if p.areBuiltApart() {
		p.doubt("One build has both branches of #if that hold the accesses.")
	}
	if unknowns := p.unknownsGiven(); len(unknowns) > 0 {
		// Sizes that were picked one by one need not fit each other, the grid or the data.
		p.guess(!a.buffer.onChip && (len(unknowns) > 1 && r.Kind != Scattered && r.Kind != BetweenBlocks || p.stepsByGiven()) ||
			p.colliding && (r.Pattern == Unordered || r.Pattern == LockStep),
			"The unknown sizes allow the meeting, as %s does.", strings.Join(unknowns, " and "))
	}
	if left := cmp.Or(p.leftByLoop(a), p.leftByLoop(b)); left != nil && !p.colliding {
		p.doubt("The loop at line %d ends with a value that lets the threads meet.", left.Node.Line())
	}
	if p.mayBeOwnScratch() {
		p.doubt("The caller gives all threads the same `%s`, and not each its own work space.", nameOf(a))
	}
	if r.Axis != nil && p.spansOne(r.Axis) {
		p.doubt("The launch runs more than one `%s`, though its bounds are one apart.", r.Axis.Name)
	}
	if p.isCallback() {
		p.doubt("A launch runs this `operator()` for each of its arguments, though the first is no index.")
	}
	p.guessOneWarp(r)
	if p.hasMixedUnits() {
		p.doubt("The elements of `%s` are no larger than those that it is cast to.", nameOf(a))
	}
	if p.haveOwnRows() && (p.colliding || len(p.unknownsGiven()) > 0) {
		p.doubt("A thread goes beyond its own part of `%s`.", nameOf(a))
	}
	tests := slices.Concat(a.tests, b.tests)
	for _, t := range tests {
		if t.either != nil && t.cond == p.fork() && p.isBeside(t) {
			p.doubt("The threads can be on different sides of the test at line %d.", t.cond.Node.Line())
		}
		if t.opaque&inBlock != 0 && !t.table && t.on&allPasses == 0 {
			p.assume("Both threads pass the test at line %d.", t.cond.Node.Line())
		}
	}
	for _, v := range slices.Concat(a.At.Written, b.At.Written) {
		if guessed := v.Find(func(part *ir.Value) bool { return part.Guess != "" }); guessed != nil {
			p.assumed = append(p.assumed, guessed.Guess)
		}
	}
	p.guessAxis(r)
	if p.isSizeKnown(differ) {
		return
	}
	isTotal := p.inputsOf(a.subscripts...).on&^allPasses == 0 && !p.isElected(a) && r.Pattern != Unordered
	switch {
	case r.Axis == nil && p.Kind == ir.DeviceFunction && p.mayBeLeftToOne(a) && p.mayBeLeftToOne(b):
		p.doubt("More than one thread passes the tests around this code.")
	case r.Axis == nil && p.Kind == ir.DeviceFunction && r.Pattern != Accumulation && len(p.barriers) == 0 &&
		!a.buffer.onChip && !p.isTeam:
		p.doubt("Several threads call the function with the same `%s`.", nameOf(a))
	case r.Axis == nil || p.hasWorksharing() && r.Axis.Builtin && r.Axis.Level == model.Threads:
		p.assume("More than one thread runs this code.")
	case r.Pattern == Unordered && r.Scope == model.Block && (r.Axis.Builtin || a.region == p.Region && !p.byDirectives):
		p.assume("A block has more than one warp.")
	case r.Axis.Builtin && r.Pattern != Neighbour && (!isTotal || a.live&inBlock == 0):
		p.assume("The launch has more than one `%s`.", r.Axis.Name)
	}
}

// stepsByGiven reports whether threads of a grid meet since a loop moves by a size that was picked, and not by one that
// clears all threads.
func (p *pair) stepsByGiven() bool {
	subscripts := slices.Concat(slices.Concat(p.first.subscripts, p.second.subscripts)...)
	return p.scope == model.Grid && !p.colliding && slices.ContainsFunc(subscripts, func(t sym.Term) bool {
		on := p.inputsOf(sym.Poly{t}).on
		return on != 0 && on&^allPasses == 0 && slices.ContainsFunc(t.Atoms, func(atom *sym.Atom) bool {
			number, isGiven := p.numbers[atom]
			return isGiven && number < maxShown && !p.isLaunchSize(atom)
		})
	})
}

// leftByLoop returns a finished loop that left a subscript its stride, after a number of passes that is unknown.
func (p *pair) leftByLoop(a *Access) (left *ir.Loop) {
	for atom := range p.wishesOf(a).used {
		if v := atom.Value; v.Is(ir.Phi) && v.Loop != nil && p.depth(v.Loop) >= 0 && !v.Loop.Contains(a.Instr) &&
			p.inputsOfAtom(atom).on&^allPasses == 0 && p.last(v.Loop) == 1 && (left == nil || v.Loop.First < left.First) {
			left = v.Loop
		}
	}
	return left
}

// mayBeOwnScratch reports whether a function treats a parameter as one thread would its own work space: no subscript
// tells the threads apart, and no store is left to one of them. A type or name for scratch memory fits that too.
func (p *pair) mayBeOwnScratch() bool {
	b, v := p.first.buffer, p.first.At.Object.Variable()
	if !p.isPartial() || v == nil || v.Storage != ir.Param || v.Space != "" || len(p.first.subscripts) == 0 {
		return false
	}
	if v.Place.Type.Space() == model.Shared && p.Kind == ir.DeviceFunction && !p.isTeam && len(p.barriers) == 0 &&
		len(p.Axes) == 0 { // one type serves for a team's scratch and a thread's, and nothing here knows of a team
		return !slices.ContainsFunc(b.accesses, func(a *Access) bool { return a.Atomic })
	}
	if p.inputsOf(p.first.subscripts...).on&allPasses == 0 && p.first.region == p.Region || p.colliding && !b.onChip {
		return false
	}
	return !slices.ContainsFunc(b.accesses, func(a *Access) bool {
		return a.Atomic || !a.Whole && p.inputsOf(a.subscripts...).on&^allPasses&^(1<<laneIndex) != 0
	}) && slices.ContainsFunc(b.accesses, func(a *Access) bool { return a.Writes && !p.isElected(a) })
}

// isCallback reports whether a functor takes an object before its numbers, as a visitor does and no launch's body.
func (k *kernel) isCallback() bool {
	if k.Kind != ir.Functor || k.File.Fortran() || k.isTeam {
		return false
	}
	named := slices.DeleteFunc(slices.Clone(k.Params), func(v *ir.Variable) bool {
		return v.Name == "" || v.Symbol == nil || v.Place.Type.API().Is(model.Tag)
	})
	if len(named) < 2 {
		return false
	}
	first := named[0]
	return first.Symbol.Reference && first.Place.Type.Number().Kind == "" && !first.Place.Type.API().Is(model.IndexType) &&
		!slices.ContainsFunc(k.Axes, func(axis *ir.Axis) bool {
			return axis.Name == first.Name && slices.ContainsFunc(k.Uses(axis.Index), func(use *ir.Value) bool {
				return use.Is(ir.Index, ir.Binary, ir.Convert, ir.View)
			})
		})
}

// guessAxis weighs whether threads that differ along the axis of a race exist, and work on the same item.
func (p *pair) guessAxis(r *Race) {
	axis, a := r.Axis, p.first
	switch {
	case axis == nil:
	case !axis.Builtin:
		launch, body := axis.Region.Launch, axis.Region.Node
		if launch == nil || launch.Guess == "" || !body.Is(syntax.Lambda) || len(body.Params()) < 2 ||
			body.Params()[0].Contains(axis.Index.Node) {
			return
		}
		guess := p.assume
		if t := axis.Index.Type; !t.Number().IsInteger() || t.Generic || axis.Dim == 0 {
			guess = p.doubt
		}
		guess("`%s` is an index of the launch, and no value that comes with one.", axis.Name)
	case axis.Level != model.Threads || axis.To.Known:
	case axis.Dim == 2 && !a.buffer.onChip && p.hasWorksharing():
		p.doubt("The layers of a block along `%s` work on one item, and not each on its own.", axis.Name)
	case r.Scope == model.Block && p.hasOneSlotPerLane(a) && p.hasOneSlotPerLane(p.second):
		p.doubt("A block has more than one warp, though `%s` has room for only one.", nameOf(a))
	}
}

// hasOneSlotPerLane reports whether an access picks from a block's array of a warp's size by the lane alone.
func (k *kernel) hasOneSlotPerLane(a *Access) bool {
	dims := extentsOf(a)
	if !a.buffer.onChip || len(dims) != 1 || len(a.subscripts) != 1 {
		return false
	}
	size, _ := dims[0].Constant()
	lane := a.subscripts[0].Atom()
	return size == sym.WarpSize && lane != nil && lane.Operator == "%" && !k.inputsOfAtom(lane).table
}

// mayBeLeftToOne reports whether an access is under a test that the text does not decide, such as that of a role.
func (k *kernel) mayBeLeftToOne(a *Access) bool {
	return slices.ContainsFunc(a.tests, func(t test) bool { return t.open && t.operator != ">=" })
}

// hasMixedUnits reports whether a thread's offset into global memory counts elements of unknown size, and a further one
// those of another type.
func (p *pair) hasMixedUnits() bool {
	cast := p.first.At.Recast
	return cast != nil && !p.first.buffer.onChip && !p.first.sameElement(p.second) &&
		cast.Arg(0).Type.Element().Bytes() == 0 && p.inputsOf(p.Target(cast.Arg(0)).Subscripts...).on != 0
}

// isSizeKnown reports whether a launch, or for a block the extent of its array, shows that both threads exist.
func (p *pair) isSizeKnown(differ coordinates) bool {
	for i := range differ.each {
		if p.builtin[i] != nil && p.builtin[i].To.Known {
			return true
		}
	}
	dims := extentsOf(p.first)
	return p.first.buffer.onChip && len(dims) > 0 &&
		!slices.ContainsFunc(dims, func(dim *ir.Value) bool { return dim == nil || !dim.Known })
}

func (p *pair) axisAlong(differ coordinates) *ir.Axis {
	for _, axis := range slices.Backward(slices.Concat(axesAround(p.first.region), axesAround(p.second.region))) {
		if differ.has(p.coordinate[axis]) && axis.Name != "" {
			return axis
		}
	}
	return nil
}

func spelling(v *ir.Value) string {
	if v.Is(ir.Var) {
		return v.Variable.Name
	}
	return oneLine(v.Node)
}
