package missingboundsguard

import (
	"fmt"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/mem"
	"kb/patterns/internal/model"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/sym"
)

// checkWithinBlock finds an access by all threads of a block, where another by the same index is kept within a size.
func (k *kernel) checkWithinBlock(a access) {
	if len(a.Tiles) > 0 || !a.Axis().Builtin || k.isPicked(a) || !a.Lane.Value.Is(ir.ThreadIndex) {
		return
	}
	for _, e := range k.elements[:min(len(k.elements), maxEnds)] {
		if !slices.ContainsFunc(e.Subscripts, a.Lane.Poly().IsPartOf) || exclude(e.Value.Guard, a.Value.Guard) {
			continue
		}
		for _, c := range sym.Conditions(e.Value.Guard) {
			b, isOrder := sym.UpperBound(c)
			if !isOrder || k.Poly(b.Index).Atom() != a.Lane || !b.Limit.Unconverted().Is(ir.Var, ir.Field) || !k.isDataSize(b.Limit) ||
				k.Same(b.Limit, a.Axis().To) || e.Object != a.Object && !k.hasRows(a, b.Limit) {
				continue
			}
			k.pass.Report(a.Value, "outside-guard", a.Object.Name(), fmt.Sprintf("the kernel tests %s at line %d, but all "+
				"threads reach %s: look up whether the block can be larger", rule.Code(b.Test.Node), b.Test.Node.Line(),
				rule.Code(a.Value.Node))).Related(b.Test.Node, "the guard").Doubt("The array's rows end there too.")
			return
		}
	}
}

// hasRows reports whether an access moves from row to row by a size, or in a loop that runs up to it.
func (k *kernel) hasRows(a access, size *ir.Value) bool {
	loop := a.Value.Block.Loop
	return slices.Contains(a.Rest.Atoms(), k.Poly(size).Atom()) || loop != nil && k.Same(loop.Cond.Arg(1), size)
}

func (k *kernel) isDataSize(v *ir.Value) bool {
	return k.Dependence(v).Variation == sym.Uniform && k.Growth(k.Poly(v)) > 0 && k.Width(v) != sym.NoInteger
}

// checkUseBeforeBound finds an index that is worked out from data, used, and only then tested against a size.
func (k *kernel) checkUseBeforeBound(test *ir.Value) {
	b, isOrder := sym.UpperBound(sym.Condition{Test: test, Holds: test.Text[0] == '<'})
	if !isOrder || b.Index.Name == "" || !k.Dependence(b.Index).Loaded || b.Index.Loop != nil ||
		k.Width(b.Index) == sym.NoInteger || !k.isDataSize(b.Limit) {
		return
	}
	index := k.Poly(b.Index)
	isOfIndex := func(c sym.Condition) bool {
		return c.Test.Find(func(v *ir.Value) bool { return v == b.Index.Unconverted() }) != nil
	}
	var early *mem.Element
	isGuard := false
	for i, e := range k.elements[:min(len(k.elements), maxEnds)] {
		if !slices.ContainsFunc(e.Subscripts, index.IsPartOf) {
			continue
		}
		conditions := sym.Conditions(e.Value.Guard)
		isGuard = isGuard || slices.Contains(conditions, b.Condition)
		if early == nil && e.Value.ID < test.ID && e.Value.Guard.Common(test.Guard) == e.Value.Guard &&
			!slices.ContainsFunc(conditions, isOfIndex) {
			early = &k.elements[i]
		}
	}
	if early != nil && isGuard {
		k.pass.Report(early.Value, "late-test", early.Object.Name(), fmt.Sprintf("%s comes before the test %s: look up "+
			"whether this array is longer", rule.Code(early.Value.Node), rule.Code(test.Node))).
			Related(test.Node, "the test").Doubt("The array ends at that limit.")
	}
}

// checkShiftedIndex finds an index that is shifted down, as by a window's padding, and tested at one of its ends only.
func (k *kernel) checkShiftedIndex(test *ir.Value) {
	if !slices.Contains(sym.Orders, test.Text) || test.Arg(0).Name == "" || test.Arg(0).Type.Number().Kind == model.Unsigned ||
		k.Width(test.Arg(0)) == sym.NoInteger || test.Block.Loop != nil && test.Block.Loop.Cond == test {
		return
	}
	index, limit := test.Arg(0), test.Arg(1)
	p := k.Poly(index)
	shift := slices.IndexFunc(p, func(t sym.Term) bool {
		return t.Coef < 0 && len(t.Atoms) == 1 && t.Atoms[0].Value != nil && k.isDataSize(t.Atoms[0].Value)
	})
	isLower := len(k.Poly(limit)) == 0 && (test.Text == "<" || test.Text == ">=")
	if len(p) < 2 || shift < 0 || k.Dependence(index).Variation == sym.Uniform || !isLower && !k.isDataSize(limit) ||
		isLower && !slices.ContainsFunc(p.Atoms(), func(atom *sym.Atom) bool { return atom.Loop != nil }) {
		return
	}
	isOther := func(c sym.Condition) bool { // any other test that the shift goes into
		difference, _ := k.Comparison(c)
		return c.Test != test && slices.Contains(sym.Leaves(difference), p[shift].Atoms[0])
	}
	for _, e := range k.elements[:min(len(k.elements), maxEnds)] {
		conditions := sym.Conditions(e.Value.Guard)
		within := sym.Condition{Test: test, Holds: (test.Text[0] == '<') != isLower}
		if !slices.Contains(conditions, within) || e.Place.Find(func(v *ir.Value) bool { return v == index }) == nil ||
			slices.ContainsFunc(conditions, isOther) || !isLower && k.Prove(p, e.Value.Guard) {
			continue
		}
		open := map[bool]string{true: "pass the end", false: "be negative"}[isLower]
		k.pass.Report(test, "one-sided", index.Name, fmt.Sprintf("`%s` is a difference, and %s tests only one of its ends "+
			"before %s: look up whether it can %s", index.Name, rule.Code(test.Node), rule.Code(e.Value.Node), open)).
			Related(e.Value.Node, "the access").Doubt("The index can " + open + ".")
		return
	}
}
