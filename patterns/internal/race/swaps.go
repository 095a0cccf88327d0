package race

import (
	"kb/patterns/internal/ir"
	"kb/patterns/internal/mem"
	"kb/patterns/internal/sym"
)

// swapped puts an access through one of two pointers that a loop exchanges into one buffer for both. The picker is the
// same for one pointer in a pass as for the other in the next. It returns nil for any other access.
func (k *kernel) swapped(a *Access, place *ir.Value) (view *sym.Atom, picker sym.Poly) {
	if !place.Is(ir.Index) || len(place.Args) != 2 {
		return nil, nil
	}
	own := place.Arg(0).Unconverted()
	for own.Is(ir.Binary) && own.Text == "+" {
		own = own.Arg(0).Unconverted()
	}
	other := own.Arg(1).Unconverted()
	if !own.Is(ir.Phi) || own.Loop == nil || !own.Loop.Contains(a.Instr) || k.depth(own.Loop) < 0 || other == own ||
		!other.Is(ir.Phi) || other.Loop != own.Loop || other.Arg(1).Unconverted() != own {
		return nil, nil
	}
	first, picker := own, k.Passes(own.Loop).Poly()
	if other.ID < own.ID {
		first, picker = other, picker.Plus(sym.Int(1))
	}
	subscript := k.Poly(place.Arg(0)).Minus(k.Poly(own)).Plus(k.Poly(place.Arg(1)))
	a.At = mem.Location{Object: k.ObjectOf(first.Arg(0)), Subscripts: []sym.Poly{subscript}, Written: place.Args[1:]}
	return k.Poly(first).Atom(), picker
}
