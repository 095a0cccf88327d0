package sym

import (
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
)

// Position is a subscript that the threads of a block, or the lanes of a tile, run along side by side.
type Position struct {
	// Subscript is Factor * Lane + Rest.
	Subscript, Factor, Rest Poly
	Lane                    *Atom
	// Tiles are the indices of blocks, or counts of passes, that move the lanes on by whole blocks.
	// A position without any stays within one block.
	Tiles []*Atom
	// Whole is set where one of them moves by just the number of lanes.
	Whole bool
	// Guard is that of the branch which chose the subscript, if any.
	Guard *ir.Guard
}

// Axis returns the axis that the lanes count along.
func (p Position) Axis() *ir.Axis {
	return p.Lane.Value.Find(func(v *ir.Value) bool { return v.Is(ir.ThreadIndex) }).Axis
}

const maxPositionDepth = 3

// Positions returns the positions that make a subscript grow. It looks into dividends and choices, but a remainder or
// a minimum has an end of its own.
func (a *Algebra) Positions(subscripts ...Poly) (all []Position) {
	for _, subscript := range subscripts {
		all = append(all, a.positions(subscript, nil, 0)...)
	}
	return all
}

func (a *Algebra) positions(subscript Poly, guard *ir.Guard, depth int) (all []Position) {
	for _, atom := range subscript.Atoms() {
		factor, rest := subscript.Split(atom)
		switch v := atom.Value; {
		case v == nil || !nonNegative(factor):
		case a.isLaneAtom(atom):
			p := Position{Subscript: subscript, Factor: factor, Rest: rest, Lane: atom, Guard: guard}
			all = append(all, a.withTiles(p))
		case depth == maxPositionDepth || a.Dependence(v).Variation < PerWarp:
		case atom.Operator == "/":
			all = append(all, a.positions(atom.Args[0], guard, depth+1)...)
		case v.Is(ir.Phi) && v.Loop != nil:
			all = append(all, a.positions(a.Poly(v.Arg(0)), guard, depth+1)...)
		case v.Is(ir.Phi) && len(v.Block.Preds) == len(v.Args):
			for i, arg := range v.Args {
				all = append(all, a.positions(a.Poly(arg), v.Block.Preds[i].Guard, depth+1)...)
			}
		}
	}
	return all
}

// isLaneAtom is true of a thread's index, and of its lane or warp.
func (a *Algebra) isLaneAtom(atom *Atom) bool {
	if atom.Operator == "/" || atom.Operator == "%" {
		inner := atom.Args[0].Atom()
		return inner != nil && inner.Value.Is(ir.ThreadIndex) && IsLane(inner.Value.Axis) && a.Growth(atom.Args[1]) == 0
	}
	return atom.Value.Is(ir.ThreadIndex) && IsLane(atom.Value.Axis)
}

func (a *Algebra) withTiles(p Position) Position {
	axis := p.Axis()
	var lanes Poly
	if axis.To != nil {
		lanes = a.Poly(axis.To)
	}
	for _, atom := range p.Rest.Atoms() {
		if atom.Loop == nil && a.Dependence(atom.Value).Variation != PerBlock {
			continue
		}
		moves, _ := p.Rest.Split(atom)
		whole := moves.Equal(p.Factor.Times(lanes))
		if whole || a.isBlocks(moves, p.Factor, lanes, axis.Builtin) && !a.movesOtherLanes(p.Rest, moves) {
			p.Tiles, p.Whole = append(p.Tiles, atom), p.Whole || whole
		}
	}
	return p
}

// movesOtherLanes reports whether a step is just one tile of other lanes in a subscript, such as those of its rows.
func (a *Algebra) movesOtherLanes(subscript, step Poly) bool {
	return slices.ContainsFunc(subscript.Atoms(), func(atom *Atom) bool {
		factor, _ := subscript.Split(atom)
		v := atom.Value
		return v.Is(ir.ThreadIndex) && IsLane(v.Axis) && !v.Axis.Builtin && v.Axis.To != nil &&
			step.Equal(factor.Times(a.Poly(v.Axis.To)))
	})
}

// isBlocks reports whether a step of moves / factor is some whole blocks. A kernel may spell its block as a constant.
func (a *Algebra) isBlocks(moves, factor, lanes Poly, builtin bool) bool {
	if len(factor) != 1 {
		return false
	}
	step, exact := moves.Over(factor[0])
	if !exact || len(step) != 1 || step[0].Coef < 0 || step.Equal(Int(1)) || a.Growth(step) > 0 {
		return false
	}
	if builtin || len(lanes) != 1 {
		return builtin
	}
	_, multiple := step.Over(lanes[0])
	return multiple
}

// Bound is a condition that puts an end to a position.
type Bound struct {
	Condition
	// Index is the side that holds the position, and Limit the other. Both are nil where the algebra cannot read it.
	Index, Limit *ir.Value
	// Inclusive is set where Index may be equal to Limit.
	Inclusive bool
}

// UpperBound reads a condition as Index < Limit or Index <= Limit.
func UpperBound(c Condition) (b Bound, isOrder bool) {
	operator := c.Test.Text
	if !c.Holds {
		operator = ir.Negated[operator]
	}
	if !c.Test.Is(ir.Binary) || !slices.Contains(Orders, operator) {
		return Bound{Condition: c}, false
	}
	b = Bound{c, c.Test.Arg(0), c.Test.Arg(1), len(operator) == 2}
	if operator[0] == '>' {
		b.Index, b.Limit = b.Limit, b.Index
	}
	return b, true
}

// Bounds returns the conditions of a guard that limit a position from above, or that may do so for all that the algebra
// can tell. One that looks only at the place within the block does not limit a position that moves on.
func (a *Algebra) Bounds(p Position, guard *ir.Guard) (bounds []Bound) {
	for _, c := range slices.Concat(Conditions(guard), Conditions(p.Guard)) {
		if b, limits := a.Bounding(p, c); limits {
			bounds = append(bounds, b)
		}
	}
	return bounds
}

// Bounding is Bounds for one condition.
func (a *Algebra) Bounding(p Position, c Condition) (b Bound, limits bool) {
	axis := p.Axis()
	if !a.DependsOn(c.Test, axis) {
		return Bound{Condition: c}, a.testsTwin(p, c.Test)
	}
	if isOwn := func(v *ir.Value) bool { return a.DependsOn(v, axis) }; !c.Holds && c.Test.Text == "&&" &&
		isOwn(c.Test.Arg(0)) != isOwn(c.Test.Arg(1)) {
		return b, false // as after "if (x >= w && y >= h) return", which the other test can overrule
	}
	difference, operator := a.Comparison(c)
	factor, _ := difference.Split(p.Lane)
	switch {
	case operator == "==" && len(factor) > 0:
		return Bound{Condition: c}, true
	case len(p.Tiles) > 0 && !slices.ContainsFunc(p.Tiles,
		func(tile *Atom) bool { return a.changesWith(c.Test, tile) }):
		return b, false
	case a.endsOnlyTile(p, difference):
		return b, false
	case operator == ">=" && len(factor) > 0 && factor[0].Coef < 0:
		b, _ = UpperBound(c)
		return b, true
	}
	return Bound{Condition: c}, slices.ContainsFunc(difference.Atoms(), func(atom *Atom) bool {
		isData := atom.Value.Is(ir.Load) || atom.Operator == "%" && operator != ">=" // a remainder starts over
		return atom != p.Lane && atom.Value != nil && !isData && a.DependsOn(atom.Value, axis)
	})
}

// endsOnlyTile reports whether both sides of a test move with a position's block, as in i < start + TILE.
func (a *Algebra) endsOnlyTile(p Position, difference Poly) bool {
	return p.Axis().Builtin && slices.ContainsFunc(p.Tiles, func(tile *Atom) bool { return tile.Value.Is(ir.ThreadIndex) }) &&
		!slices.ContainsFunc(difference.Atoms(), func(atom *Atom) bool {
			return atom != p.Lane && atom.Loop == nil && !a.IsFixed(atom.Value) && !atom.Value.Is(ir.Extent)
		})
}

// testsTwin reports whether a test is on a second tile of the same indices, which the subscript does not use.
func (a *Algebra) testsTwin(p Position, test *ir.Value) bool {
	axis := p.Axis()
	return !axis.Builtin && test.Find(func(v *ir.Value) bool {
		return v.Is(ir.ThreadIndex) && !v.Axis.Builtin && a.Same(v.Axis.From, axis.From) &&
			a.Same(v.Axis.To, axis.To) && !slices.Contains(Leaves(p.Subscript), a.Poly(v).Atom())
	}) != nil
}

// Follows reports whether a subscript moves with all that an index moves with, and by as much for each lane.
func (a *Algebra) Follows(p Position, index Poly) bool {
	own, rest := index.Split(p.Lane)
	scaled := p.Rest.Times(own)
	return len(own) > 0 && !slices.ContainsFunc(rest, func(t Term) bool {
		moves := slices.ContainsFunc(t.Atoms, func(atom *Atom) bool {
			return atom.Loop != nil || a.Dependence(atom.Value).Variation > Uniform
		})
		return moves && slices.ContainsFunc(p.Factor.Times(Poly{t}), func(part Term) bool { return !scaled.Has(part) })
	})
}

// changesWith reports whether a value changes from one tile to the next.
func (a *Algebra) changesWith(v *ir.Value, tile *Atom) bool {
	if tile.Loop != nil {
		return !Invariant(v, tile.Loop)
	}
	return v.Find(func(part *ir.Value) bool {
		return part.Op == tile.Value.Op &&
			a.Poly(part).Atom() == tile
	}) != nil || v.Find(func(part *ir.Value) bool {
		return part.Is(ir.Unknown) ||
			part.Is(ir.Phi) && part.Loop == nil
	}) != nil
}

// Cover says how the blocks of a position fit its data.
type Cover uint8

// The covers.
const (
	Exact       Cover = iota // as far as the text shows
	RoundedUp                // by a quotient or a padding
	Stepped                  // by a loop that goes a tile at a time up to a size
	UnknownGrid              // the launch, or what works out its grid, is out of sight
)

// CoverOf judges a position, and returns what rounds it up, the size that it steps to, or the grid that is unknown.
func (a *Algebra) CoverOf(p Position) (cover Cover, cause *ir.Value) {
	lanes := p.Axis().To.Unconverted()
	if len(p.Tiles) == 0 && lanes.Entry().Is(model.Pads) && !slices.Contains(p.Rest.Atoms(), a.Poly(lanes).Atom()) {
		return RoundedUp, lanes
	}
	for _, tile := range p.Tiles {
		count, countsTiles := a.endOf(tile)
		q := a.QuotientOf(count)
		isFixed := len(q.Count.Atoms()) == 0 && q.Divisor != nil && q.Divisor.Known // also where the division is of reals
		switch {
		case countsTiles && q.Up && !a.Divides(q) && (q.Value.Known || isFixed || a.Growth(q.Count) > 0):
			return RoundedUp, q.Value
		case tile.Loop != nil:
			if !countsTiles && (p.Whole || lanes.Is(ir.Extent) && p.Factor.Equal(Int(1))) && count.Is(ir.Var) && !a.IsFixed(count) &&
				!a.IsTested(a.Poly(count), Remainders) {
				return Stepped, count
			}
		case count == nil && (tile.Value.Is(ir.ThreadIndex) || p.Axis().Region.Outermost().Launch == nil), q.Up,
			count.Is(ir.Call, ir.Unknown, ir.Phi, ir.Field) && !count.Entry().Is(model.Describes):
			cover, cause = UnknownGrid, count
		}
	}
	return cover, cause
}

// endOf returns the number that a tile's block or loop runs up to, or nil, and whether that counts tiles.
func (a *Algebra) endOf(tile *Atom) (end *ir.Value, countsTiles bool) {
	switch v := tile.Value; {
	case tile.Loop != nil:
		if cond := tile.Loop.Cond.Unconverted(); IsComparison(cond) {
			if counter := cond.Arg(0).Unconverted(); counter.Loop == tile.Loop && !counter.Arg(0).Known && cond.Arg(1).Known { // it counts down
				return counter.Arg(0).Unconverted(), false
			}
			return cond.Arg(1).Unconverted(), a.Poly(cond.Arg(0)).Atom() == tile
		}
	case tile.Operator == "%":
		return v.Arg(1).Unconverted(), true
	case v.Is(ir.ThreadIndex) && !v.Axis.To.Is(ir.Extent):
		return v.Axis.To.Unconverted(), true
	}
	return nil, false
}

// IsRowLength reports whether a subscript is row * length + position, for a length that may leave a remainder.
func (a *Algebra) IsRowLength(p Position, length *ir.Value) bool {
	rows, _ := p.Rest.Split(a.Poly(length).Atom())
	_, fits := rows.Over(p.Factor[0])
	return fits && len(rows.Atoms()) > 0 && nonNegative(rows) && !a.IsTested(a.Poly(length), Remainders)
}

// CountsFromZero reports whether an index is made of threads, blocks and passes alone.
func CountsFromZero(index Poly) bool {
	counts := func(atom *Atom) bool {
		return atom.Loop != nil || atom.Value.Is(ir.ThreadIndex) && (atom.Value.Axis.Builtin || IsLane(atom.Value.Axis))
	}
	return slices.ContainsFunc(index.Atoms(), func(atom *Atom) bool { return atom.Loop == nil && counts(atom) }) &&
		!slices.ContainsFunc(index, func(t Term) bool { return !slices.ContainsFunc(t.Atoms, counts) })
}

// IndexName returns the innermost variable in a place that holds a position.
func (a *Algebra) IndexName(p Position, place *ir.Value) string {
	if index := a.IndexOf(p, place); index != nil {
		return index.Name
	}
	return p.Axis().Name
}

// IndexOf returns the value of that variable, or nil.
func (a *Algebra) IndexOf(p Position, place *ir.Value) (index *ir.Value) {
	place.Find(func(v *ir.Value) bool {
		if v.Name != "" && !v.Type.IsPointer() && v.Is(ir.Binary, ir.Convert, ir.ThreadIndex) {
			if atoms := a.Poly(v).Atoms(); slices.Contains(atoms, p.Lane) &&
				(len(p.Tiles) == 0 || slices.Contains(atoms, p.Tiles[0])) {
				index = v
			}
		}
		return false
	})
	return index
}
