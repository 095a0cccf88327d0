package race

import (
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/sym"
)

// disjoint reports whether algebra shows that only one thread can make both accesses at one element.
func (p *pair) disjoint() bool {
	if p.areCarvedApart() {
		return true
	}
	proof := injectivity{pair: p, pinned: map[*sym.Atom]bool{}}
	var equal []sym.Poly
	for _, dim := range p.dims {
		if p.isLoose(dim) {
			continue
		}
		gap := dim.subscripts[0].Minus(dim.subscripts[1])
		if len(gap) == 0 {
			equal = append(equal, dim.subscripts[0])
		} else if p.neverCloses(gap, dim.subscripts[0]) || p.staysBelow(0, dim) || p.staysBelow(1, dim) {
			return true
		}
	}
	for _, t := range p.first.tests {
		if (t.operator == "==" || t.elects) && !t.table && slices.ContainsFunc(p.second.tests, t.equals) {
			if t.elects && (p.first.sameElement(p.second) || t.operator != "==") {
				proof.agreed |= inBlock
			} else if !t.elects {
				equal = append(equal, t.difference)
			}
		}
	}
	for range 2 {
		for _, subscript := range equal {
			proof.pin(subscript, 0)
		}
	}
	return p.apart&^proof.agreed == 0
}

// areCarvedApart reports whether the accesses go through two arrays that are laid out in one piece of shared memory.
func (p *pair) areCarvedApart() bool {
	gap := p.first.base.Minus(p.second.base)
	_, isConstant := gap.Constant()
	isMixed := p.first.At.Recast != p.second.At.Recast
	isWhole := p.first.Whole || p.second.Whole
	return p.first.buffer.onChip && len(gap) > 0 && p.inputsOf(gap).on == 0 &&
		(!isWhole && (!isConstant || p.colliding) || isMixed)
}

// staysBelow reports whether the guard of one access keeps it below the offset at which the other starts.
func (p *pair) staysBelow(side int, dim dimension) bool {
	low, high := dim.subscripts[side], dim.subscripts[1-side]
	isIndex := func(atom *sym.Atom) bool { return atom.Value.Is(ir.ThreadIndex, ir.Extent) }
	for _, t := range high {
		if t.Coef < 0 || slices.ContainsFunc(t.Atoms, func(atom *sym.Atom) bool { return !isIndex(atom) }) {
			return false
		}
	}
	return high.Offset() > low.Offset() && slices.ContainsFunc(p.access(side).tests, func(t test) bool {
		most, isBound := t.difference.Plus(low).Constant()
		return t.operator == ">=" && !t.open && isBound && most < high.Offset()
	})
}

// neverCloses is the GCD test: nothing that is unknown or differs between the threads makes up for a constant gap.
func (p *pair) neverCloses(gap, subscript sym.Poly) bool {
	var distance, divisor int64
	for _, t := range gap {
		if len(t.Atoms) == 0 {
			distance = t.Coef
		} else {
			divisor = gcd(divisor, t.Coef)
		}
	}
	for _, t := range subscript {
		if p.inputsOf(sym.Poly{t}).varies()&p.differing() != 0 {
			divisor = gcd(divisor, t.Coef)
		}
	}
	return divisor == 0 || distance%divisor != 0
}

func gcd(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}

// injectivity works out in what two threads agree, given polynomials in which they do.
type injectivity struct {
	*pair
	pinned map[*sym.Atom]bool
	agreed coordinates
}

// digit is a term with one factor that differs between the threads.
type digit struct {
	atom   *sym.Atom
	stride sym.Term
}

// pin takes a sum apart like the digits of a number. Unknown strides are taken to be those of a row-major layout.
func (in *injectivity) pin(sum sym.Poly, depth int) {
	var digits []digit
	for _, t := range sum {
		d := digit{stride: sym.Term{Coef: max(t.Coef, -t.Coef)}}
		for _, atom := range t.Atoms {
			switch {
			case in.pinned[atom] || in.inputsOfAtom(atom).varies()&in.differing()&^in.agreed == 0:
				d.stride.Atoms = append(d.stride.Atoms, atom)
			case d.atom == nil || in.inputsOfAtom(d.atom).on == 0:
				d.atom, d.stride.Atoms = atom, appendAtom(d.stride.Atoms, d.atom)
			case in.inputsOfAtom(atom).on == 0:
				d.stride.Atoms = append(d.stride.Atoms, atom)
			default:
				return
			}
		}
		if d.atom != nil {
			digits = append(digits, d)
		}
	}
	for i, a := range digits {
		if slices.ContainsFunc(digits[:i], func(b digit) bool { return !in.separate(a, b) }) {
			return
		}
	}
	for _, d := range digits {
		in.pinAtom(d.atom, depth)
	}
}

func appendAtom(atoms []*sym.Atom, atom *sym.Atom) []*sym.Atom {
	if atom == nil {
		return atoms
	}
	return append(atoms, atom)
}

// separate reports whether one digit stays below the stride of the other.
func (in *injectivity) separate(low, high digit) bool {
	if !slices.Equal(low.stride.Atoms, high.stride.Atoms) || in.isUnknown(low.atom) || in.isUnknown(high.atom) {
		return true
	}
	if low.stride.Coef > high.stride.Coef {
		low, high = high, low
	}
	room := high.stride.Coef / low.stride.Coef
	// A grid that is too long for one dimension is folded into the next, and may be one block wide.
	if v := low.atom.Value; v.Is(ir.ThreadIndex) && (room > 1 || isBlock(low) && isBlock(high)) {
		if _, isKnown := v.Axis.To.Constant(); !isKnown {
			return true
		}
	}
	return room > 1 && in.Below(low.atom.Poly(), sym.Int(room), in.first.Instr.Guard) &&
		in.Below(low.atom.Poly(), sym.Int(room), in.second.Instr.Guard)
}

func isBlock(d digit) bool {
	return d.atom.Value.Is(ir.ThreadIndex) && d.atom.Value.Axis.Level == model.Blocks && d.stride.Coef >= sym.WarpSize
}

func (k *kernel) isUnknown(atom *sym.Atom) bool {
	in := k.inputsOfAtom(atom)
	return in.table || in.opaque != 0
}

// pinAtom takes a table or an unknown function to give different results for different arguments.
func (in *injectivity) pinAtom(atom *sym.Atom, depth int) {
	if in.pinned[atom] = true; depth > maxNesting || in.colliding && in.inputsOfAtom(atom).table {
		return
	}
	in.agreed |= in.inputsOfAtom(atom).opaque
	switch {
	case atom.Loop != nil:
	case atom.Value.Is(ir.ThreadIndex):
		in.agreed |= 1 << in.coordinate[atom.Value.Axis]
	case in.inputsOfAtom(atom).table && atom.IsArithmetic():
		in.agreed |= in.inputsOfAtom(atom).on &^ allPasses
	case !atom.IsArithmetic():
		for _, arg := range atom.Args {
			in.pin(arg, depth+1)
		}
	case atom.Operator == "/" || atom.Operator == "%":
		for other := range in.pinned {
			if other.Operator != atom.Operator && (other.Operator == "/" || other.Operator == "%") &&
				slices.EqualFunc(other.Args, atom.Args, sym.Poly.Equal) {
				in.pin(atom.Args[0], depth+1)
				return
			}
		}
	}
}
