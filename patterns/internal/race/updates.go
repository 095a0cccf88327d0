package race

import (
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/sym"
)

// mayAccumulate picks the updates that are worth a look though nothing else shows their memory to be shared.
func (k *kernel) mayAccumulate(a *Access) bool {
	if !a.updates() {
		return false
	}
	in := k.inputsOf(a.subscripts...)
	return !a.buffer.unsure && in.varies() == 0 && !k.File.Fortran() || in.table && in.opaque != 0 ||
		slices.Contains(a.binned, true) ||
		k.Kind == ir.Fragment && len(a.subscripts) == 1 && len(a.subscripts[0]) == 0 && len(a.loops) == 0
}

// markBinned finds the subscripts that the algebra must not take at their word.
func (k *kernel) markBinned(a *Access) {
	a.binned = make([]bool, len(a.subscripts))
	if a.Instr.Is(ir.Store) && (k.isLikeAtomics(a) || k.isDeposit(a)) {
		for i, subscript := range a.subscripts {
			a.binned[i] = k.inputsOf(subscript).varies() != 0
		}
	}
	for _, written := range a.At.Written {
		cause := written.Find(func(v *ir.Value) bool { return k.isRounded(v) || k.isFound(v, a) })
		if cause == nil || written.Find(func(v *ir.Value) bool {
			return v.Is(ir.Load) && v.Arg(0).Find(func(w *ir.Value) bool { return w == cause }) != nil
		}) != nil {
			continue
		}
		for i, subscript := range a.subscripts {
			a.binned[i] = a.binned[i] || slices.ContainsFunc(k.Poly(written).Atoms(), func(atom *sym.Atom) bool {
				return slices.Contains(subscript.Atoms(), atom)
			})
		}
	}
}

// isLikeAtomics reports whether the kernel has atomics under the unknown subscript of a plain update.
func (k *kernel) isLikeAtomics(a *Access) bool {
	if in := k.inputsOf(a.subscripts...); !in.table && in.opaque&inBlock == 0 || a.Instr.Text == "" {
		return false
	}
	for atomic := range k.All(ir.Atomic) {
		other := k.At(atomic.Arg(0)).Subscripts
		if atomic.Guard == a.Instr.Guard && slices.EqualFunc(other, a.At.Subscripts, func(x, y sym.Poly) bool {
			return k.inputsOf(x.Minus(y)).varies() == 0
		}) {
			return true
		}
	}
	return false
}

// isDeposit reports whether a function adds to the cells around one that its caller picks, in several directions.
func (k *kernel) isDeposit(a *Access) bool {
	directions := 0
	for _, v := range a.At.Written {
		if v = v.Unconverted(); !v.Is(ir.Binary) || v.Text != "+" || !v.Arg(1).Is(ir.Phi) || !v.Arg(1).Arg(0).Known {
			continue
		}
		if centre := k.Poly(v.Arg(0)); centre.Atom() != nil && k.Dependence(v.Arg(0)).Loaded {
			directions++
		}
	}
	return directions > 1 && k.isPartial() && a.Instr.Text != ""
}

func (k *kernel) isRounded(v *ir.Value) bool {
	if !v.Is(ir.Convert) || !v.Type.Number().IsInteger() {
		return false
	}
	isReal := func(v *ir.Value) bool { return v.TypeOrNil().Number().Kind == model.Float }
	from := v.Arg(0)
	return (isReal(from) || from.Type == nil && from.Is(ir.Call, ir.Binary) &&
		slices.ContainsFunc(from.Args, isReal)) &&
		(k.inputsOf(k.Poly(v)).varies() != 0 || k.Dependence(v).Opaque)
}

// isFound reports whether a value is what a finished loop left, where the data decided when it ended.
func (k *kernel) isFound(v *ir.Value, a *Access) bool {
	loop := v.Loop
	if !v.Is(ir.Phi) || loop == nil || loop.Contains(a.Instr) || k.depth(loop) < 0 {
		return false
	}
	d := sym.Dependence{}
	for _, exit := range loop.Exits {
		d = d.Join(k.Control(exit, loop.Guard))
	}
	if counter := loop.Cond.Unconverted().Arg(0).Unconverted(); counter.Is(ir.Phi) && counter.Loop == loop &&
		k.inputsOf(k.Poly(counter.Arg(0))).table { // it searches the thread's own run of a list
		return false
	} else if loop.Cond != nil {
		d = d.Join(k.Dependence(loop.Cond))
	}
	return d.Loaded && d.Variation == sym.PerThread
}

// mergeUpdates makes one access of a store and the load of the same element that it is computed from or tests.
func (k *kernel) mergeUpdates(b *buffer) {
	merged := map[*Access]bool{}
	for i, store := range b.accesses {
		if !store.Instr.Is(ir.Store) {
			continue
		}
		for _, load := range b.accesses[max(0, i-maxDistance):i] {
			if load.Instr.Is(ir.Load) && load.sameElement(store) && k.feeds(load.Instr, store.Instr) &&
				(!b.onChip || len(k.barriersIn(load.Instr.ID, store.Instr.ID, model.Block)) == 0) {
				store.Reads, merged[load] = true, store.Instr.Node.Contains(load.Instr.Node)
			}
		}
	}
	b.accesses = slices.DeleteFunc(b.accesses, func(a *Access) bool { return merged[a] })
}

func (k *kernel) feeds(load, store *ir.Value) bool {
	isLoad := func(v *ir.Value) bool { return v == load }
	if store.Node.Contains(load.Node) && store.Frame == load.Frame || store.Arg(1).Find(isLoad) != nil {
		return true
	}
	return slices.ContainsFunc(sym.Conditions(store.Guard), func(c sym.Condition) bool { // if (v > x) x = v
		isStored := func(side *ir.Value) bool { return !side.Known && k.Same(side, store.Arg(1)) }
		return slices.Contains(sym.Orders, c.Test.Text) && c.Test.Node.Contains(load.Node) &&
			slices.ContainsFunc(c.Test.Args, isStored)
	})
}
