// Package uncheckedgpuerror finds failures of the GPU runtime that nobody would hear of.
package uncheckedgpuerror

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/repair"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/syntax"
)

func init() { rule.Register("unchecked-gpu-error", run) }

// site is a call that returns a status, or a launch.
type site struct {
	call *ir.Invocation
	// checked is set where its own function or a caller looks at the outcome.
	checked bool
	// overwritten is set where the next status goes to the same variable before anything has read this one.
	overwritten bool
}

// habit is how a text treats one kind of failure. An omission says most where checking is the rule.
type habit map[*syntax.Node]*site

func (h habit) note(call *ir.Invocation, checked bool) *site {
	if h[call.Node] == nil {
		h[call.Node] = &site{call: call}
	}
	h[call.Node].checked = h[call.Node].checked || checked
	return h[call.Node]
}

// split returns the sites in the order of the text, and whether the omissions are the exception.
func (h habit) split() (checked, unchecked []*site, mostlyChecks bool) {
	const checkedPerOmission = 3
	for _, s := range h {
		if s.checked {
			checked = append(checked, s)
		} else {
			unchecked = append(unchecked, s)
		}
	}
	slices.SortFunc(checked, inOrder)
	slices.SortFunc(unchecked, inOrder)
	return checked, unchecked, len(checked) >= checkedPerOmission*len(unchecked)
}

func inOrder(a, b *site) int { return a.call.Node.ID - b.call.Node.ID }

func nearest(checked []*site, s *site) *syntax.Node {
	if len(checked) == 0 {
		return nil
	}
	at, _ := slices.BinarySearchFunc(checked, s, inOrder)
	return checked[max(at-1, 0)].call.Node
}

func run(p *rule.Pass) {
	statuses, launches := habit{}, habit{}
	for _, f := range p.Functions {
		survey(p, f, statuses, launches)
	}
	reportStatuses(p, statuses)
	reportLaunches(p, launches)
	for _, f := range p.Functions {
		reportSuccess(p, f, launches)
	}
}

func survey(p *rule.Pass, f *rule.Function, statuses, launches habit) {
	used := sync.OnceValue(func() map[*ir.Value]bool { return usedValues(f) })
	// Calls are in the order of evaluation, so going backwards shows whether the last error is still to be fetched.
	var lastFetch *ir.Value
	next := map[string]*ir.Value{}
	for _, call := range slices.Backward(f.Calls) {
		// A helper that returns the last error has not checked it.
		status, fetched := call.Result, lastFetch != nil && !isInside(lastFetch, call)
		switch {
		case status != nil && status.OnDevice():
		case call.Entry.Is(model.LastError) && (!call.Discarded || !returnsStatus(p, call) || isChecker(call)):
			lastFetch = cmp.Or(lastFetch, status)
		case call.Entry.Is(model.LastError) && len(call.Callees) == 0: // this only clears the error
		case call.Entry.Is(model.Checks) && len(call.Args) > 0 && call.Args[0].Value.Is(ir.Call):
			statuses.note(call.Args[0].Value.Call, true) // a wrapper's status, perhaps
		case launchesBlindly(call):
			launches.note(call, fetched)
		case status != nil && p.Suggests(status.Name, model.IgnoredName) != model.NoHint: // a decision, as a cast to void is
		case !returnsStatus(p, call), call.Discarded && isMinor(p, call):
		case call.Discarded || call.Inlined || status == nil:
			statuses.note(call, fetched || !call.Discarded)
		default:
			later := next[status.Name]
			overwritten := status.Name != "" && later != nil && later.Guard == status.Guard
			s := statuses.note(call, fetched || used()[status] || !overwritten && mayBeReadElsewhere(f, status))
			s.overwritten, next[status.Name] = overwritten, status
		}
	}
}

// isChecker reports whether a function out of sight is named like a check, and so acts on the status that it returns.
func isChecker(call *ir.Invocation) bool {
	return call.Entry.Guessed && !call.Entry.Is(model.Summarised) && !call.Inlined
}

// isMinor reports whether a call cleans up, or is of the project's own function that is not seen to use the GPU. In a
// library's own code every helper returns its status, so there a prototype says nothing.
func isMinor(p *rule.Pass, call *ir.Invocation) bool {
	if len(call.Callees) == 0 {
		return call.Entry.Effect(model.Alloc, model.Copy, model.Launch) == nil && followsLabel(call.Node)
	}
	isRuntimes := func(n *syntax.Node) bool {
		return n.Is(syntax.Launch) || n.Is(syntax.Call) && p.EntryOf(n).Is(model.Status)
	}
	usesGPU := call.Callees[0].Node != nil && slices.ContainsFunc(call.Callees[0].Node.All(), isRuntimes) ||
		call.Entry.Effect(model.Alloc, model.Copy, model.Launch, model.Wait) != nil ||
		call.Entry.Is(model.LastError, model.SelectsDevice)
	callee, library := call.Callees[0], model.Words(call.Callees[0].Result.String())
	isLibrarys := len(library) > 0 && strings.HasPrefix(callee.Name, library[0])
	return p.Suggests(call.Name, model.ReleaseName) != model.NoHint || !usesGPU && (callee.Defined || isLibrarys)
}

// followsLabel reports whether a call stands in the clean-up at a function's end, which has a status to return already.
func followsLabel(call *syntax.Node) bool {
	fn := call.Enclosing(syntax.Func)
	return fn != nil && slices.ContainsFunc(fn.Body().Items(), func(n *syntax.Node) bool {
		return n.Is(syntax.Label) && n.Start < call.Start
	})
}

func isInside(v *ir.Value, inlined *ir.Invocation) bool {
	frame := v.Frame
	for frame != nil && frame.Call != inlined.Node {
		frame = frame.Caller
	}
	return frame != nil
}

// launchesBlindly reports whether a call is a launch of a kernel that returns no status.
func launchesBlindly(call *ir.Invocation) bool {
	return call.Node.Is(syntax.Launch) ||
		call.Entry.Effect(model.Launch) != nil && call.Entry.Is(model.OnCurrentDevice) && !call.Entry.Is(model.Status)
}

func returnsStatus(p *rule.Pass, call *ir.Invocation) bool {
	isStatus := func(t *sema.Type) bool { return p.Resolve(t).API().Is(model.Status) }
	givesNone := func(fn *sema.Function) bool { // one that takes a status checks it and hands it on
		return !isStatus(fn.Result) || len(fn.Params) > 0 && isStatus(fn.Params[0].Type)
	}
	return call.Node.Is(syntax.Call) &&
		(call.Entry.Is(model.Status) || len(call.Callees) > 0 && !slices.ContainsFunc(call.Callees, givesNone))
}

// usedValues holds what an instruction, a condition or a cast takes. A cast to void is a decision.
func usedValues(f *rule.Function) map[*ir.Value]bool {
	used := map[*ir.Value]bool{}
	use := func(v *ir.Value) { used[v], used[v.Unconverted()] = true, true }
	for _, v := range f.Values {
		if (!v.Is(ir.Convert) || v.Text != "") && !v.Is(ir.ScopeEnd) {
			for _, arg := range v.Args {
				use(arg)
			}
		}
	}
	for _, b := range f.Blocks {
		for _, edge := range b.Preds {
			if edge.Guard != nil {
				use(edge.Guard.Cond)
			}
		}
	}
	return used
}

// mayBeReadElsewhere is true of a status that is no local's, or whose function goes on below the text.
func mayBeReadElsewhere(f *rule.Function, status *ir.Value) bool {
	return status.Name == "" || f.Declared == nil || f.Node.Body().Has(syntax.Unclosed) ||
		slices.ContainsFunc(f.Params, func(param *ir.Variable) bool { return param.Name == status.Name })
}

func reportStatuses(p *rule.Pass, h habit) {
	checked, unchecked, mostlyChecks := h.split()
	first, checking, reported := true, map[int]bool{}, map[string]*rule.Report{}
	for _, s := range checked {
		checking[s.call.Node.Start] = true
	}
	for _, s := range unchecked {
		call, callee := s.call, rule.Code(s.call.Node.Callee())
		message := fmt.Sprintf("the status of %s is dropped, so if it fails the program goes on with wrong data", callee)
		switch {
		case checking[call.Node.Start] && call.Node.Has(syntax.Expanded): // a part of a macro that checks
		case s.overwritten:
			p.ReportAt(call.Node, "overwritten-status", call.Name,
				fmt.Sprintf("the status of %s is overwritten before anything looks at it", callee)).AtMost(rule.Medium)
		case mostlyChecks || !call.Discarded && len(checked) > 0: // one that is stored was meant to be looked at
			if r := reported[call.Name]; r != nil && len(call.Callees) > 0 {
				r.Related(call.Node, "dropped here too")
				continue
			}
			reported[call.Name] = p.ReportAt(call.Node, "dropped-status", call.Name, message).Assume(noCaller).
				Related(nearest(checked, s), "this file checks other calls").Doubt(p.InTest(call.Node), harmOf(call)).
				Offer(func() *repair.Patch { return repair.CheckStatus(p.File, call.Node) })
		case first && (len(checked) > 0 && call.Entry.Effect(model.Alloc, model.Copy, model.Launch) != nil ||
			call.Entry.Is(model.CountsDevices)):
			first = false
			p.ReportAt(call.Node, "dropped-status", call.Name, message+"; look up whether a caller fetches the last error").
				Related(nearest(checked, s), "this call is checked").Doubt(noCaller).
				Offer(func() *repair.Patch { return repair.CheckStatus(p.File, call.Node) })
		}
	}
}

// harmOf returns the guess that a call can fail, for one that only asks or sets something. For others it returns "".
func harmOf(call *ir.Invocation) string {
	if !call.Discarded || len(call.Callees) > 0 || call.Entry.Effect(model.Alloc, model.Copy, model.Launch, model.Wait) != nil {
		return ""
	}
	return "The call fails in some runs, though it does no work on the device."
}

const noCaller = "No caller outside this code fetches the last error."

func reportLaunches(p *rule.Pass, h habit) {
	checked, unchecked, mostlyChecks := h.split()
	for _, s := range unchecked {
		n := s.call.Node
		if len(checked) == 0 || !mostlyChecks && nearest(checked, s).Enclosing(syntax.Func) != n.Enclosing(syntax.Func) {
			continue
		}
		kernel := cmp.Or(s.call.Argument("kernel").Node, n.Callee(), n)
		r := p.ReportAt(n, "unchecked-launch", kernel.Text, fmt.Sprintf("nothing fetches the last error after the launch "+
			"of %s, so a launch that is refused leaves its output unwritten in silence", rule.Code(kernel))).
			Related(nearest(checked, s), "this launch is checked").Assume(noCaller).Doubt(p.InTest(n)).
			Offer(func() *repair.Patch { return repair.CheckLaunch(p.File, n) })
		if !mostlyChecks {
			r.Doubt(noCaller).Message += "; look up whether a caller does"
		}
	}
}

// reportSuccess finds a function that ends with a launch and then says that all went well, without having asked.
func reportSuccess(p *rule.Pass, f *rule.Function, launches habit) {
	if f.Declared == nil || len(launches) == 0 || len(f.Node.Body().Kids) < 2 {
		return
	}
	body := f.Node.Body().Kids
	launch, exit := launches[body[len(body)-2]], body[len(body)-1]
	if launch == nil || launch.checked || !exit.Is(syntax.Return) || exit.Kid(0) == nil ||
		p.Suggests(sema.Name(exit.Kid(0)), model.SuccessName) == model.NoHint {
		return
	}
	kernel := cmp.Or(launch.call.Argument("kernel").Node, launch.call.Node.Callee(), launch.call.Node)
	p.ReportAt(launch.call.Node, "unchecked-launch", kernel.Text, fmt.Sprintf("the function returns %s even when the "+
		"launch of %s is refused; look up whether a caller fetches the last error", rule.Code(exit.Kid(0)), rule.Code(kernel))).
		Related(exit, "it reports success here").Doubt(noCaller).
		Offer(func() *repair.Patch { return repair.CheckLaunch(p.File, launch.call.Node) })
}
