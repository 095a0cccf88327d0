package facts

import (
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
