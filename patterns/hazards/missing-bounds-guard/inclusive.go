package missingboundsguard

import (
	"cmp"
	"fmt"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/mem"
	"kb/patterns/internal/model"
	"kb/patterns/internal/repair"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/sym"
)

// checkInclusiveTests finds i <= n for an index that starts at 0 and a limit that counts elements.
func (k *kernel) checkInclusiveTests() {
	if k.File.Fortran() {
		return
	}
	seen := map[*ir.Guard]bool{}
	for v := range k.region.All(ir.Load, ir.Store, ir.Atomic, ir.Call) {
		for g := v.Guard; g != nil && !seen[g]; g = g.Parent {
			seen[g] = true
			for _, c := range sym.Split(nil, g.Cond, g.Holds) {
				if b, isOrder := sym.UpperBound(c); isOrder && b.Inclusive && b.Test.OnDevice() && k.isCount(b) {
					k.checkInclusive(b)
				}
			}
		}
	}
}

// isCount reports whether a limit may be a number of elements, and the index at it has no job of its own, for which
// the grid would have room or the index be tested again.
func (k *kernel) isCount(b sym.Bound) bool {
	limit := k.Poly(b.Limit)
	isSize := func(atom *sym.Atom) bool {
		return atom.Value.Is(ir.Var, ir.Field, ir.Call, ir.Phi, ir.Load) && atom.Value.Loop == nil
	}
	isRetest := func(v *ir.Value) bool {
		return v != b.Test && sym.IsComparison(v) && (k.Same(v.Arg(0), b.Limit) || k.Same(v.Arg(1), b.Limit) || v.Text == "<")
	}
	hasThread := func(axis *ir.Axis) bool { return k.QuotientOf(axis.To).Count.Equal(limit.Plus(sym.Int(1))) }
	return len(limit) > 0 && !slices.ContainsFunc(limit.Atoms(), (*sym.Atom).Counts) && !slices.ContainsFunc(limit, func(t sym.Term) bool { return t.Coef < 0 }) &&
		slices.ContainsFunc(limit.Atoms(), isSize) && !k.IsFixed(b.Limit) && k.Width(b.Limit) != sym.NoInteger &&
		k.Dependence(b.Limit).Variation <= sym.PerBlock && k.Suggests(b.Limit, model.LastName) == model.NoHint &&
		!slices.ContainsFunc(k.region.Axes, hasThread) && !slices.ContainsFunc(k.Uses(b.Index), isRetest)
}

func (k *kernel) checkInclusive(b sym.Bound) {
	index, limit := k.Poly(b.Index), k.Poly(b.Limit)
	var reached *mem.Element
	for i, e := range k.elements {
		if !slices.Contains(sym.Conditions(e.Value.Guard), b.Condition) {
			continue
		}
		isBelow := func(subscript sym.Poly) bool {
			return index.IsPartOf(subscript) && k.Prove(limit.Minus(subscript).Minus(sym.Int(1)), e.Value.Guard)
		}
		if slices.ContainsFunc(e.Subscripts, index.IsPartOf) && !slices.ContainsFunc(e.Subscripts, isBelow) {
			reached = &k.elements[i]
			break
		}
	}
	if reached != nil && k.hasSpareElement(*reached, limit) {
		return
	}
	isPlain := reached != nil && sym.CountsFromZero(index)
	if !isPlain && (reached == nil && k.isKeptBelow(b) || !k.startsAtZero(b.Index, 0)) {
		return
	}
	what := "an element with that index"
	if reached != nil {
		what = rule.Code(reached.Value.Node)
	}
	message := fmt.Sprintf("%s lets the index be equal to %s, and %s is then one past the end: indices start at 0",
		rule.Code(b.Test.Node), rule.Quote(b.Limit), what)
	guess := rule.Quote(b.Limit) + " is the number of elements, and not the last index."
	r := k.pass.Report(b.Test, "off-by-one", sym.NameOf(b.Index), message).Assume(guess).
		Offer(func() *repair.Patch { return exclusive(b.Test) })
	if reached != nil {
		r.Related(reached.Value.Node, "the access")
	}
	// A loop may go through the n + 1 offsets of n rows.
	if loop := b.Test.Block.Loop; loop != nil && loop.Cond == b.Test || !isPlain || limit.Atom() == nil ||
		limit.Atom().Value.Is(ir.Load) {
		r.Doubt(guess)
	}
}

// hasSpareElement reports whether an array is allocated for more elements than a limit, as a table of n + 1 is.
func (k *kernel) hasSpareElement(e mem.Element, limit sym.Poly) bool {
	alloc := k.Sizing(e.Object, e.Value)
	if alloc == nil {
		return false
	}
	size := cmp.Or(alloc.Effect.Count, alloc.Effect.Bytes)
	return size != nil && slices.ContainsFunc(sym.Factors(size), func(count *ir.Value) bool {
		spare, known := k.Poly(count).Minus(limit).Constant()
		return known && spare > 0
	})
}

// isKeptBelow reports whether something is taken from an index that may equal its limit, or the limit is tested again.
func (k *kernel) isKeptBelow(b sym.Bound) bool {
	return slices.ContainsFunc(k.Uses(b.Index), func(use *ir.Value) bool { return use.Text == "-" && use.Arg(0) == b.Index }) ||
		slices.ContainsFunc(k.Uses(b.Limit), func(use *ir.Value) bool { return use.Text == "<" && use != b.Test })
}

// startsAtZero reports whether an index comes from the grid by sums, products and quotients, with nothing added.
func (k *kernel) startsAtZero(index *ir.Value, depth int) bool {
	p := k.Poly(index)
	isOfGrid := func(atom *sym.Atom) bool {
		switch v := atom.Value; {
		case v.Is(ir.ThreadIndex):
			return v.Axis.Builtin && v.Axis.Level == model.Blocks || !v.Axis.Builtin && (v.Axis.From == nil || len(k.Poly(v.Axis.From)) == 0)
		case depth < maxQuotients && (atom.Operator == "/" || atom.Operator == "%" || v != nil && v.Loop != nil):
			return k.startsAtZero(v.Arg(0), depth+1)
		}
		return false
	}
	return p.Offset() == 0 && slices.ContainsFunc(p.Atoms(), isOfGrid) &&
		!slices.ContainsFunc(p, func(t sym.Term) bool { return t.Coef < 0 })
}

const maxQuotients = 3
