// Package archguard finds tests of the GPU's architecture that cannot work where they stand, or admit too old a GPU.
package archguard

import (
	"fmt"
	"slices"
	"sync"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/platform"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/syntax"
)

func init() { rule.Register("arch-guard", check) }

func check(p *rule.Pass) {
	if p.Tree.Language != syntax.CPP {
		return
	}
	perArch := sync.OnceValue(func() map[string]syntax.Branch { return platform.ConstantsByVersion(p.File) })
	for _, f := range p.Functions {
		p.StopIfAbandoned()
		if f.Declared != nil && (len(f.Regions) == 0 || f.Regions[0].Node != f.Node) {
			checkHost(p, f)
			checkLaunches(p, f, perArch)
		}
		for _, call := range f.Calls {
			if call.Entry.Arch > 0 && call.Result != nil && call.Result.OnDevice() {
				checkUse(p, call)
			}
		}
	}
}

// checkHost finds a test of the version in a function that only the host runs.
func checkHost(p *rule.Pass, f *rule.Function) {
	if slices.Contains(f.Declared.Attrs, "constexpr") || p.MayBeMarked(f.Declared.Attrs) && len(f.Regions) == 0 {
		return
	}
	for _, b := range p.Tree.BranchesIn(f.Node.Body()) {
		isDevice := func(r *ir.Region) bool { return r.Node.Start <= b.Start && b.Start < r.Node.End }
		if !platform.TestsVersion(p.File, b.Condition) || platform.SparesHost(p.File, b) ||
			slices.ContainsFunc(f.Regions, isDevice) {
			continue
		}
		if holds, known := platform.Holds(p.File, b.Condition, platform.Host); known {
			outcome := map[bool]string{true: "always", false: "never"}[holds]
			r := p.ReportAt(f.Node.FirstAfter(b.Start), "in-host-code", f.Declared.Name, fmt.Sprintf("`%s` runs on the "+
				"host, where the architecture's macro is not defined, so the code under `%s` is %s built, whatever the GPU",
				f.Declared.Name, b.Condition, outcome)).RelatedLine(p.Tree.Line(b.Start-1), "the test")
			if len(f.Regions) == 0 && p.Side(f.Declared) == "" && !p.Uses("cuda", "hip") {
				r.Assume("No option of the compiler makes the function device code.")
			}
		}
	}
}

const builtForOlder = "The file is built for an older GPU too."

// checkUse finds an instruction or intrinsic that is built for a GPU that lacks it.
func checkUse(p *rule.Pass, call *ir.Invocation) {
	needs, target := call.Entry.Arch, platform.Capability(p.File)
	if target >= needs || len(p.Tree.BranchesIn(call.Node)) > 0 { // tests inside an asm statement pick its instructions
		return
	}
	older := platform.Older(needs)
	if target > 0 {
		older = target
	}
	var test *syntax.Branch
	for _, n := range sitesOf(call) {
		if !platform.Admits(p.File, n, older) || isDispatched(p, n) {
			return
		}
		for _, b := range p.Tree.BranchesAt(n.Start) {
			if platform.MayPickArch(p.File, b, older) {
				return
			}
			if platform.TestsPass(p.File, b.Condition) {
				test = &b
			}
		}
	}
	problem := fmt.Sprintf("`%s` needs compute capability %d.%d", call.Name, needs/10, needs%10)
	switch {
	case target > 0:
		p.Report(call.Result, "too-old-gpu", call.Name, problem+", and the target is "+p.Target.Arch).AtMost(rule.Medium)
	case test != nil:
		r := p.Report(call.Result, "too-old-gpu", call.Name, fmt.Sprintf("%s, but `%s` admits older GPUs", problem,
			test.Condition)).RelatedLine(p.Tree.Line(test.Start-1), "the test").Assume(builtForOlder)
		if needs <= platform.Oldest {
			r.Doubt(builtForOlder)
		}
	case needs > platform.Oldest:
		for _, b := range p.Tree.BranchesIn(call.Node.Enclosing(syntax.Func)) {
			if platform.Divides(p.File, b.Condition, needs) {
				p.Report(call.Result, "no-test", call.Name, problem+", and stands outside the function's test for that").
					RelatedLine(p.Tree.Line(b.Start-1), "other code is kept from older GPUs here").Assume(builtForOlder)
				return
			}
		}
		if isOnlyNewInstruction(p, call) {
			p.Report(call.Result, "no-test", call.Name, problem+", and no test keeps it from older GPUs: look up which the "+
				"file is built for").Doubt(builtForOlder)
		}
	}
}

// isOnlyNewInstruction reports whether inline assembly is all that asks for a new GPU, in a text that never tests for
// one. A text that is written for such a GPU has several kinds of its instructions.
func isOnlyNewInstruction(p *rule.Pass, call *ir.Invocation) bool {
	if call.Node.Is(syntax.Call) || call.Entry.Arch >= hopper || len(p.Tree.Branches) > 1 {
		return false
	}
	for _, f := range p.Functions {
		if slices.ContainsFunc(f.Calls, func(other *ir.Invocation) bool { return other.Entry.Arch > call.Entry.Arch }) {
			return false
		}
	}
	return true
}

// hopper is the first GPU whose own instructions come with a build for it alone.
const hopper = 90

// sitesOf returns the node of a call, and those of the inlined calls that lead to it.
func sitesOf(call *ir.Invocation) []*syntax.Node {
	sites := []*syntax.Node{call.Node}
	for frame := call.Result.Frame; frame != nil; frame = frame.Caller {
		sites = append(sites, frame.Call)
	}
	return sites
}

// isDispatched reports whether the compiler chooses by other means whether to build a node.
func isDispatched(p *rule.Pass, n *syntax.Node) bool {
	for ; n != nil; n = n.Parent {
		if n.Is(syntax.If) && n.Has(syntax.Constant) || n.Is(syntax.Call, syntax.MacroBlock) && p.EntryOf(n).Is(model.PicksArch) {
			return true
		}
	}
	return false
}
