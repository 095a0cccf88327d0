// Package wrongdevice finds work that goes to whichever GPU happens to be current.
package wrongdevice

import (
	"cmp"
	"fmt"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/queue"
	"kb/patterns/internal/repair"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/syntax"
)

func init() { rule.Register("wrong-device", run) }

const noCaller = "No caller outside this code selects the device."

// function is what one function, with the callees that were inlined, does with the current device.
type function struct {
	*rule.Function
	// selections make a device current, and uses depend on which one is.
	selections, uses []*ir.Value
	// guessed is the first macro out of sight that is named like a launch, or nil.
	guessed *ir.Value
	// covered is set where a decorator, a callee that was not inlined or a caller selects a device.
	covered bool
}

func run(p *rule.Pass) {
	all := survey(p)
	var selecting, omitting []*function
	for _, fn := range all {
		checkNamedDevices(p, fn)
		if len(fn.selections) > 1 {
			checkRestored(p, fn)
		}
		switch {
		case len(fn.uses) == 0 && fn.guessed != nil && len(fn.selections) == 0 && !fn.covered:
			if tensor := parameterOf(p, fn.Declared, model.Tensor); tensor != nil {
				p.ReportAt(fn.guessed.Node, "no-guard", "", fmt.Sprintf("if %s launches a kernel, that runs on the current GPU and "+
					"not on that of `%s`: look up whether it or a caller selects the device", callee(fn.guessed), tensor.Name)).
					Related(tensor.Var, "this may live on any GPU").Doubt(noCaller).UnlessCallers(rule.SelectDevice)
			}
		case len(fn.uses) == 0:
		case len(fn.selections) > 0:
			selecting = append(selecting, fn)
			checkOrder(p, fn)
		case !fn.covered && fn.Declared != nil:
			omitting = append(omitting, fn)
		}
	}
	methods := map[string]int{} // how many select their device, less twice those that do not
	for _, fn := range slices.Concat(selecting, omitting) {
		if fn.Declared != nil && fn.Declared.Class != "" {
			methods[fn.Declared.Class] += 3*min(len(fn.selections), 1) - 2
		}
	}
	for _, fn := range omitting {
		checkOmission(p, fn, selecting, methods[fn.Declared.Class] >= 0 && fn.Declared.Class != "")
	}
}

func survey(p *rule.Pass) (all []*function) {
	selects := func(decorator string) bool { return p.Lookup(decorator).Is(model.SelectsDevice) }
	byDeclaration := map[*sema.Function]*function{}
	var pending []*function
	for _, f := range p.Functions {
		fn := &function{Function: f, covered: f.Declared != nil && slices.ContainsFunc(f.Declared.Attrs, selects)}
		for v := range f.All(ir.Call, ir.Launch) {
			switch entry := v.Entry(); {
			case v.OnDevice():
			case p.Python() && entry.Is(model.Scoped) && !v.Node.Parent.Parent.Is(syntax.With) && !v.Node.Parent.Is(syntax.With):
			case v.Is(ir.Call) && entry.Is(model.SelectsDevice) && entry.Is(model.Summarised):
				fn.covered = true
			case v.Is(ir.Call) && entry.Is(model.SelectsDevice):
				fn.selections = append(fn.selections, v)
			case v.Is(ir.Call) && entry.Is(model.OnCurrentDevice), v.Node.Is(syntax.Launch):
				fn.uses = append(fn.uses, v)
			case queue.IsUnknown(v) && v.Call.Discarded && p.Suggests(v.Call.Name, model.LauncherName) != model.NoHint:
				fn.guessed = cmp.Or(fn.guessed, v)
			}
		}
		if all, byDeclaration[f.Declared] = append(all, fn), fn; fn.covered || len(fn.selections) > 0 {
			pending = append(pending, fn)
		}
	}
	for ; len(pending) > 0; pending = pending[1:] {
		for _, call := range pending[0].Calls {
			for _, declared := range call.Callees {
				if callee := byDeclaration[declared]; callee != nil && !callee.covered && callee != pending[0] {
					callee.covered, pending = true, append(pending, callee)
				}
			}
		}
	}
	return all
}

// parameterOf returns a function's first parameter of a type with one of the traits, or nil. It accepts nil.
func parameterOf(p *rule.Pass, fn *sema.Function, traits ...model.Trait) *sema.Symbol {
	hasTrait := func(e *model.Entry) bool { return e.Is(traits...) }
	for i := 0; fn != nil && i < len(fn.Params); i++ {
		if s := fn.Params[i]; s.Name != "" && p.TypeOf(s).Find(hasTrait) != nil {
			return s
		}
	}
	return nil
}

// checkOmission reports a function that selects no device, though it takes tensors or its neighbours select one.
func checkOmission(p *rule.Pass, fn *function, selecting []*function, unlikeItsClass bool) {
	does := func(trait model.Trait) bool {
		return slices.ContainsFunc(fn.Calls, func(call *ir.Invocation) bool { return call.Entry.Is(trait) })
	}
	use, name := fn.uses[0], fn.Declared.Name
	var r *rule.Report
	switch tensor := parameterOf(p, fn.Declared, model.Tensor); {
	case tensor != nil:
		r = p.ReportAt(entrySite(p, use), "no-guard", "", fmt.Sprintf("`%s` works on the current GPU, which need not "+
			"be the one that holds `%s`: add a device guard for that tensor at the top, unless every caller has one",
			name, tensor.Name)).Related(tensor.Var, "this may live on any GPU").
			Offer(func() *repair.Patch { return guard(p, entrySite(p, use), tensor) })
		// Whoever checks the arguments is the entry point. A template or an inline function is mostly a helper, and
		// a file that never selects a device mostly leaves that to its bindings.
		isHelper := len(sema.TemplateParameters(fn.Node)) > 0 || slices.Contains(fn.Declared.Attrs, "inline")
		if !does(model.TestsGPU) && (isHelper || len(selecting) == 0) {
			r.Doubt(noCaller)
		}
	// Most Triton code leaves the device to its callers, and in backward autograd selects it.
	case p.Python() && len(selecting) > 0 && use.Frame == nil && name != "backward":
		r = p.ReportAt(use.Node, "no-guard", use.Call.Name, callee(use)+" is launched on the current GPU, not on that "+
			"of its tensors: wrap it in `with torch.cuda.device(x.device)`").
			Offer(func() *repair.Patch { return guardLaunch(p, use.Node) })
	case unlikeItsClass && !p.Python():
		r = p.ReportAt(use.Site(), "unlike-other-methods", name, fmt.Sprintf("`%s` uses the current GPU without "+
			"selecting one, unlike most other methods of `%s`", name, fn.Declared.Class))
	default:
		return
	}
	if r.Assume(noCaller).UnlessCallers(rule.SelectDevice); len(selecting) > 0 {
		r.Related(selecting[0].selections[0].Site(), "another function of this file selects the device")
	}
}

// entrySite returns where a use stands in the innermost function that takes tensors, so that all callers agree on it.
func entrySite(p *rule.Pass, use *ir.Value) *syntax.Node {
	site := use.Node
	for frame := use.Frame; frame != nil; frame = frame.Caller {
		if declared := p.FunctionAt(frame.Callee); parameterOf(p, declared, model.Tensor) != nil {
			break
		} else if declared != nil {
			site = frame.Call
		}
	}
	return site
}

func callee(v *ir.Value) string { return "`" + v.Call.Name + "`" }
