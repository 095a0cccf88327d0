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
