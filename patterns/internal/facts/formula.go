package facts

import (
	"cmp"
	"slices"
	"strconv"
)

// Formula is an integer expression as a sum of products, with variables replaced by what they were given.
// Two subscripts can so be compared however they are spelt: tid + s less threadIdx.x is s.
type Formula []monomial

type monomial struct {
	times int64
	// of holds the factors by falling id, then nils.
	of [maxFactors]*factor
}

const (
	maxFactors   = 5
	maxMonomials = 24
)

type factorKind uint8

const (
	opaqueFactor   factorKind = iota
	launchFactor              // a thread's or block's index
	extentFactor              // a block's or grid's size
	countFactor               // how far a loop has come in steps of one
	strideFactor              // how far a loop has come in larger steps
	quotientFactor            // inner divided by something
	loadFactor                // read from memory
	partnerFactor             // an index with some bits flipped
	selectFactor              // inner or another launch index, as all threads choose alike
	clampFactor               // inner, held within bounds
)

// factor is a value that a formula does not look into. Equal ones are the same pointer.
type factor struct {
	id   int
	key  string
	kind factorKind
	Dependence
	inner, divisor Formula
	// parameter is set where it is the value that a caller passes.
	parameter *Symbol
	// changes are the assignments and loops that give it new values.
	changes []*Node
}

func (x *factor) formula() Formula { return Formula{{1, [maxFactors]*factor{x}}} }

func (x *factor) changesIn(loop *Node) bool { return slices.ContainsFunc(x.changes, loop.Contains) }

func (x *factor) isCounter() bool { return x.kind == countFactor || x.kind == strideFactor }

func wholeNumber(n int64) Formula {
	if n == 0 {
		return nil
	}
	return Formula{{times: n}}
}

func (m monomial) factors() []*factor {
	if end := slices.Index(m.of[:], nil); end >= 0 {
		return m.of[:end]
	}
	return m.of[:]
}

func (m monomial) has(test func(*factor) bool) bool { return slices.ContainsFunc(m.factors(), test) }

// lone returns the factor of a monomial that is just that factor or its negative.
func (m monomial) lone() *factor {
	if m.of[1] != nil || m.times != 1 && m.times != -1 {
		return nil
	}
	return m.of[0]
}

func (m monomial) dependence() Dependence {
	var d Dependence
	for _, x := range m.factors() {
		d = d.join(x.Dependence)
	}
	return d
}

func compareMonomials(a, b monomial) int {
	return slices.CompareFunc(a.factors(), b.factors(), func(x, y *factor) int { return cmp.Compare(x.id, y.id) })
}

// collected sorts the monomials and adds up like ones.
func collected(all Formula) Formula {
	slices.SortFunc(all, compareMonomials)
	sum := all[:0]
	for _, m := range all {
		if last := len(sum) - 1; last >= 0 && sum[last].of == m.of {
			sum[last].times += m.times
		} else {
			sum = append(sum, m)
		}
	}
	return slices.DeleteFunc(sum, func(m monomial) bool { return m.times == 0 })
}

func (a Formula) plus(b Formula) Formula { return collected(slices.Concat(a, b)) }

func (a Formula) minus(b Formula) Formula { return a.plus(b.scaled(-1)) }

func (a Formula) scaled(by int64) Formula {
	product, _ := a.times(wholeNumber(by))
	return product
}

// times fails when the product is too long to be worth keeping.
func (a Formula) times(b Formula) (Formula, bool) {
	if len(a) > 1 && len(b) > 1 && len(a)*len(b) > maxMonomials {
		return nil, false
	}
	var product Formula
	for _, x := range a {
		for _, y := range b {
			factors := slices.Concat(x.factors(), y.factors())
			if len(factors) > maxFactors {
				return nil, false
			}
			slices.SortFunc(factors, func(p, q *factor) int { return q.id - p.id })
			m := monomial{times: x.times * y.times}
			copy(m.of[:], factors)
			product = append(product, m)
		}
	}
	return collected(product), true
}

// number returns the value of a formula that has no factors.
func (a Formula) number() (int64, bool) {
	if len(a) == 0 {
		return 0, true
	}
	return a[0].times, len(a) == 1 && a[0].of[0] == nil
}

func (a Formula) equals(b Formula) bool { return slices.Equal(a, b) }

func (a Formula) has(test func(*factor) bool) bool {
	return slices.ContainsFunc(a, func(m monomial) bool { return m.has(test) })
}

// split returns the monomials that have such a factor, and the others.
func (a Formula) split(test func(*factor) bool) (with, without Formula) {
	for _, m := range a {
		if m.has(test) {
			with = append(with, m)
		} else {
			without = append(without, m)
		}
	}
	return with, without
}

func variesInBlock(x *factor) bool { return x.Level >= PerWarp }

func hasAxes(x *factor) bool { return x.Axes != 0 }

func isLoad(x *factor) bool { return x.kind == loadFactor }

func isCount(x *factor) bool { return x.kind == countFactor }

func isQuotient(x *factor) bool { return x.kind == quotientFactor }

// Dependence returns how the formula's value varies over threads.
func (a Formula) Dependence() Dependence {
	var d Dependence
	for _, m := range a {
		d = d.join(m.dependence())
	}
	return d
}

func (a Formula) key() string {
	var key []byte
	for _, m := range a {
		key = strconv.AppendInt(append(key, '+'), m.times, 10)
		for _, x := range m.factors() {
			key = strconv.AppendInt(append(key, '*'), int64(x.id), 10)
		}
	}
	return string(key)
}

func isNumber(a Formula) bool {
	_, ok := a.number()
	return ok
}

func isProportional(a, b Formula) bool {
	return len(a) > 0 && len(a) == len(b) && a.scaled(b[0].times).equals(b.scaled(a[0].times))
}

func isLoneIndex(m monomial) bool { return m.lone() != nil && m.lone().kind == launchFactor }
