// Package uninitializeddevicememory finds memory and variables that are read or added to before they hold a value.
package uninitializeddevicememory

import (
	"cmp"
	"fmt"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/mem"
	"kb/patterns/internal/model"
	"kb/patterns/internal/queue"
	"kb/patterns/internal/repair"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/syntax"
)

func init() { rule.Register("uninitialized-device-memory", rule.EachFunction(check)) }

func check(p *rule.Pass, f *rule.Function) {
	for instr, state := range f.Queue.Each {
		for unset, store := range f.Queue.PartlyWritten(state, instr) {
			if !unset.Cause.Is(ir.Map) {
				report(p, store, unset, "partly-written", "the kernel writes it only where the data says so; look up "+
					"whether the other elements are read").Doubt("The elements that the kernel skips are read later.")
			}
		}
		if instr.Is(ir.Return) && !instr.OnDevice() {
			checkReturn(p, f, instr, state)
		}
		for _, t := range f.Queue.Contacts(instr) {
			// What the host could have copied in is a missing transfer.
			if fact, found := f.Queue.UnsetAt(state, t); found && !f.Queue.HostHolds(fact) {
				checkContact(p, f, t, fact)
			}
		}
	}
	checkScalars(p, f)
	checkTiles(p, f)
}

func checkContact(p *rule.Pass, f *rule.Function, t queue.Contact, unset queue.Fact) {
	switch at := t.At; {
	case p.Python() && at.Is(ir.Load) && !at.OnDevice() && !at.Node.Parent.Is(syntax.Binary): // a slice is only a view
	case unset.Cause.Is(ir.Declare) && isRawStorage(f, unset.Cause.Variable):
	case t.Reads && (t.Device || !unset.Cause.Is(ir.Map)):
		r := report(p, at, unset, "read-unset",
			fmt.Sprintf("line %d reads or adds to it before anything is written", at.Node.Line())).
			Offer(func() *repair.Patch { return zeroed(f, t, unset.Cause) })
		if !unset.Must || at.Is(ir.Copy) {
			r.AtMost(rule.Medium)
		}
	case t.Opaque && at.Entry().Is(model.AddsTo) && f.ObjectOf(at.Arg(0)) == t.Object:
		report(p, at, unset, "read-unset", fmt.Sprintf("`%s` adds to it", queue.Callee(at.Call)))
	case t.Opaque && at.Is(ir.Launch) && !at.Entry().Known() && len(at.Call.Callees) == 0:
		if name := queue.Callee(at.Call); p.Suggests(name, model.TallyName) != model.NoHint {
			report(p, at, unset, "tally-unset", fmt.Sprintf("`%s` is named like a kernel that adds to it; "+
				"look up whether it does", name)).Doubt(fmt.Sprintf("`%s` adds to it, as its name suggests.", name))
		}
	}
}

// checkReturn finds a result that an early way out hands back unset, where the rest of the function fills it. A test of
// the result's own size leaves nothing to fill.
func checkReturn(p *rule.Pass, f *rule.Function, exit *ir.Value, s queue.State) {
	if exit.Guard == nil || !exit.Guard.Node.Is(syntax.If) || !exit.Guard.Node.Contains(exit.Node) {
		return
	}
	for _, unset := range s.Standing(nil, queue.Unset) {
		alloc := unset.Cause
		fills := func(t queue.Contact) bool { return t.At.ID > exit.ID && (t.Writes || t.Opaque) }
		if !alloc.Is(ir.Alloc) || alloc.Effect.How != model.Container || !slices.ContainsFunc(f.Queue.ContactsOf(unset.Object), fills) ||
			!slices.ContainsFunc(exit.Args, func(v *ir.Value) bool { return f.Queue.MayHold(v, alloc) }) ||
			mayBeEmpty(f, alloc, exit.Guard.Cond) {
			continue
		}
		report(p, exit, unset, "returned-unset", "this exit returns it so; look up whether it is always empty here").
			At(exit.Node).Related(alloc.Node, "allocated here").Doubt("It has elements on this path.")
	}
}

// mayBeEmpty reports whether a test is about the size of an allocation, or about a value that gives its shape.
func mayBeEmpty(f *rule.Function, alloc, test *ir.Value) bool {
	var shape *ir.Value
	if len(alloc.Call.Args) > 0 {
		shape = alloc.Call.Args[0].Value
	}
	return test.Find(func(v *ir.Value) bool {
		isSize := v.Is(ir.Var) || v.Name != "" && !v.Known
		return v == alloc || queue.IsUnknown(v) || isSize && (shape.Find(func(part *ir.Value) bool { return f.Same(part, v) }) != nil ||
			slices.ContainsFunc(alloc.Call.Args, func(arg ir.Argument) bool { return arg.Keyword == "" && f.Same(arg.Value, v) }))
	}) != nil
}

// isRawStorage reports whether an array is there to be seen as other types, or as an address for assembly. The writes
// to it are then seldom all in sight.
func isRawStorage(f *rule.Function, array *ir.Variable) bool {
	isDynamic := array.Symbol.Has("extern")
	isOffset := func(v *ir.Value) bool { return v.Is(ir.Index, ir.Address, ir.Binary) }
	isNumber := func(v *ir.Value) bool {
		return v.Is(ir.Convert) && mem.IsPointer(v.Arg(0)) && v.Type.Number().IsInteger()
	}
	isRetyped := func(use *ir.Value) bool {
		isLayout := isDynamic && use.Type.Element().Number().Kind == "" && use.Type != nil && !use.Type.Generic
		return use.Is(ir.Convert) && use.Text != "" && (!use.Type.IsPointer() || isLayout)
	}
	return isDynamic && array.Place.Type.Bytes() == 1 || array.Place.Rank > 0 &&
		(slices.ContainsFunc(f.Uses(array.Place), isRetyped) || f.Reaches(array.Place, isOffset, isNumber) != nil)
}

func report(p *rule.Pass, use *ir.Value, unset queue.Fact, kind, what string) *rule.Report {
	name, made := cmp.Or(unset.Object.Name(), "the memory"), unset.Cause
	r := p.Report(use, kind, name, fmt.Sprintf("`%s` holds garbage from line %d, and %s", name, made.Node.Line(), what))
	r.At(made.Node).Assume(made.Guess).Related(use.Node, "uses what is there")
	if made.Is(ir.Alloc) && made.Guess != "" && made.Effect.Space == "" {
		r.Doubt(fmt.Sprintf("`%s` does not clear what it allocates.", queue.Callee(made.Call)))
	}
	if kernel := use.Region().Outermost(); kernel != nil && kernel.Launch != nil && !made.OnDevice() {
		r.Related(kernel.Launch.Node, "the launch")
	}
	return r
}

// checkScalars finds variables that device code computes with, or reduces into, while they hold nothing.
func checkScalars(p *rule.Pass, f *rule.Function) {
	// A variable stands for itself until it is assigned. One that lies in memory may be assigned in other ways.
	inMemory := map[*ir.Value]bool{}
	for v := range f.All(ir.Address, ir.Index, ir.Field, ir.Store, ir.Unknown) {
		inMemory[v.Arg(0)] = true
		if v.Is(ir.Index) && v.Node.Is(syntax.Call) && !p.Fortran() && !v.Arg(0).Type.API().Is(model.Subscripted) {
			for _, arg := range v.Args { // a functor may take it by reference
				inMemory[arg.Unconverted()] = true
			}
		}
	}
	for _, call := range f.Calls {
		for _, arg := range call.Args {
			inMemory[arg.Value] = inMemory[arg.Value] || call.Entry.Returns.Operator == ""
		}
	}
	isUnset := func(v *ir.Value) bool {
		if !v.Is(ir.Var) || v.Variable.Storage != ir.Local || v.Rank > 0 || v.Variable.Space != "" || inMemory[v] {
			return false
		}
		return v.Type.Number().Kind != "" && v.Type.Number().Lanes == 0 && !v.Node.Has(syntax.Reference)
	}
	for use := range f.All(ir.Binary, ir.Store, ir.Index, ir.Atomic) {
		if e := use.Effect; e != nil && e.How == model.Reduction && isUnset(e.From) && !e.From.OnDevice() {
			p.Report(use, "reduction-unset", e.From.Name,
				fmt.Sprintf("the reduction adds to what `%s` held before, and it has no value", e.From.Name))
		}
		for _, v := range use.Args {
			if v = v.Unconverted(); v.Is(ir.Phi) && v.Loop != nil && use.Guard.Len() <= v.Loop.Guard.Len()+1 {
				v = v.Arg(0) // in the first pass
			}
			if !isUnset(v) || !v.OnDevice() || use.Is(ir.Atomic) {
				continue
			}
			// A reduction starts its parts with a neutral value, and a Fortran data statement sets a variable unseen.
			isPrivate := v.Node.Parent.Is(syntax.Clause) && v.Node.Parent.Text == "private"
			if isPrivate || v.Node.Is(syntax.Var) && !p.Fortran() {
				p.Report(use, "variable-unset", v.Name, fmt.Sprintf("each thread has its own `%s`, which has no value yet here",
					v.Name)).Related(v.Node, "gives it none").
					Offer(func() *repair.Patch { return startedAtZero(use, v) })
			}
		}
	}
}
