package facts

import (
	"slices"

	"kb/patterns/internal/syntax"
)

// Section is an array with subscripts, as a data clause or a Fortran call names it.
type Section struct {
	// Node is the whole designator, and Array what is subscripted.
	Node, Array *Node
	// Subscripts and Dims start with the dimension whose elements are adjacent. Dims is nil where they are not in sight.
	Subscripts, Dims []*Node
}

// SectionOf reads a subscripted array. It reports false for anything else.
func (f *File) SectionOf(n *Node) (Section, bool) {
	section := Section{Node: n, Array: n}
	if f.Fortran() && n.Is(syntax.Call) {
		section.Array, section.Subscripts = n.Callee(), n.Args()
	}
	for !f.Fortran() && section.Array.Is(syntax.Index) {
		section.Array, section.Subscripts = section.Array.Kid(0), append(section.Subscripts, section.Array.Args()...)
	}
	if len(section.Subscripts) == 0 || section.Array == nil {
		return section, false
	}
	dims := slices.Clone(f.Symbol(section.Array).Dims())
	if !f.Fortran() {
		slices.Reverse(dims)
	} else if len(dims) == 0 || dims[0].Is(syntax.Range) && dims[0].Kid(1) == nil {
		dims = f.allocatedDims(section.Array)
	}
	if len(dims) == len(section.Subscripts) {
		section.Dims = dims
	}
	return section, true
}

// allocatedDims returns the bounds that a Fortran array gets from its only allocate statement.
func (f *File) allocatedDims(array *Node) []*Node {
	if f.allocatedAs == nil {
		f.allocatedAs = map[string][]*Node{}
		for _, call := range f.Nodes(syntax.Call) {
			if Name(call.Parent) == "allocate" {
				f.allocatedAs[Name(call)] = append(f.allocatedAs[Name(call)], call)
			}
		}
	}
	if all := f.allocatedAs[Name(array)]; len(all) == 1 && f.Symbol(Root(all[0])) == f.Symbol(Root(array)) {
		return all[0].Args()
	}
	return nil
}

// Gap says how surely a section skips elements.
type Gap uint8

// The degrees.
const (
	NoGap       Gap = iota
	PossibleGap     // a leading dimension has bounds, and the array's own are not in sight
	LikelyGap       // its bounds are not those of the array
	SureGap         // it is one index, or has a step
)

// GapIn returns the surest gap of a section, and the subscript that makes it.
func (f *File) GapIn(s Section) (Gap, *Node) {
	last := -1
	for i, subscript := range s.Subscripts {
		if subscript.Is(syntax.Range) && !f.isSingleIndex(subscript) {
			last = i
		}
	}
	worst, cause := NoGap, (*Node)(nil)
	for i, subscript := range s.Subscripts[:last+1] {
		gap := NoGap
		if step := subscript.Kid(2); subscript.Is(syntax.Range) && step != nil && !f.HasValue(step, 1) {
			gap = SureGap
		} else if i < last {
			gap = f.gapInLeading(s, i, s.Subscripts[last])
		}
		if gap > worst {
			worst, cause = gap, subscript
		}
	}
	return worst, cause
}

// HasValue reports whether an expression is a constant of that value.
func (f *File) HasValue(n *Node, value int64) bool {
	have, known := f.IntegerValue(n)
	return known && have == value
}

func (f *File) isSingleIndex(r *Node) bool {
	if f.Fortran() {
		return f.SameValue(r.Kid(0), r.Kid(1))
	}
	return f.HasValue(r.Kid(1), 1)
}

func (f *File) gapInLeading(s Section, i int, outer *Node) Gap {
	subscript := s.Subscripts[i]
	if !subscript.Is(syntax.Range) {
		if s.Dims != nil && f.HasValue(s.Dims[i], 1) {
			return NoGap
		}
		return SureGap
	}
	from, to := subscript.Kid(0), subscript.Kid(1)
	if from == nil && to == nil || f.asksForOwnBounds(subscript, s.Array) {
		return NoGap
	}
	if s.Dims != nil {
		return f.gapAgainst(from, to, s.Dims[i])
	}
	switch {
	case !f.Fortran(): // an array of pointers may be mapped row by row
		return NoGap
	case from != nil && !f.IsFixed(from) && (outer.Kid(0) == nil || f.HasValue(outer.Kid(0), 1)):
		return LikelyGap
	case outer.Kid(0) == nil && outer.Kid(1) == nil:
		return PossibleGap
	}
	return NoGap
}

// asksForOwnBounds recognises 1:size(a, 1) and lbound(a, 1):ubound(a, 1).
func (f *File) asksForOwnBounds(subscript, array *Node) bool {
	return f.MadeFrom(subscript.Kid(1), array)
}

func (f *File) gapAgainst(from, to, dim *Node) Gap {
	var lower *Node
	upper, first := dim, int64(0)
	if dim.Is(syntax.Range) {
		lower, upper = dim.Kid(0), dim.Kid(1)
	}
	if f.Fortran() {
		first = 1
	}
	startsWhole := from == nil || f.SameValue(from, lower) || lower == nil && f.HasValue(from, first)
	switch {
	case startsWhole && (to == nil || f.SameValue(to, upper)):
		return NoGap
	case startsWhole && (!f.IsFixed(to) || !f.IsFixed(upper)) && !f.MadeFrom(upper, to):
		return PossibleGap // two names may hold one extent
	}
	return LikelyGap
}

// IsInputOutput reports whether a call is a Fortran statement like print or write.
func (f *File) IsInputOutput(call *Node) bool {
	return call.Has(syntax.CallStmt) && call.Callee() != nil && call.Callee().Start == call.Start
}
