package race

import (
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/sym"
)

// Unknowns are large and unrelated, so that they keep apart what they offset and decide no comparison. Those whose use
// shows that they are of the size of an index get one of these numbers.
const (
	vague = 1 << 21 // a difference beyond this holds a large unknown

	usualBlock   = 256
	usualRows    = 8
	usualRange   = 1024
	usualDivisor = sym.WarpSize
	usualShift   = 5
	usualHalo    = 3
	usualLimit   = usualBlock / 2
)

var usualSizes = point{threadX + 1: 4, threadX + 2: 2, blockX: usualRows, blockX + 1: usualRows, blockX + 2: usualRows}

// world holds the numbers that both threads of a pair agree on.
type world struct {
	numbers map[*sym.Atom]int64
	// size is the number of values that each coordinate takes.
	size point
	// lastPass holds the last pass of loops, once it is asked for.
	lastPass map[*ir.Loop]int64
	// guessedIndex is an unknown that was taken to be among the indices of the other access.
	guessedIndex *sym.Atom
}

// makeWorld gives numbers to the unknowns, and limitSize to those that bound an index.
func (p *pair) makeWorld(limitSize int64) {
	p.world = world{numbers: map[*sym.Atom]int64{}, lastPass: map[*ir.Loop]int64{}}
	p.chooseSizes()
	first, second := p.wishesOf(p.first), p.wishesOf(p.second)
	all := slices.Concat(first.roles, second.roles, p.loneIndices())
	slices.SortStableFunc(all, func(a, b wish) int { return int(b.role) - int(a.role) })
	next := int64(1)
	for _, w := range all {
		_, isGiven := p.numbers[w.atom]
		switch {
		case isGiven, p.scope == model.Grid &&
			p.inputsOfAtom(w.atom).table, (w.role == limit || w.role == gridLimit) && !first.used[w.atom] &&
			!second.used[w.atom]:
		case w.role == anyIndex:
			p.numbers[w.atom], p.guessedIndex = 2, w.atom
		case w.role == inRow:
			p.numbers[w.atom] = sym.WarpSize
		case w.role == limit && p.scope == model.Grid:
			p.numbers[w.atom] = usualRange
		case w.role == start:
			p.numbers[w.atom], next = next, next+usualRows
		case first.masks[w.atom] || second.masks[w.atom]:
			p.numbers[w.atom] = numberFor[w.role] - 1
		case w.role == limit:
			p.numbers[w.atom] = limitSize
		default:
			p.numbers[w.atom] = numberFor[w.role]
		}
	}
	for _, t := range slices.Concat(slices.Concat(p.first.subscripts, p.second.subscripts)...) {
		for _, atom := range t.Atoms { // what multiplies an index is a stride, and the same for all threads
			if _, isGiven := p.numbers[atom]; !isGiven && atom.Value.Is(ir.Var) && p.inputsOf(sym.Poly{t}).on != 0 {
				p.numbers[atom] = large(uint32(atom.ID), 0) << 8
			}
		}
	}
}

var numberFor = []int64{
	limit: usualLimit, gridLimit: usualRange, divisor: usualDivisor, segment: 2 * usualDivisor, shift: usualShift,
}

func (k *kernel) isExtent(a *Access, atom *sym.Atom) bool {
	root := a.At.Object.Root
	return root.Is(ir.Var) && slices.ContainsFunc(root.Variable.Dims, func(dim *ir.Value) bool {
		return dim != nil && slices.Contains(k.Poly(dim).Atoms(), atom)
	})
}

func extentsOf(a *Access) []*ir.Value {
	if root := a.At.Object.Root; root.Is(ir.Var) && a.At.Recast == nil && len(root.Variable.Dims) == len(a.subscripts) {
		return root.Variable.Dims
	}
	return nil
}

// chooseSizes takes the shape of the launch where it is known, and else one that fits the subscripts.
func (p *pair) chooseSizes() {
	for i := range p.size {
		p.size[i] = 2 * usualRange
		if i >= firstPass || p.builtin[i] == nil {
			continue
		}
		to := p.Poly(p.builtin[i].To)
		if count, isKnown := to.Constant(); isKnown {
			p.size[i] = count
			continue
		}
		p.size[i] = usualSizes[i]
		if i == threadX {
			p.size[i] = p.blockWidth()
		}
		if atom := to.Atom(); atom != nil {
			p.numbers[atom] = p.size[i]
		}
	}
}

// limitIsWidth reports whether an unknown that bounds an index is the block's size: it sizes the array, or is a stride.
func (p *pair) limitIsWidth() bool {
	subscripts := slices.Concat(p.first.subscripts, p.second.subscripts)
	return p.scope != model.Grid && slices.ContainsFunc(slices.Concat(p.wishesOf(p.first).roles,
		p.wishesOf(p.second).roles), func(w wish) bool {
		return w.role == limit && (p.isExtent(p.first, w.atom) ||
			slices.ContainsFunc(subscripts, func(subscript sym.Poly) bool {
				factor, _ := subscript.Split(w.atom)
				return p.inputsOf(factor).on != 0
			}))
	})
}

// blockWidth returns the most threads along x that the array's extent and the strides of the subscripts leave room for.
func (p *pair) blockWidth() int64 {
	width, x := int64(usualBlock), p.Poly(p.builtin[threadX].Index).Atom()
	if p.limitIsWidth() {
		width = usualLimit
	}
	if p.builtin[threadX+1] != nil && p.usesWarps { // a row of the block is a warp
		width = sym.WarpSize
	}
	for _, dim := range p.dims { // the first step of a reduction over a larger block
		if gap, isConstant := dim.subscripts[0].Minus(dim.subscripts[1]).Constant(); isConstant && abs(gap) >= width &&
			abs(gap) < usualRange && slices.ContainsFunc(slices.Concat(p.first.tests, p.second.tests),
			isBelow(x, abs(gap))) {
			width = 2 * abs(gap)
		}
	}
	for _, a := range []*Access{p.first, p.second} {
		width = min(width, p.rowLength(a))
		if slices.ContainsFunc(a.tests, func(t test) bool { return t.on == 1<<threadX && t.operator == ">=" }) {
			continue
		}
		for i, subscript := range a.subscripts {
			factor, rest := subscript.Split(x)
			own, isConstant := factor.Constant()
			if !isConstant || own <= 0 {
				continue
			}
			if dims := extentsOf(a); dims != nil && dims[i] != nil && dims[i].Known && dims[i].Int > own {
				room := dims[i].Int / own
				if room > sym.WarpSize && room%sym.WarpSize == 1 { // a spare slot
					room--
				}
				width = min(width, room)
			}
			for _, t := range rest {
				if on := p.inputsOf(sym.Poly{t}).on; len(t.Atoms) == 1 && on != 0 && t.Coef/own >= usualRows {
					width = min(width, t.Coef/own)
				}
			}
		}
	}
	return width
}

// rowLength returns the n of a thread's number x + n * y that goes into the subscripts of an access.
func (k *kernel) rowLength(a *Access) int64 {
	length, sums := int64(usualRange), slices.Clone(a.subscripts)
	if k.builtin[threadX+1] == nil {
		return length
	}
	for atom := range k.wishesOf(a).used {
		sums = append(sums, atom.Args...)
	}
	for _, sum := range sums {
		alongX, _ := sum.Split(k.Poly(k.builtin[threadX].Index).Atom())
		alongY, _ := sum.Split(k.Poly(k.builtin[threadX+1].Index).Atom())
		if n, isConstant := alongY.Constant(); isConstant && n >= usualRows && alongX.Equal(sym.Int(1)) {
			length = min(length, n)
		}
	}
	return length
}

func isBelow(x *sym.Atom, count int64) func(test) bool {
	return func(t test) bool { return t.difference.Equal(sym.Int(count - 1).Minus(x.Poly())) }
}
