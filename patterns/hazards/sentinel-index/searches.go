package sentinelindex

import (
	"fmt"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/sym"
)

// checkSearches finds the result of a search that starts at -1 for "none", and goes into an address untested.
func checkSearches(p *rule.Pass, f *rule.Function, kernel *ir.Region) {
	for phi := range kernel.All(ir.Phi) {
		if start, known := phi.Arg(0).Constant(); phi.Loop == nil || !known || start != -1 || !mayKeep(phi.Arg(1), phi, 0) {
			continue
		}
		holdsIt := func(v *ir.Value) bool { return v.Is(ir.Phi, ir.Select, ir.Convert) }
		after := func(v *ir.Value) bool { return !phi.Loop.Contains(v) }
		leadsOn := func(v *ir.Value) bool {
			return holdsIt(v) || v.Is(ir.Binary) && (v.Text == "*" || v.Text == "+" && !v.Arg(1).Known)
		}
		use := f.Reaches(phi, leadsOn, func(v *ir.Value) bool { return v.Is(ir.Index) && after(v) })
		isTest := func(v *ir.Value) bool { return sym.IsComparison(v) || v.Is(ir.Binary) && v.Text == "max" }
		if use == nil || f.Reaches(phi, holdsIt, isTest) != nil || isUnderResult(use, phi.Loop) {
			continue
		}
		p.Report(use, "untested-result", phi.Name, fmt.Sprintf("`%s` stays -1 when the loop at line %d picks nothing, and "+
			"goes into %s untested: look up whether it always finds one, also among NaNs", phi.Name, phi.Loop.Node.Line(),
			rule.Code(use.Node))).Related(phi.Arg(0).Node, "it starts as -1").Doubt("The search can find nothing.")
	}
}

// mayKeep reports whether some way through a pass leaves a loop's variable as it is.
func mayKeep(next, phi *ir.Value, depth int) bool {
	const maxBranches = 4
	next = next.Unconverted()
	return next == phi || depth < maxBranches && next.Is(ir.Phi, ir.Select) &&
		slices.ContainsFunc(sym.Choices(next), func(v *ir.Value) bool { return mayKeep(v, phi, depth+1) })
}

// isUnderResult reports whether a use stands under a flag that is set where a loop picks something.
func isUnderResult(use *ir.Value, loop *ir.Loop) bool {
	return slices.ContainsFunc(sym.Conditions(use.Guard), func(c sym.Condition) bool {
		return c.Holds && c.Test.Find(func(v *ir.Value) bool { return v.Loop == loop }) != nil
	})
}
