package missingboundsguard

import (
	"fmt"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/sym"
)

// checkOneSided finds a cell's number that is worked out from a coordinate and tested against its upper end alone.
func (k *kernel) checkOneSided(test *ir.Value) {
	b, isOrder := sym.UpperBound(sym.Condition{Test: test, Holds: test.Text[0] == '<'})
	if !isOrder || b.Index.Name == "" || b.Index.Type.Number().Kind != model.Signed || b.Limit.Known ||
		b.Limit.Type.Number().Kind != model.Signed || k.Dependence(b.Limit).Variation != sym.Uniform {
		return
	}
	cell := b.Index
	for cell.Is(ir.Phi) && cell.Loop == nil || cell.Is(ir.Convert) && cell.Arg(0).Type.Number().IsInteger() {
		cell = cell.Arg(slices.IndexFunc(cell.Args, func(arg *ir.Value) bool { return !arg.Unconverted().Known }))
	}
	if !cell.Is(ir.Convert) || cell.Text == "" || k.Dependence(cell).Variation != sym.PerThread || !isCoordinate(cell.Arg(0)) {
		return
	}
	hasFloor := func(v *ir.Value) bool {
		return (slices.Contains(sym.Orders, v.Text) || v.Text == "max") && v.Is(ir.Binary) &&
			slices.ContainsFunc(v.Args, func(arg *ir.Value) bool { return arg.Unconverted().Is(ir.Const) })
	}
	if k.Reaches(cell.Arg(0), sym.IsArithmetic, hasFloor) == nil {
		k.pass.Report(test, "one-sided", "", fmt.Sprintf("`%s` is signed and comes from a coordinate, but %s tests only "+
			"its upper end: look up whether the coordinate can be negative", b.Index.Name, rule.Code(test.Node))).
			Related(cell.Node, "it is worked out here").Doubt("The coordinate can lie below the first cell.")
	}
}

func isCoordinate(v *ir.Value) bool {
	return v.Is(ir.Binary) && (v.Text == "*" || v.Text == "/") && !v.Type.Number().IsInteger() &&
		v.Find(func(part *ir.Value) bool { return part.Is(ir.Load) }) != nil
}

// checkTickets finds a store at a slot that a counter dealt out, where the kernel knows the capacity and does not wait
// for its test.
func (k *kernel) checkTickets() {
	for _, e := range k.elements {
		if !e.Value.Is(ir.Store) || len(e.Subscripts) != 1 {
			continue
		}
		for _, atom := range e.Subscripts[0].Atoms() {
			ticket := atom.Value
			isTicket := func(v *ir.Value) bool { return v == ticket }
			if !ticket.Is(ir.Atomic) || len(k.At(ticket.Arg(0)).Subscripts) > 0 && len(k.At(ticket.Arg(0)).Subscripts[0]) > 0 ||
				slices.ContainsFunc(sym.Conditions(e.Value.Guard), func(c sym.Condition) bool { return c.Test.Find(isTicket) != nil }) {
				continue
			}
			if limit := k.capacity(ticket); limit != "" {
				k.pass.Report(e.Value, "unbounded-ticket", e.Object.Name(), fmt.Sprintf("%s is at a slot from a counter, "+
					"and nothing keeps that below %s", rule.Code(e.Value.Node), limit)).
					Related(ticket.Node, "the slot is taken here").Assume("The counter can reach the array's end.")
			}
		}
	}
}

// capacity quotes what a ticket is tested against elsewhere, or an unused parameter that is named like a limit.
func (k *kernel) capacity(ticket *ir.Value) string {
	isLimit := func(v *ir.Value) bool {
		return v.Is(ir.Binary) && slices.Contains(sym.Orders, v.Text) && !v.Arg(1).Known &&
			k.Dependence(v.Arg(1)).Variation == sym.Uniform
	}
	if test := k.Reaches(ticket, sym.IsArithmetic, isLimit); test != nil {
		return rule.Quote(test.Arg(1))
	}
	for _, param := range k.region.Params {
		if k.Width(param.Place) != sym.NoInteger && k.File.Suggests(param.Name, model.LastName) > model.NoHint && k.IsUnused(param) {
			return "`" + param.Name + "`"
		}
	}
	return ""
}

// checkBins finds an update of a bin or cell whose number comes from a coordinate, where neither is tested or clamped.
func (k *kernel) checkBins() {
	isTest := func(v *ir.Value) bool {
		return sym.IsComparison(v) || v.Is(ir.Binary) && (v.Text == "min" || v.Text == "max" || v.Text == "%" || v.Text == "&")
	}
	for _, e := range k.elements {
		if !e.Value.Is(ir.Atomic) || len(e.Written) != 1 {
			continue
		}
		bin := e.Written[0].Find(func(v *ir.Value) bool {
			from := v.Arg(0)
			if from.Is(ir.Call) && len(from.Args) == 1 { // floor
				from = from.Arg(0)
			}
			return v.Is(ir.Convert) && v.Type.Number().IsInteger() && isCoordinate(from)
		})
		if bin == nil || k.Reaches(bin, sym.IsArithmetic, isTest) != nil || bin.Find(isTest) != nil {
			continue
		}
		isSource := func(v *ir.Value) bool {
			return v.Is(ir.Load) && bin.Find(func(part *ir.Value) bool { return part == v }) != nil
		}
		if !slices.ContainsFunc(sym.Conditions(e.Value.Guard), func(c sym.Condition) bool { return c.Test.Find(isSource) != nil }) {
			k.pass.Report(e.Value, "unclamped-bin", e.Object.Name(), fmt.Sprintf("the bin of %s comes from a real number, "+
				"and nothing keeps it within the array: look up whether a value can lie at or beyond the ends",
				rule.Code(e.Value.Node))).Related(bin.Node, "it is worked out here").Doubt("A value can lie outside the bins.")
		}
	}
}

// checkLists finds an array of fixed size that a loop appends to as often as the data say, with no test of its count.
func (k *kernel) checkLists() {
	for store := range k.region.All(ir.Store) {
		place := store.Arg(0)
		count := place.Arg(1).Unconverted()
		if !place.Is(ir.Index) || len(place.Args) != 2 || count == nil || count.Loop == nil || count.Loop != store.Block.Loop ||
			count.Loop.Cond == nil || !k.Dependence(count.Loop.Cond).Loaded {
			continue
		}
		array := k.At(place).Object.Variable()
		if _, steady := k.Step(count); steady || array == nil || array.Storage != ir.Local || len(array.Dims) != 1 || !k.IsFixed(array.Dims[0]) {
			continue
		}
		isCapacity := func(v *ir.Value) bool {
			return v.Is(ir.Binary) && v.Text != "*" && v.Text != "+" && slices.ContainsFunc(v.Args, func(side *ir.Value) bool {
				return k.IsFixed(side) && (!side.Known || side.Int > 1)
			})
		}
		if k.Reaches(count, sym.IsArithmetic, isCapacity) == nil && count.Loop.Cond.Find(isCapacity) == nil {
			k.pass.Report(store, "unbounded-list", array.Name, fmt.Sprintf("`%s` has room for %s, and the data decide how far "+
				"%s goes: look up whether there can be more", array.Name, rule.Quote(array.Dims[0]), rule.Code(place.Node))).
				Related(array.Symbol.Var, "it is declared here").Doubt("The data can hold more than the array.")
		}
	}
}
