package race

import (
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/sym"
)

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
