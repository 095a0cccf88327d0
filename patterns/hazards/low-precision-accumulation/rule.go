// Package lowprecisionaccumulation finds sums and statistics that are held in 16 bits.
package lowprecisionaccumulation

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
	"kb/patterns/internal/syntax"
)

func init() { rule.Register("low-precision-accumulation", rule.EachFunction(check)) }

func check(p *rule.Pass, f *rule.Function) {
	for v := range f.All(ir.Phi, ir.Store, ir.Atomic, ir.Call, ir.Binary) {
		switch {
		case v.Is(ir.Phi):
			checkRunningSum(p, f, v)
		case v.Is(ir.Call) && v.Entry().Is(model.AddsInPlace) && v.Block.Loop != nil:
			target := cmp.Or(v.Call.Arg("out"), v.Call.Self)
			if held := f.Precision(target); held.Cause.Is(ir.Alloc) && !v.Block.Loop.Contains(target) {
				report(p, v, "running-sum", rounded(sym.NameOf(target)), held)
			}
		case !v.OnDevice():
		case v.Is(ir.Store, ir.Atomic):
			checkMemory(p, f, v)
		case f.ReductionOf(v).Kind == model.Sums:
			checkReduction(p, f, v)
		}
	}
}

// checkReduction asks for a sign that a tensor may be short: a conversion to or from its type, or that it is normalised.
func checkReduction(p *rule.Pass, f *rule.Function, v *ir.Value) {
	held := f.Precision(f.ReductionOf(v).Operand)
	hasWideMode := func(part *ir.Value) bool { // the caller picks the precision
		return part.Is(ir.Phi) && part.Loop == nil && f.Precision(part).IsLow() &&
			slices.ContainsFunc(part.Args, func(x *ir.Value) bool { return f.Precision(x).Holding == sym.Full })
	}
	if !held.IsLow() || v.Call.Arg("dtype") != nil ||
		!held.Cause.Is(ir.Convert) && f.ReductionOf(v).Operand.Find(hasWideMode) != nil {
		return
	}
	isRoot := func(use *ir.Value) bool { return use.Entry().Is(model.Root, model.Inverts) }
	isNarrowed := held.Cause.Is(ir.Convert) && f.Precision(held.Cause.Arg(0)).Holding == sym.Full
	if held.Holding == sym.Short || isNarrowed || f.IsWidened(held.Tensor) || f.Reaches(v, sym.IsArithmetic, isRoot) != nil {
		report(p, v, "reduction", "this sum is taken", held)
	}
}

func checkRunningSum(p *rule.Pass, f *rule.Function, phi *ir.Value) {
	if phi.Loop == nil || !phi.OnDevice() && !p.Python() {
		return
	}
	held := f.Precision(phi)
	isOwn := held.Cause.Is(ir.Call, ir.Alloc, ir.Convert) && held.Cause.OnDevice() == phi.OnDevice() // and no pointer
	if !held.IsLow() || p.Python() && !isOwn || f.IsUnrolled(phi.Loop) {
		return
	}
	if step := sym.Addition(phi.Arg(1), func(v *ir.Value) bool { return v == phi }); step != nil && f.ReductionOf(step).Kind == "" {
		if held.Cause == phi {
			held.Cause = phi.Arg(0)
		}
		report(p, step, "running-sum", rounded(phi.Name), held)
	}
}

func checkMemory(p *rule.Pass, f *rule.Function, v *ir.Value) {
	place, loop := v.Arg(0), v.Block.Loop
	if !place.Is(ir.Index) {
		return
	}
	held := f.ElementPrecision(place)
	if !held.IsLow() || p.Python() && held.Cause == nil && !f.IsWidened(held.Tensor) {
		return
	}
	held.Cause = cmp.Or(held.Cause, v)
	name := cmp.Or(f.TableOf(v), sym.NameOf(place))
	isEarlier := func(load *ir.Value) bool { return load.Is(ir.Load) && f.Same(load.Arg(0), place) }
	switch {
	case v.Is(ir.Atomic) && v.Text == "+" && f.Precision(v.Arg(1).Unconverted()).Holding == sym.Full,
		v.Is(ir.Store) && loop != nil && !f.IsUnrolled(loop) && sym.Invariant(place, loop) && sym.Addition(v.Arg(1), isEarlier) != nil:
		report(p, v, "running-sum", rounded(name), held)
	case v.Is(ir.Store) && p.Python() && sym.Addition(v.Arg(1), isEarlier) != nil && storesWideBefore(f, v):
		report(p, v, "read-back", fmt.Sprintf("this corrects a result that was already rounded into `%s`,", name), held)
	case v.Is(ir.Store) && p.Python() && isStatistic(f, v.Arg(1)):
		report(p, v, "statistic", fmt.Sprintf("this statistic of a whole row is saved in `%s`, and so", name), held)
	}
}

func rounded(name string) string {
	return fmt.Sprintf("`%s` is rounded at each addition, since it is held", name)
}

// storesWideBefore reports whether the kernel has put a number of single precision in the tensor that a store goes to.
func storesWideBefore(f *rule.Function, store *ir.Value) bool {
	return slices.ContainsFunc(f.Elements(store.Region()), func(e mem.Element) bool {
		return e.Value.Is(ir.Store) && e.Value.ID < store.ID && e.Object == f.At(store.Arg(0)).Object &&
			f.Precision(e.Value.Arg(1).Unconverted()).Holding == sym.Full
	})
}

// isStatistic reports whether a value is the root or logarithm of a sum, or the inverse of one.
func isStatistic(f *rule.Function, v *ir.Value) bool {
	if v = v.Unconverted(); v.Is(ir.Binary) && (v.Text == "+" || v.Text == "/" && f.IsFixed(v.Arg(0))) {
		v = v.Arg(1).Unconverted()
	}
	isSum := func(part *ir.Value) bool { return f.ReductionOf(part).Kind == model.Sums }
	return sym.Operand(v, model.Root, model.Inverts, model.Logarithm).Find(isSum) != nil
}

func report(p *rule.Pass, at *ir.Value, kind, what string, held sym.Precision) {
	if !held.IsLow() {
		return
	}
	held.Cause = cmp.Or(held.Cause, at)
	where := "in 16 bits"
	if held.Holding == sym.AsStored {
		where = fmt.Sprintf("in the type of %s, which may have 16 bits", rule.Quote(held.Tensor))
	}
	r := p.Report(at, kind, "", fmt.Sprintf("%s %s: keep it in single precision, and convert once at the end", what, where))
	r.Related(held.Cause.Node, "the type is chosen").Assume("The rounding is not meant to match a reference.").
		Offer(func() *repair.Patch { return inSinglePrecision(p, at, held.Cause) })
	if t := at.Type; kind == "running-sum" &&
		(p.Shader() && (t == nil || t.Number().Lanes > 0 || t.Alias != "") || isBuildOption(p, held.Cause.Node)) {
		r.Doubt("The build does not choose a short accumulator for speed.")
	}
	if kind == "running-sum" && (!at.OnDevice() || at.Is(ir.Atomic)) {
		r.Doubt("Many terms are added up.")
	}
	if kind == "reduction" && !p.Python() && at.Region().Outermost().Kind == ir.DeviceFunction {
		r.Doubt("A caller uses this helper for a long sum.")
	}
	if held.Holding == sym.AsStored {
		r.Doubt(fmt.Sprintf("%s can be float16 or bfloat16.", rule.Quote(held.Tensor)))
	}
}

// isBuildOption reports whether an #if inside its function selects a node.
func isBuildOption(p *rule.Pass, n *syntax.Node) bool {
	fn := n.Enclosing(syntax.Func)
	return fn != nil && slices.ContainsFunc(p.Tree.BranchesAt(n.Start), func(b syntax.Branch) bool { return b.Start > fn.Start })
}
