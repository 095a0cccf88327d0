package wrongdevice

import (
	"fmt"
	"slices"
	"strings"

	"kb/patterns/internal/flow"
	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/repair"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/syntax"
)

// checkOrder finds a use of the device that the function's own first selection does not cover.
func checkOrder(p *rule.Pass, fn *function) {
	first := fn.selections[0]
	if first.Entry().Is(model.Scoped) && first.Node.Is(syntax.Call) && first.Node.Parent.Is(syntax.Block, syntax.File) {
		p.Report(first, "temporary-guard", first.Call.Name,
			rule.Code(first.Node)+" is a temporary that restores the device at once: give the guard a name")
	}
	// What a helper with work of its own selects may be for that work only.
	if fn.covered || slices.ContainsFunc(fn.uses, func(use *ir.Value) bool { return use.Site() == first.Site() }) {
		return
	}
	for _, use := range fn.uses {
		report := func(kind, fault string) *rule.Report {
			return p.ReportAt(use.Site(), kind, "", fmt.Sprintf("%s %s at line %d", callee(use), fault, first.Site().Line())).
				Related(first.Site(), "the device is selected here").
				Offer(func() *repair.Patch { return selectLike(first.Site(), use.Site()) })
		}
		apart := use.Guard.Common(first.Guard)
		switch isStream := use.Entry().Is(model.CurrentQueue); {
		case isStream && first.Entry().Is(model.BindsQueue): // the stream that is left is asked for on purpose
		case isStream && len(use.Call.Args) == 0 && flow.Dominates(use, first) && first.Block.Loop == nil:
			r := report("selected-late", "may give another GPU's stream, since it comes before the device is selected")
			if first.Entry().Guessed {
				r.Assume(callee(first) + " selects a device.")
			}
		case isStream || len(fn.selections) > 1 || first.Block.Loop != nil:
		case flow.Dominates(use, first):
			report("selected-late", "uses whichever GPU is current: the device is selected only later,").
				Assume(noCaller).UnlessCallers(rule.SelectDevice)
		case areOpposite(use.Guard, first.Guard, apart) && !testsNumber(fn, first, apart):
			report("other-branch", "uses whichever GPU is current: the device is selected only in the other branch,").
				Assume(noCaller).UnlessCallers(rule.SelectDevice)
		}
	}
}

// checkRestored finds a way out between a change of the device and the call that puts the caller's back.
func checkRestored(p *rule.Pass, fn *function) {
	first, last := fn.selections[0], fn.selections[len(fn.selections)-1]
	saved := last.Arg(0).Unconverted()
	if first == last || saved == nil || saved.Call == nil || saved.ID > first.ID || !saved.Is(ir.Unknown) || !saved.Call.Entry.Is(model.TellsDevice) {
		return
	}
	for _, exit := range fn.Values[first.ID:last.ID] {
		restores := func(v *ir.Value) bool {
			return v != first && v.ID < exit.ID && exit.Guard.Common(v.Guard) == v.Guard && fn.Same(v.Arg(0), saved)
		}
		if exit.Is(ir.Return) && exit.Guard != nil && exit.Guard.Cond.Find(func(v *ir.Value) bool { return v == first }) == nil &&
			!fn.Queue.Excludes(first.Guard, exit.Guard) && !slices.ContainsFunc(fn.selections, restores) {
			p.Report(exit, "not-restored", "", fmt.Sprintf("this exit leaves the caller on the device that line %d selects, "+
				"as it skips line %d", first.Site().Line(), last.Site().Line())).Related(last.Site(), "puts the caller's device back").
				Doubt("The program goes on after this return.")
		}
	}
}

// testsNumber reports whether a selection is left out for some numbers of the device, which then mean "any".
func testsNumber(fn *function, selection *ir.Value, common *ir.Guard) bool {
	for g := range selection.Guard.Since(common) {
		isNumber := func(v *ir.Value) bool { return len(selection.Args) > 0 && !v.Known && fn.Same(v, selection.Arg(0)) }
		if g.Cond.Find(isNumber) != nil {
			return true
		}
	}
	return false
}

// areOpposite reports whether two guards part at a test that the program makes, and not the build.
func areOpposite(a, b, common *ir.Guard) bool {
	for a.Len() > common.Len()+1 {
		a = a.Parent
	}
	for b.Len() > common.Len()+1 {
		b = b.Parent
	}
	isBuild := func(v *ir.Value) bool { return strings.HasPrefix(v.Text, ir.BuildCondition) }
	return a != common && b != common && a.Cond == b.Cond && a.Holds != b.Holds && a.Cond.Find(isBuild) == nil
}

// checkNamedDevices finds a device that the code means, but that is not the one which the work goes to.
func checkNamedDevices(p *rule.Pass, fn *function) {
	for v := range fn.All(ir.Call) {
		if number, known := v.Call.Arg("device").Constant(); v.Entry().Is(model.AsksDevice) && known && number == 0 {
			if given := parameterOf(p, fn.Declared, model.Tensor, model.Queue); given != nil {
				p.Report(v, "fixed-device", v.Call.Name, callee(v)+" asks about device 0, which need not be that of `"+
					given.Name+"`").Related(given.Var, "this may belong to any GPU").Assume("A machine's GPUs may differ.")
			}
		}
	}
	for _, use := range fn.uses {
		if !fn.covered && skipsSelection(p, fn, use) {
			p.ReportAt(use.Site(), "loop-selects-none", "", "this loop over the devices selects none, so "+callee(use)+
				" uses the same one in every round").Related(use.Block.Loop.Node, "the loop over the devices").
				Assume("Each round is meant for another GPU.")
		}
	}
	checkScratch(p, fn)
}

// checkScratch finds a tensor made with device="cuda" in a function that works on a tensor which it is given.
func checkScratch(p *rule.Pass, fn *function) {
	for _, call := range fn.Calls {
		on := call.Argument("device")
		if !on.Value.Is(ir.Const) || !p.Lookup(on.Value.Text).Is(model.OnCurrentDevice) || fn.covered ||
			slices.ContainsFunc(fn.selections, func(v *ir.Value) bool { return v.ID < on.Value.ID }) {
			continue
		}
		for _, launch := range fn.uses {
			if given := givenTensor(fn, launch); given != nil && launch.Find(func(v *ir.Value) bool { return v == call.Result }) != nil {
				p.ReportAt(on.Node, "fixed-device", given.Name, fmt.Sprintf("%s need not be the GPU that holds `%s`: pass "+
					"`device=%[2]s.device`", rule.Code(on.Node), given.Name)).Related(launch.Node, "this kernel gets both").
					Assume(noCaller).UnlessCallers(rule.SelectDevice)
			}
		}
	}
}

// givenTensor returns a parameter that a launch gets as a tensor, or nil.
func givenTensor(fn *function, launch *ir.Value) *ir.Variable {
	for i, arg := range launch.Args {
		for arg.Is(ir.Call, ir.View) && arg.Call.Self != nil && !arg.Entry().Is(model.Describes) {
			arg = arg.Call.Self
		}
		isDescribed := func(use *ir.Value) bool { return use.Is(ir.Field) || use.Entry().Is(model.Describes) }
		if arg.Is(ir.Var) && arg.Variable.Storage == ir.Param && (i == 0 || slices.ContainsFunc(fn.Uses(arg), isDescribed)) {
			return arg.Variable
		}
	}
	return nil
}

// skipsSelection reports whether a use depends on the counter of a loop that selects no device, though the counter is
// named like a device's number, or runs up to the number of devices, or as far as that of a loop that selects one.
func skipsSelection(p *rule.Pass, fn *function, use *ir.Value) bool {
	counter := func(v *ir.Value) *ir.Value {
		if loop := v.Block.Loop; loop != nil && loop.Cond.Is(ir.Binary) {
			return v.Find(func(part *ir.Value) bool { return part.Is(ir.Phi) && part == loop.Cond.Arg(0).Unconverted() })
		}
		return nil
	}
	if counter(use) == nil {
		return false
	}
	end := use.Block.Loop.Cond.Arg(1)
	isDevice := p.Suggests(counter(use).Name, model.DeviceNumber) == model.Strong ||
		end.Find(func(v *ir.Value) bool { return v.Entry().Is(model.CountsDevices) }) != nil
	for _, selection := range fn.selections {
		other := selection.Block.Loop
		if use.Block.Loop.Contains(selection) || other != nil && other.Contains(use) {
			return false
		}
		isDevice = isDevice || counter(selection) != nil && fn.Poly(other.Cond.Arg(1)).Equal(fn.Poly(end))
	}
	return isDevice
}
