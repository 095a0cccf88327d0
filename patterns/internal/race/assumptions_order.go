package race

import (
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/sym"
	"kb/patterns/internal/syntax"
)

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
		len(p.barriersIn(load.ID, store.ID, model.Warp)) == 0 && isOnlyStatement(store.Node, branch)
}

func isOnlyStatement(n, branch *syntax.Node) bool {
	return !slices.ContainsFunc(branch.Kids, func(part *syntax.Node) bool {
		return part != branch.Cond() && !part.Is(syntax.Empty) && (!part.Contains(n) || part.Is(syntax.Block) && len(part.Kids) > 1)
	})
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
