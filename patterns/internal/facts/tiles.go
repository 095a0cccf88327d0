package facts

import (
	"slices"

	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

// TileAccess is a Triton load, store or atomic.
type TileAccess struct {
	Call, Pointer *Node
	// Mask is the mask or the boundary check, or nil.
	Mask *Node
}

// TileAccesses returns those within a node, in source order.
func (f *File) TileAccesses(within *Node) []TileAccess {
	var all []TileAccess
	for _, call := range within.All() {
		if !call.Is(syntax.Call) || !f.HasRole(call, vocab.TileAccess) || call.Arg(0) == nil {
			continue
		}
		access := TileAccess{call, f.Argument(call, "pointer"), f.Argument(call, "mask")}
		if access.Mask == nil || access.Mask.Text == "none" {
			access.Mask = call.KeywordArg("boundary_check")
		}
		all = append(all, access)
	}
	return all
}

// TileHandovers returns the stores of a tile that the same program reads back in another arrangement, with no barrier.
func (f *File) TileHandovers(k *Kernel) []*Handover {
	if f.Tree.Language != syntax.Python {
		return nil
	}
	t := f.threadsIn(k)
	var all []*Handover
	seen := map[*Symbol]bool{}
	for _, load := range t.touchesOfWrittenArrays() {
		for _, store := range slices.Backward(load.Nearby()) {
			isPair := load.Store == nil && store.Store != nil && !store.Atomic && store.order() < load.order() && !seen[load.Symbol]
			if isPair && isRearranged(store, load) && t.runsStraight(store, load) {
				seen[load.Symbol], all = true, append(all, &Handover{First: store, Second: load})
			}
		}
	}
	return all
}

// isRearranged reports whether a load takes elements of the program's own stored tile into other lanes.
func isRearranged(store, load *Touch) bool {
	if store.hidden || load.hidden || len(store.index) != 1 || len(load.index) != 1 {
		return false
	}
	storedLanes, storedRest := store.index[0].split(variesInBlock)
	loadedLanes, loadedRest := load.index[0].split(variesInBlock)
	ofProgram := func(a Formula) Formula {
		part, _ := a.split(func(x *factor) bool { return x.Axes&BlockAxes != 0 && !x.Loaded })
		return part
	}
	isOtherLayout := len(loadedLanes) == 0 || loadedLanes.equals(storedLanes.scaled(-1))
	return len(storedLanes) > 0 && isOtherLayout && ofProgram(storedRest).equals(ofProgram(loadedRest))
}
