package race

import (
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
)

// earlySignals finds a fence and then a signal by one thread, with no barrier after the stores of the others.
func (k *kernel) earlySignals() (races []*Race) {
	for _, signal := range k.accesses {
		setsBits := signal.Instr.Text == "|" || signal.Instr.Text == "&"
		isForBlock := k.inputsOf(signal.subscripts...).varies()&inBlock == 0 ||
			k.isPartial() && !signal.Atomic && k.inputsOf(signal.subscripts...).on&inBlock == 0
		isExtremum := signal.Instr.Text == "min" || signal.Instr.Text == "max"
		if isExtremum || !signal.Atomic && !k.followsFence(signal) || signal.buffer.onChip || !k.isElected(signal) ||
			!isForBlock || setsBits && !slices.ContainsFunc(k.Values, func(v *ir.Value) bool { return v.Is(ir.Fence) }) {
			continue
		}
		for _, store := range slices.Backward(k.accesses) {
			if !store.onlyStores() || store.buffer.onChip || store.buffer == signal.buffer && !signal.Atomic ||
				store.Instr.ID > signal.Instr.ID {
				continue
			}
			p := &pair{kernel: k, first: store, second: signal, scope: model.Block}
			if p.signalsBetween() && len(k.barriersIn(store.Instr.ID, signal.Instr.ID, model.Warp)) == 0 &&
				p.bothRun() {
				r := &Race{Kind: EarlySignal, Variable: nameOf(store), First: store, Second: signal, Scope: model.Block}
				p.assume("The signal tells other blocks that this one's stores are done.")
				p.guessOneWarp(r)
				r.Witness, r.Assumed, r.Doubted = p.witness(), p.assumed, p.doubted
				return append(races, r)
			}
		}
	}
	return races
}

// followsFence reports whether an access is a count or a flag, and the first write after a fence for the grid.
func (k *kernel) followsFence(a *Access) bool {
	if !a.Instr.Is(ir.Store) || !k.counts(a) && !a.Instr.Arg(1).Unconverted().Known {
		return false
	}
	for _, v := range slices.Backward(k.Function.Values[max(0, a.Instr.ID-maxDistance):a.Instr.ID]) {
		if v.Is(ir.Fence, ir.Store, ir.Atomic, ir.Barrier) {
			return v.Is(ir.Fence) && (v.Effect.Scope == "" || v.Effect.Scope == model.Grid)
		}
	}
	return false
}
