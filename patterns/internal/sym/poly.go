package sym

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"kb/patterns/internal/ir"
)

// Atom is a value that the algebra does not take apart. Equal values share one atom.
type Atom struct {
	ID int
	// Value is the first value that gave the atom. It is nil for the count of a loop's passes.
	Value *ir.Value
	// Operator and Args are those of an atom such as a quotient or a minimum.
	Operator string
	Args     []Poly
	// Loop is set for the number of passes that a loop has finished.
	Loop *ir.Loop
}

// Term is a product of atoms, which are sorted and may repeat.
type Term struct {
	Coef  int64
	Atoms []*Atom
}

// Poly is a sum of terms in normal form, with the constant first. Nil is zero. It is never changed in place.
type Poly []Term

// Int returns a constant.
func Int(value int64) Poly {
	if value == 0 {
		return nil
	}
	return Poly{{Coef: value}}
}

// Poly returns the atom as a polynomial.
func (a *Atom) Poly() Poly {
	both := &struct { // one allocation
		term [1]Term
		atom [1]*Atom
	}{atom: [1]*Atom{a}}
	both.term[0] = Term{1, both.atom[:]}
	return both.term[:]
}

func compareTerms(a, b Term) int {
	return cmp.Or(len(a.Atoms)-len(b.Atoms), slices.CompareFunc(a.Atoms, b.Atoms, compareAtoms))
}

func compareAtoms(a, b *Atom) int { return a.ID - b.ID }

// normal takes over the terms.
func normal(terms []Term) Poly {
	if len(terms) == 0 {
		return nil
	}
	slices.SortFunc(terms, compareTerms)
	sum := Poly(terms[:0])
	for _, t := range terms {
		if last := len(sum) - 1; last >= 0 && compareTerms(sum[last], t) == 0 {
			sum[last].Coef += t.Coef
		} else {
			sum = append(sum, t)
		}
	}
	return slices.Clip(slices.DeleteFunc(sum, func(t Term) bool { return t.Coef == 0 }))
}

// Plus returns p + q.
func (p Poly) Plus(q Poly) Poly { return normal(slices.Concat(p, q)) }

// Minus returns p - q.
func (p Poly) Minus(q Poly) Poly { return p.Plus(q.Times(Int(-1))) }

// Times returns p * q.
func (p Poly) Times(q Poly) Poly {
	terms := make([]Term, 0, len(p)*len(q))
	for _, a := range p {
		for _, b := range q {
			atoms := a.Atoms
			if len(b.Atoms) > 0 {
				atoms = slices.Concat(a.Atoms, b.Atoms)
				slices.SortFunc(atoms, compareAtoms)
			}
			terms = append(terms, Term{a.Coef * b.Coef, atoms})
		}
	}
	return normal(terms)
}

// Over returns p / t where t divides every term.
func (p Poly) Over(t Term) (Poly, bool) {
	quotient := make([]Term, len(p))
	for i, term := range p {
		rest, divides := term.without(t.Atoms)
		if !divides || t.Coef == 0 || term.Coef%t.Coef != 0 {
			return nil, false
		}
		quotient[i] = Term{term.Coef / t.Coef, rest}
	}
	return normal(quotient), true
}

func (t Term) without(atoms []*Atom) ([]*Atom, bool) {
	rest := t.Atoms
	for _, atom := range atoms {
		i := slices.Index(rest, atom)
		if i < 0 {
			return nil, false
		}
		rest = slices.Concat(rest[:i], rest[i+1:])
	}
	return rest, true
}

// Split returns the factor of an atom and the terms without it: p = factor * atom + rest.
func (p Poly) Split(atom *Atom) (factor, rest Poly) {
	for _, t := range p {
		if others, has := t.without([]*Atom{atom}); has {
			factor = append(factor, Term{t.Coef, others})
		} else {
			rest = append(rest, t)
		}
	}
	return normal(factor), rest
}

// Equal reports whether two polynomials are the same.
func (p Poly) Equal(q Poly) bool {
	return slices.EqualFunc(p, q, func(a, b Term) bool { return a.Coef == b.Coef && compareTerms(a, b) == 0 })
}

// Has reports whether a term is one of the polynomial's.
func (p Poly) Has(term Term) bool {
	return slices.ContainsFunc(p, func(t Term) bool { return t.Coef == term.Coef && compareTerms(t, term) == 0 })
}

// Offset returns the constant term.
func (p Poly) Offset() int64 {
	if len(p) == 0 || len(p[0].Atoms) > 0 {
		return 0
	}
	return p[0].Coef
}

// IsPartOf reports whether q is a multiple of p plus something that is not negative. A constant is part of nothing.
func (p Poly) IsPartOf(q Poly) bool {
	atoms := p.Atoms()
	if len(atoms) == 0 {
		return false
	}
	factor, _ := q.Split(atoms[0])
	own, _ := p.Split(atoms[0])
	return len(factor) > 0 && nonNegative(q.Times(own).Minus(p.Times(factor)))
}

// Constant returns the value of a polynomial without atoms.
func (p Poly) Constant() (int64, bool) {
	if len(p) == 0 {
		return 0, true
	}
	return p[0].Coef, len(p) == 1 && len(p[0].Atoms) == 0
}

// Atom returns the atom that the polynomial consists of, or nil.
func (p Poly) Atom() *Atom {
	if len(p) == 1 && p[0].Coef == 1 && len(p[0].Atoms) == 1 {
		return p[0].Atoms[0]
	}
	return nil
}

// Atoms returns each atom of the polynomial once.
func (p Poly) Atoms() []*Atom {
	var atoms []*Atom
	for _, t := range p {
		atoms = append(atoms, t.Atoms...)
	}
	slices.SortFunc(atoms, compareAtoms)
	return slices.Compact(atoms)
}

// Key is the same for equal polynomials of one function.
func (p Poly) Key() string { return string(p.appendKey(make([]byte, 0, 64))) }

func (p Poly) appendKey(key []byte) []byte {
	for _, t := range p {
		key = strconv.AppendInt(append(key, '+'), t.Coef, 10)
		for _, atom := range t.Atoms {
			key = strconv.AppendInt(append(key, '*'), int64(atom.ID), 10)
		}
	}
	return key
}

func (p Poly) String() string {
	terms := make([]string, len(p))
	for i, t := range p {
		terms[i] = strconv.FormatInt(t.Coef, 10)
		for _, atom := range t.Atoms {
			if atom.Loop != nil {
				terms[i] += "*pass"
			} else {
				terms[i] += "*" + atom.Value.String()
			}
		}
	}
	return cmp.Or(strings.Join(terms, " + "), "0")
}
