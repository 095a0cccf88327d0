package race

import (
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/sym"
)

// role is what the use of an unknown says of its size. A later one beats an earlier one.
type role uint8

const (
	anyIndex role = iota // it is a subscript by itself
	inRow                // data picks it among the elements of the block's row
	start                // an index starts at it, or is compared with it for equality
	limit                // it bounds a thread's index
	divisor
	gridLimit
	segment // it is the size of the groups that a block is cut into, and that each reduce
	shift
)

// wishes are the roles that one access gives to unknowns.
type wishes struct {
	roles []wish
	// used holds the atoms that its subscripts are computed from.
	used map[*sym.Atom]bool
	// masks are the unknowns that an index is and-ed with as they are.
	masks map[*sym.Atom]bool
}

type wish struct {
	atom *sym.Atom
	role role
}

func (k *kernel) wishesOf(a *Access) *wishes {
	if a.wishes != nil {
		return a.wishes
	}
	w := &wishes{used: map[*sym.Atom]bool{}, masks: map[*sym.Atom]bool{}}
	a.wishes = w
	visit := func(atom *sym.Atom) { k.wishByOperator(w, atom) }
	k.walk(w.used, visit, a.subscripts...)
	seen := map[*sym.Atom]bool{}
	var compare func(tests []test)
	compare = func(tests []test) {
		for _, t := range tests {
			for _, alternative := range t.either {
				compare(alternative)
			}
			if !t.open {
				k.walk(seen, visit, t.difference)
				k.wishByComparison(w, t)
			}
		}
	}
	compare(a.tests)
	compare(k.rangesOf(a))
	return w
}

// wishAll gives a role to the unknowns of a polynomial that are the same for a block's threads.
func (k *kernel) wishAll(w *wishes, p sym.Poly, r role) {
	if k.inputsOf(p).on&^allBlocks&^allPasses != 0 {
		return
	}
	k.walk(map[*sym.Atom]bool{}, func(atom *sym.Atom) {
		if atom.Loop == nil && !atom.IsArithmetic() && !atom.Value.Is(ir.ThreadIndex, ir.Extent) {
			w.roles = append(w.roles, wish{atom, r})
		}
	}, p)
}

func (k *kernel) wishByOperator(w *wishes, atom *sym.Atom) {
	switch v := atom.Value; {
	case v.Is(ir.ThreadIndex):
		for _, bound := range []*ir.Value{v.Axis.From, v.Axis.Step} {
			if bound != nil && k.inputsOf(k.Poly(bound)).on == 0 {
				k.wishAll(w, k.Poly(bound), start)
			}
		}
	case !atom.IsArithmetic():
	case v.Loop != nil && v.Arg(1).Unconverted().Is(ir.Binary) &&
		slices.Contains([]string{"/", ">>"}, v.Arg(1).Unconverted().Text):
		k.wishAll(w, k.Poly(v.Arg(0)), limit)
	case atom.Operator == "/" && !w.used[atom] && k.inputsOfAtom(atom) == inputs{}: // a count, which stays large
	case (atom.Operator == "/" || atom.Operator == "%") && k.tiles() != 0 && k.isCountOfTiles(atom.Args[1].Atom()):
		w.roles = append(w.roles, wish{atom.Args[1].Atom(), divisor})
	case atom.Operator == "/" || atom.Operator == "%":
		k.wishAll(w, atom.Args[1], divisor)
	case atom.Operator == "<<" || atom.Operator == ">>":
		k.wishAll(w, atom.Args[1], shift)
	case (atom.Operator == "&" || atom.Operator == "^") && k.inputsOfAtom(atom).on&^allPasses != 0:
		for _, arg := range atom.Args {
			k.wishAll(w, arg, divisor)
			w.masks[arg.Atom()] = atom.Operator == "&"
		}
	}
}

// isCountOfTiles reports whether an atom is a quotient of sizes, by which a flat grid is cut into rows.
func (k *kernel) isCountOfTiles(atom *sym.Atom) bool {
	return atom != nil && atom.Value.Is(ir.Binary) && k.inputsOfAtom(atom).on == 0
}

func (k *kernel) wishByComparison(w *wishes, t test) {
	var sign int64
	for _, atom := range t.difference.Atoms() {
		if (atom.Operator == "%" || atom.Operator == "&") && t.uneven && t.operator == ">=" &&
			!k.inputsOfAtom(atom).uneven {
			for _, part := range slices.Concat(atom.Args, []sym.Poly{t.difference.Plus(atom.Poly())}) {
				k.wishAll(w, part, segment)
			}
		}
	}
	for _, term := range t.difference {
		if on := k.inputsOf(sym.Poly{term}).on; on&^allPasses != 0 || on != 0 && sign == 0 {
			sign = term.Coef
		}
	}
	for _, term := range t.difference {
		part := sym.Poly{term}
		switch {
		case sign == 0 || (sign < 0) == (term.Coef < 0) ||
			k.inputsOf(part).on&allBlocks != 0 && !k.inputsOf(part).table:
		case t.operator != ">=":
			k.wishAll(w, part, start)
		case t.on&allBlocks != 0 && t.on&inBlock != 0 && len(term.Atoms) == 1:
			k.wishAll(w, part, gridLimit)
		default:
			k.wishAll(w, part, limit)
		}
	}
}

// rangesOf returns the tests that the indices of the parallel loops around an access are in range.
func (k *kernel) rangesOf(a *Access) (tests []test) {
	for _, axis := range axesAround(a.region) {
		step, isKnown := axis.Step.Constant()
		if axis.To != nil && !axis.Builtin && a.live.has(k.coordinate[axis]) &&
			(axis.Step == nil || isKnown && step > 0) {
			tests = append(tests, k.newTest(k.Poly(axis.To).Minus(k.Poly(axis.Index)).Minus(sym.Int(1)), ">="))
		}
	}
	return tests
}

// loneIndices finds unknowns that are a subscript by themselves, where the other access has the thread's index.
func (p *pair) loneIndices() []wish {
	w := &wishes{}
	for _, dim := range p.dims {
		for side, a := range []*Access{p.first, p.second} {
			own, other := dim.subscripts[side], dim.subscripts[1-side]
			// Rows against a flat run.
			if x := p.builtin[threadX]; x != nil && a.buffer.onChip && p.Poly(x.Index).Atom() != nil {
				stride, _ := own.Split(p.Poly(x.Index).Atom())
				hasRows := slices.ContainsFunc(stride.Atoms(), func(atom *sym.Atom) bool {
					return slices.Contains(other.Atoms(), atom)
				})
				if flat, _ := other.Split(p.Poly(x.Index).Atom()); flat.Equal(sym.Int(1)) && !hasRows {
					p.wishAll(w, stride, divisor)
				}
			}
			p.wishNear(w, a, own, other)
			isOffset := len(a.At.Written) > len(a.At.Subscripts) && p.tiles() == 0
			if p.inputsOf(own).on != 0 || p.inputsOf(other).on&^allPasses == 0 || isOffset || len(own.Atoms()) != 1 {
				continue
			}
			if atom := own.Atoms()[0]; !slices.Contains(other.Atoms(), atom) &&
				(own[0].Coef < 0 || !p.isExtent(a, atom)) {
				p.wishAll(w, own, anyIndex)
			}
		}
	}
	return w.roles
}

// wishNear finds the unknown by which one subscript lies near another that holds the thread's index.
func (p *pair) wishNear(w *wishes, a *Access, own, other sym.Poly) {
	if p.scope == model.Grid || p.inputsOf(other).on&inBlock == 0 {
		return
	}
	// What is taken from an index leads to a neighbour, whereas what is added may start another array.
	if back := other.Minus(own).Atom(); back != nil && p.IsCompiledIn(back.Value) && !slices.Contains(other.Atoms(), back) {
		w.roles = append(w.roles, wish{back, start})
	}
	if a.buffer.onChip || a.Writes {
		return
	}
	row := slices.DeleteFunc(slices.Clone(own), func(t sym.Term) bool { return !other.Has(t) })
	if at := own.Minus(row).Atom(); len(row) > 0 && at != nil && at.Value.Is(ir.Load) && p.inputsOfAtom(at).varies()&^allBlocks == 0 {
		w.roles = append(w.roles, wish{at, inRow})
	}
}
