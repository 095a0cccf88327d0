package sym

import (
	"cmp"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
)

// Unit says what a size counts.
type Unit uint8

// The units.
const (
	UnknownUnit Unit = iota
	Bytes
	Elements
)

// Measure is the unit of a size, with the value that shows it.
type Measure struct {
	Unit  Unit
	Cause *ir.Value
	// Guessed is set where only a name speaks for the unit.
	Guessed bool
	// Scale is a constant factor of a number of elements, which may be the size of one. It is 0 without any.
	Scale int64
}

// Factors returns the values whose product a value is.
func Factors(v *ir.Value) []*ir.Value {
	factors := []*ir.Value{v.Unconverted()}
	for i := 0; i < len(factors) && len(factors) < maxTerms; {
		if f := factors[i]; f.Is(ir.Binary) && f.Text == "*" {
			factors = slices.Replace(factors, i, i+1, f.Arg(0).Unconverted(), f.Arg(1).Unconverted())
		} else {
			i++
		}
	}
	return factors
}

// MeasuresBytes reports whether a value is the size in bytes of a type or an object.
func MeasuresBytes(v *ir.Value) bool { return v.Is(ir.Sizeof) || v.Entry().Is(model.ByteCount) }

// Measure returns the unit of a size: from what it is made of, from how else the function uses it, or from its name.
func (a *Algebra) Measure(v *ir.Value) Measure {
	if size := a.ingredient(v, MeasuresBytes); size != nil {
		return Measure{Unit: Bytes, Cause: size}
	}
	if named := a.ingredient(v, a.isNamedBytes); named != nil {
		return Measure{Unit: Bytes, Cause: named, Guessed: true}
	}
	if a.ingredient(v, a.mayBeItemSize) != nil {
		return Measure{}
	}
	if a.sizes.counts == nil {
		a.noteCounts()
	}
	p := a.Poly(v)
	if use := a.sizes.counts[p.Key()]; use != nil {
		return Measure{Unit: Elements, Cause: use, Guessed: v.Known}
	}
	m := Measure{Unit: Elements, Guessed: true}
	factors, varying := Factors(v), 0
	for _, factor := range factors {
		switch use := a.sizes.counts[a.Poly(factor).Key()]; {
		case factor.Known:
			if factor.Int%2 == 0 && factor.Int <= maxElementBytes {
				m.Scale = max(m.Scale, 1) * factor.Int
			}
			continue
		case use != nil:
			m.Cause = use
		case factor.Entry().Is(model.ElementCount, model.Dimension):
			m.Cause, m.Guessed = factor, len(factors) > 1
		case a.ingredient(factor, func(part *ir.Value) bool {
			return a.Suggests(part,
				model.SizeName) == model.Strong
		}) != nil:
			m.Cause = factor
		case factor.Is(ir.Call, ir.Unknown, ir.Phi) || Factors(factor)[0].Text == "<<":
			return Measure{}
		}
		varying++
	}
	if m.Cause == nil && varying < 2 && (varying == 0 || a.Width(v) != Narrow ||
		a.Suggests(v, model.SizeName) == model.Weak) {
		return Measure{}
	}
	return m
}

const maxElementBytes = 16

// mayBeItemSize is true of a constant out of sight that is named like a size, other than that of a block.
func (a *Algebra) mayBeItemSize(v *ir.Value) bool {
	return v.Is(ir.Var, ir.Load) && !v.Known && a.IsFixed(v) && a.Suggests(v, model.SizeName) == model.Weak &&
		a.Suggests(v, model.BlockName) == model.NoHint && slices.ContainsFunc(a.Uses(v), func(use *ir.Value) bool {
		return use.Text == "*" || use.Is(ir.Call) && !use.Entry().Known()
	})
}

func (a *Algebra) isNamedBytes(v *ir.Value) bool {
	return a.Suggests(v, model.BytesName) > model.NoHint ||
		v.Is(ir.Call) && a.File.Suggests(v.Call.Name, model.BytesName) > model.NoHint
}

// ingredient searches the arithmetic that gives a value, but not the subscripts of what that reads.
func (a *Algebra) ingredient(v *ir.Value, test func(*ir.Value) bool) *ir.Value {
	found := []*ir.Value{v}
	for i := 0; i < len(found) && i < maxFollowed; i++ {
		switch part := found[i]; {
		case part.Is(ir.Binary) && part.Text == "/" && MeasuresBytes(part.Arg(1).Unconverted()): // elements again
		case test(part):
			return part
		case IsArithmetic(part), part.Is(ir.Call) && !part.Entry().Known():
			found = append(found, part.Args...)
		}
	}
	return nil
}

// noteCounts finds the values that the function treats as numbers of elements.
func (a *Algebra) noteCounts() {
	a.sizes.counts = map[string]*ir.Value{}
	note := func(count Poly, use *ir.Value) {
		if number, isConstant := count.Constant(); isConstant && (number <= maxElementBytes || use.Text != "*") {
			return
		}
		a.sizes.counts[count.Key()] = cmp.Or(a.sizes.counts[count.Key()], use)
		for _, atom := range count.Atoms() {
			a.sizes.counts[atom.Poly().Key()] = cmp.Or(a.sizes.counts[atom.Poly().Key()], use)
		}
	}
	for v := range a.All(ir.Binary, ir.Alloc, ir.Launch) {
		switch {
		case v.Is(ir.Launch):
			if q := a.QuotientOf(v.Effect.Grid[0]); q.Up {
				note(q.Count, v)
			}
		case v.Is(ir.Alloc):
			if count := v.Effect.Count; count != nil && a.ingredient(count, MeasuresBytes) == nil {
				note(a.Poly(count), v)
			}
		case v.Text == "*":
			count, sizes := Int(1), 0
			for _, factor := range Factors(v) {
				if !MeasuresBytes(factor) {
					count = count.Times(a.Poly(factor))
				} else if !factor.Known || factor.Int > 1 {
					sizes++
				}
			}
			if sizes == 1 {
				note(count, v)
			}
		case v.Text == "<" && v.Block.Loop != nil && v.Block.Loop.Cond == v:
			note(a.Poly(v.Arg(1)), v)
		}
	}
}
