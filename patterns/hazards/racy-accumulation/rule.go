// Package racyaccumulation finds sums, counts and extrema that several threads update without an atomic or a reduction.
package racyaccumulation

import (
	"fmt"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/race"
	"kb/patterns/internal/repair"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/sym"
	"kb/patterns/internal/syntax"
)

func init() { rule.Register("racy-accumulation", rule.EachFunction(check)) }

func check(p *rule.Pass, f *rule.Function) {
	for _, r := range f.Races.Of(race.Accumulation) {
		report := p.ReportRace(r, r.Second, describe(r)).
			Offer(func() *repair.Patch { return mend(f, r) })
		if r.Kind == race.NoReduction {
			report.Related(loopOf(r), "add the reduction here")
		} else if r.Axis != nil && r.Axis.Region.Parent != nil {
			report.Related(r.Axis.Region.Node, "the threads are spread here")
		}
	}
	for kernel := range f.Kernels() {
		for _, v := range kernel.Values {
			switch {
			case v.Is(ir.Atomic) && v.Effect.How == model.Reduction:
				checkOperator(p, v)
			case v.Is(ir.Atomic):
				checkPolicy(p, kernel, v)
			case v.Is(ir.Binary):
				checkPrivateSum(p, v)
			case v.Is(ir.Store) && v.Arg(0).Is(ir.Var):
				checkLostValue(p, f, v)
			}
		}
	}
}

func loopOf(r *race.Race) *syntax.Node {
	if r.Axis != nil {
		return r.Axis.Region.Node
	}
	return r.Second.Instr.Region().Outermost().Node
}

func describe(r *race.Race) string {
	target := rule.Code(r.Second.Node)
	why := "every thread runs this statement"
	switch {
	case r.Kind == race.LateTicket:
		return fmt.Sprintf("other threads may change %s again between the atomic at line %d and this read, so "+
			"two get the same slot: use the value that the atomic returns", target, r.First.Node.Line())
	case r.Kind == race.LastWriter:
		return fmt.Sprintf("several threads store different values to %s, and any one of them may stay", target)
	case r.Kind == race.NoReduction && r.Second.Instr.Is(ir.Atomic):
		return fmt.Sprintf("only an inner loop reduces %s, so the gangs or teams around it lose each other's parts",
			target)
	case r.Kind == race.NoReduction:
		return fmt.Sprintf("every pass of the parallel loop at line %d updates %s, but no `reduction` clause names it",
			loopOf(r).Line(), target)
	case r.Kind == race.Scattered && len(r.Doubted) > 0:
		why = "its subscript comes from data; look up whether two threads can get the same one"
	case r.Kind == race.Scattered:
		why = "its subscript comes from data"
	case r.First != r.Second:
		why = fmt.Sprintf("another thread updates it as %s", rule.Code(r.First.Node))
	case len(r.Doubted) > 0:
		why += "; look up whether each has its own"
	case r.Axis != nil:
		why = fmt.Sprintf("it is the same place for several `%s`", r.Axis.Name)
	}
	return fmt.Sprintf("several threads update %s at once and lose each other's contributions: %s", target, why)
}

var combines = map[string]string{"+": "+", "-": "+", "*": "*", "min": "min", "max": "max"}

// checkOperator finds a sum that is reduced as an extremum, and the like.
func checkOperator(p *rule.Pass, reduction *ir.Value) {
	update := reduction.Effect.Value.Unconverted()
	declared, used := combines[reduction.Text], combines[update.Text]
	if !update.Is(ir.Binary) || declared == "" || used == "" || declared == used || ownCopy(update) == nil {
		return
	}
	name := ownCopy(update).Name
	p.Report(update, "wrong-operator", name,
		fmt.Sprintf("the clause at line %d combines the threads' copies of `%s` with "+
			"`%s`, which is not what this update does", reduction.Node.Line(), name, reduction.Text)).
		Related(reduction.Node, "the clause")
}

// checkPolicy finds a reducer or an atomic with a policy for the CPU, in a launch with one for the device.
func checkPolicy(p *rule.Pass, kernel *ir.Region, update *ir.Value) {
	if kernel.Launch == nil || kernel.Launch.Call == nil || len(kernel.Launch.Call.Templates) == 0 ||
		!kernel.Launch.Call.Templates[0].API().Known() {
		return
	}
	types := []*sema.Type{update.Arg(0).Type}
	if update.Call != nil {
		types = append(types, update.Call.Templates...)
	}
	for _, t := range types {
		if policy := t.Find(func(e *model.Entry) bool { return e.Is(model.HostCombiner) }); policy != nil {
			p.Report(update, "host-policy", sym.NameOf(update.Arg(0)), fmt.Sprintf("`%s` combines only the host's updates, but "+
				"%s runs on the device: use the policy that goes with the launch's", policy.Name, rule.Code(update.Node))).
				Related(kernel.Launch.Node, "the launch").Assume("The launch's threads update the same value.")
			return
		}
	}
}

// ownCopy returns the operand that is a clause's copy of the variable that gets the result, before any assignment.
func ownCopy(update *ir.Value) *ir.Value {
	for _, arg := range update.Args {
		if arg = arg.Unconverted(); arg.Is(ir.Var) && arg.Name == update.Name && arg.Node.Parent.Is(syntax.Clause) {
			return arg
		}
	}
	return nil
}

// checkPrivateSum finds a sum over the passes of a loop into a variable that is private to each.
func checkPrivateSum(p *rule.Pass, update *ir.Value) {
	if own := ownCopy(update); own != nil && own.Node.Parent.Text == "private" && combines[update.Text] != "" {
		for call := range update.Region().Outermost().All(ir.Call) {
			if slices.Contains(call.Args, own) {
				return // the callee may set it
			}
		}
		p.Report(update, "private-sum", own.Name,
			fmt.Sprintf("each thread adds to its own copy of `%s`, which ends with "+
				"the loop at line %d: name it in a `reduction` clause instead", own.Name, own.Node.Line())).
			Assume("The code after the loop needs the sum.").Related(own.Node, "add the reduction here").
			Offer(func() *repair.Patch {
				return repair.Reduction(p.File, own.Node.Enclosing(syntax.Directive), update.Node)
			})
	}
}

// checkLostValue finds a flag or sum that some threads leave in their own copy of a variable from outside their loop.
func checkLostValue(p *rule.Pass, f *rule.Function, store *ir.Value) {
	loop, variable := store.Region(), store.Arg(0).Variable
	isFlag := loop.Sharing[variable] == ir.ImplicitlyPrivate && variable.Region == nil && len(loop.Axes) > 0 &&
		store.Arg(1).Unconverted().Is(ir.Const) && f.Control(store.Guard, loop.Guard).Variation > sym.Uniform
	isSum := loop.Kind == ir.Worksharing && loop.Node.Is(syntax.Lambda) && store.Text == "+" &&
		variable.Region == loop.Parent && variable.Storage == ir.Local && variable.Space == "" &&
		(variable.Symbol == nil || !variable.Symbol.Reference) // a part of the launch's own reduction
	if !isFlag && !isSum {
		return
	}
	for v := range loop.Outermost().All(ir.Load, ir.Collective) {
		if isFlag && v.Arg(0) == store.Arg(0) ||
			isSum && v.Is(ir.Collective) && v.ID > store.ID && len(v.Call.Args) < 3 {
			return // a work variable, or parts that the team combines afterwards
		}
	}
	if isFlag {
		p.Report(store, "lost-flag", variable.Name,
			fmt.Sprintf("some passes of the parallel loop at line %d set `%s`, but "+
				"no `reduction` clause names it, so the code after the loop may not see it", loop.Node.Line(),
				variable.Name)).
			Assume("The code after the loop reads it.").Related(loop.Node, "add the reduction here").
			Offer(func() *repair.Patch { return repair.Reduction(p.File, loop.Node, store.Node) })
	} else {
		r := p.Report(store, "private-sum", variable.Name,
			fmt.Sprintf("%s adds to each thread's own copy of `%s`, so no thread "+
				"gets the team's total: use the partial result of a `parallel_reduce`", rule.Code(store.Node),
				variable.Name))
		if needsAll := "The code after the loop needs the sum of all threads."; isKept(store) {
			r.Assume(needsAll)
		} else {
			r.Doubt(needsAll)
		}
	}
}

// isKept reports whether the code after a loop stores what the loop left in a variable. A part that is returned, or
// handed to a call, is mostly combined there.
func isKept(update *ir.Value) bool {
	loop, name := update.Region(), update.Arg(0).Variable.Name
	isLeft := func(v *ir.Value) bool { return v.Is(ir.Unknown) && v.Name == name && v.Node == loop.Node }
	if len(loop.Node.Params()) > 1 { // its own part was meant
		return true
	}
	for store := range loop.Outermost().All(ir.Store) {
		if store.ID > update.ID && !store.Arg(0).Is(ir.Var) && store.Text == "" && store.Arg(1).Find(isLeft) != nil {
			return true
		}
	}
	return false
}
