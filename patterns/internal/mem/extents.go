package mem

import (
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/sym"
	"kb/patterns/internal/syntax"
)

// ElementType returns the type of what a pointer points at, seen through casts to raw memory. It is nil where that is
// unknown or void.
func (m *Memory) ElementType(pointer *ir.Value) *sema.Type {
	for ; pointer != nil; pointer = pointer.Arg(0) {
		if base := Start(pointer); pointer.Is(ir.Binary) && base.Is(ir.View) {
			pointer = base
		}
		t := pointer.Type.Element()
		if pointer.Rank > 0 {
			t = pointer.Type
		} else if pointer.Is(ir.View) && len(pointer.Call.Templates) == 0 && t != nil && t.Number().Kind == "" &&
			!t.Generic && t.Stars == 0 {
			return t.Element() // that of a container behind a pointer
		}
		isRaw := t == nil || t.Stars == 0 && (t.Name == "void" ||
			t.Bytes() == 1 && pointer.Is(ir.Convert) && pointer.Name == "")
		if !isRaw {
			return t
		}
		if !pointer.Is(ir.Convert, ir.View, ir.Binary) || pointer.Is(ir.View) && len(pointer.Call.Templates) > 0 {
			break
		}
	}
	return nil
}

// maxSizingDistance bounds the search for the allocation that a container was last resized by, in values.
const maxSizingDistance = 2000

// Sizing returns the last Alloc before an instruction that gives an object its memory, or nil.
func (m *Memory) Sizing(o *Object, before *ir.Value) *ir.Value {
	if o.Root.Is(ir.Alloc) {
		return o.Root
	}
	if m.Allocation(o) != nil {
		for _, v := range slices.Backward(m.Values[max(0, before.ID-maxSizingDistance):before.ID]) {
			if v.Is(ir.Alloc) && m.ObjectOf(v.Effect.To) == o {
				return v
			}
		}
	}
	return nil
}

// Extents returns the number of elements along each dimension of an array, as it is declared or was last allocated.
// One that is unknown is nil.
func (m *Memory) Extents(array, at *ir.Value) (extents []sym.Poly) {
	o := m.ObjectOf(array)
	var dims []*ir.Value
	if o.Root.Is(ir.Var) {
		dims = o.Root.Variable.Dims
	}
	if alloc := m.Sizing(o, at); alloc != nil && alloc.Call != nil {
		for _, arg := range alloc.Call.Args {
			if arg.Place.Is(ir.Index) && m.ObjectOf(arg.Place.Arg(0)) == o {
				dims = arg.Place.Args[1:]
			}
		}
	}
	for _, dim := range dims {
		switch {
		case dim == nil:
			extents = append(extents, nil)
		case dim.Is(ir.Section):
			extents = append(extents, m.Length(dim))
		default:
			extents = append(extents, m.Poly(dim))
		}
	}
	return extents
}

// FromStart returns the subscript of a one-dimensional array counted from its first element, which in Fortran is
// the one that its declaration says, and the array's length, or nil.
func (m *Memory) FromStart(array *ir.Variable, subscript sym.Poly) (offset, length sym.Poly) {
	var dim *ir.Value
	if len(array.Dims) == 1 {
		dim = array.Dims[0]
	}
	if dim != nil {
		length = m.Poly(dim)
	}
	switch {
	case !m.File.Fortran():
		return subscript, length
	case dim.Is(ir.Binary) && dim.Node.Is(syntax.Range): // last - first + 1
		return subscript.Minus(m.Poly(dim.Arg(0).Arg(1))), length
	case dim == nil || dim.Node.Is(syntax.Range): // it may start at 0
		return subscript, nil
	}
	return subscript.Minus(sym.Int(1)), length
}

// Length returns the number of elements from the start of a Section to its end, or nil where it has no end.
func (m *Memory) Length(section *ir.Value) sym.Poly {
	from, to := section.Arg(0), section.Arg(1)
	switch {
	case to == nil:
		return nil
	case from != nil:
		return m.Poly(to).Minus(m.Poly(from)).Plus(sym.Int(1))
	case m.File.Fortran():
		return m.Poly(to)
	}
	return m.Poly(to).Plus(sym.Int(1))
}

// Gap says whether there are other elements between those of a section.
type Gap uint8

// The answers.
const (
	NoGap       Gap = iota
	PossibleGap     // unless a range that starts at the beginning spans its dimension
	LikelyGap       // unless a range's bounds happen to be those of the array
	SureGap
)

// GapIn judges an Index with sections, and returns the subscript that leaves the gap.
func (m *Memory) GapIn(place *ir.Value) (gap Gap, cause *ir.Value) {
	var subscripts []*ir.Value
	array := place
	for ; array.Is(ir.Index) && (array == place || !m.File.Fortran()); array = array.Arg(0) {
		subscripts = slices.Concat(array.Args[1:], subscripts)
	}
	if !m.File.Fortran() && len(subscripts) > 1 && array.Rank == 0 { // each row has a pointer of its own
		return NoGap, nil
	}
	extents := append(m.Extents(array, place), make([]sym.Poly, len(subscripts))...)[:len(subscripts)]
	if !m.File.Fortran() {
		slices.Reverse(subscripts)
		slices.Reverse(extents)
	}
	slowest := -1
	for i, s := range subscripts {
		if s.Is(ir.Section) && !m.Length(s).Equal(sym.Int(1)) {
			slowest = i
		}
	}
	for i, s := range subscripts[:slowest+1] {
		own := NoGap
		if step := s.Arg(2); s.Is(ir.Section) && step != nil && !m.Poly(step).Equal(sym.Int(1)) {
			own = SureGap
		} else if i < slowest {
			own = m.gapAlong(s, extents[i], subscripts[slowest].Arg(1) == nil)
		}
		if own > gap {
			gap, cause = own, s
		}
	}
	return gap, cause
}

// gapAlong judges a dimension that a slower one has a range over, which is whole where it has no end.
func (m *Memory) gapAlong(s *ir.Value, extent sym.Poly, slowerIsWhole bool) Gap {
	from, length := s.Arg(0), m.Length(s)
	asksShape := func(v *ir.Value) bool { return v.Is(ir.Call) }
	switch {
	case extent.Equal(sym.Int(1)):
		return NoGap
	case !s.Is(ir.Section):
		return SureGap
	case length == nil && from == nil, length != nil && length.Equal(extent), s.Find(asksShape) != nil:
		return NoGap
	case extent != nil && length != nil && sym.Exceeds(extent, length):
		return SureGap
	case from != nil && m.Poly(from).Atom() != nil:
		return LikelyGap
	case length != nil && (slowerIsWhole || extent != nil):
		return PossibleGap
	}
	return NoGap
}
