package race

import (
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
)

// dropsAxis reports whether every pass of a parallel loop stores a value of its own to an element that ignores the loop.
// One that is read back is a work variable.
func (p *pair) dropsAxis(store *Access) bool {
	if len(store.buffer.accesses) > 1 || len(store.subscripts) == 0 || store.Instr.Guard != store.region.Guard ||
		store.region.Kind == ir.Functor {
		return false
	}
	element, value := p.inputsOf(store.subscripts...), p.inputsOf(p.Poly(store.Instr.Arg(1)))
	return !element.table && element.opaque == 0 && value.on&^element.on&store.live&^allBlocks&inGrid != 0
}

// storesShare reports whether a block stores its total over a part of the data to an element that ignores which part.
func (k *kernel) storesShare(store *Access) bool {
	isTotal := func(v *ir.Value) bool {
		return v.Entry().Effect(model.Collective) != nil || v.Entry().Is(model.Sums, model.Reduces)
	}
	if element := k.inputsOf(store.subscripts...); k.Kind != ir.Kernel || element.table || element.opaque != 0 ||
		slices.ContainsFunc(store.tests, func(t test) bool { return t.opaque != 0 || t.table }) {
		return false
	}
	total := store.Instr.Arg(1).Find(isTotal)
	if total == nil || k.atomicBefore(store.Instr) {
		return false
	}
	used := k.wishesOf(store).used
	return total.Find(func(v *ir.Value) bool {
		atom := k.Poly(v).Atom()
		isPart := v.Is(ir.ThreadIndex) || v.Is(ir.Binary) && (v.Text == "%" || v.Text == "/")
		if !isPart || atom == nil || used[atom] {
			return false
		}
		on := k.inputsOfAtom(atom).on
		return on != 0 && on&^allBlocks == 0
	}) != nil
}

// atomicBefore reports whether the kernel has an atomic before an instruction, by which it may pick one block.
func (k *kernel) atomicBefore(v *ir.Value) bool {
	return slices.ContainsFunc(k.atomics, func(a *Access) bool { return a.Instr.ID < v.ID && a.Instr.Call != nil && !a.Instr.Call.Discarded })
}
