// Package warpsynchronous finds code that counts on the lanes of a warp running in lock step.
package warpsynchronous

import (
	"fmt"
	"slices"
	"strings"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/platform"
	"kb/patterns/internal/race"
	"kb/patterns/internal/repair"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/sym"
	"kb/patterns/internal/syntax"
)

func init() { rule.Register("warp-synchronous", rule.EachFunction(check)) }

const lanesPart = "The code is built for a GPU whose lanes can part, such as NVIDIA's since Volta."

func check(p *rule.Pass, f *rule.Function) {
	for _, r := range f.Races.Of(race.LockStep) {
		if runsInLockStep(p, r.First.Node) && (r.First.IsVolatile() || p.Target.Platform != "") ||
			!isBuiltSinceVolta(p, r.First.Node) {
			continue
		}
		report := p.ReportRace(r, r.First,
			rule.Handover(r, "lane")+", and nothing makes the lanes of the warp wait for each other").
			Offer(func() *repair.Patch { return repair.Barrier(f.Memory, r, model.Warp) })
		if runsInLockStep(p, r.First.Node) {
			report.Doubt("The compiler may reorder the accesses, or the code is built for NVIDIA's GPUs too.")
		} else {
			report.Assume(lanesPart)
		}
	}
	for v := range f.All(ir.Collective, ir.Barrier) {
		switch {
		case v.Entry().Is(model.Maskless) && len(v.Call.Callees) == 0:
			// The branches of an #if mostly keep these for old toolkits and for AMD.
			if !runsInLockStep(p, v.Node) && !slices.ContainsFunc(p.Tree.BranchesAt(v.Node.Start), testsToolkit) {
				r := p.Report(v, "maskless", v.Call.Name,
					fmt.Sprintf("%s has no mask and does not make the lanes meet: NVIDIA "+
						"GPUs since Volta need `%s_sync`", rule.Code(v.Node), v.Call.Name)).
					Offer(func() *repair.Patch { return withMask(f, v) })
				if !isForNVIDIA(p) {
					r.Doubt("The file is built for NVIDIA's GPUs, and not only with HIP, which has this call.")
				}
			}
		case v.Effect.Mask != nil && v.OnDevice():
			checkMask(p, f, v)
		case v.Is(ir.Barrier) && v.OnDevice():
			checkThreshold(p, f, v)
		}
	}
}

// runsInLockStep reports whether a node is built only for GPUs whose lanes advance together: AMD's, and NVIDIA's
// before Volta.
func runsInLockStep(p *rule.Pass, n *syntax.Node) bool {
	if target := p.Target; target.Platform != "" {
		return target.Platform == "hip" || len(target.Arch) == len("sm_60") && target.Arch < "sm_70"
	}
	isForHIP := (p.Uses("hip") || slices.ContainsFunc(p.Tree.Includes, mentionsHIP)) &&
		!slices.ContainsFunc(p.Tree.Includes, func(path string) bool { return strings.Contains(path, "cuda") })
	return isForHIP && !slices.ContainsFunc(p.Tree.BranchesAt(n.Start), testsToolkit) || mentionsHIP(p.Path)
}

func isBuiltSinceVolta(p *rule.Pass, n *syntax.Node) bool {
	const volta, hopper = 70, 90
	return platform.Admits(p.File, n, volta) || platform.Admits(p.File, n, hopper)
}

// isForNVIDIA is false for a plain C++ file that names CUDA nowhere, as the inner headers of a HIP library do not.
func isForNVIDIA(p *rule.Pass) bool {
	isCUDA := func(path string) bool { return strings.Contains(path, "cuda") || strings.Contains(path, ".cu") }
	return p.Path == "" || p.Target.Platform != "" || p.Tree.Language != syntax.CPP || isCUDA(p.Path) ||
		slices.ContainsFunc(p.Tree.Includes, isCUDA)
}

func mentionsHIP(path string) bool {
	isSeparator := func(r rune) bool { return strings.ContainsRune(`/\._-<>"`, r) }
	return slices.Contains(strings.FieldsFunc(path, isSeparator), "hip")
}

func testsToolkit(branch syntax.Branch) bool {
	return slices.ContainsFunc([]string{"CUDA", "HIP", "ROCM", "AMD", "NVCC"}, func(word string) bool {
		return strings.Contains(branch.Condition, word)
	})
}

// checkMask finds a mask that need not name the lanes that make the call.
func checkMask(p *rule.Pass, f *rule.Function, v *ir.Value) {
	mask, written := v.Effect.Mask.Unconverted(), v.Call.Argument("mask").Node
	kernel := v.Region().Outermost()
	control := f.Control(v.Guard, kernel.Guard)
	allLanesCall := control.Variation < sym.PerThread && !control.Opaque
	lanes, isConstant := mask.Constant()
	switch {
	case isConstant && lanes >= 0 && lanes < 1<<sym.WarpSize-1 &&
		(lanes == 0 || allLanesCall && kernel.Kind == ir.Kernel):
		p.Report(v, "partial-mask", "", fmt.Sprintf("the mask %s leaves out lanes that make this call, which is "+
			"undefined",
			rule.Code(written))).Assume("The block has whole warps.")
	case mask.Entry().Is(model.ActiveLanes) && v.Is(ir.Collective) && isReductionStep(f, v):
		p.Report(v, "active-mask", "", fmt.Sprintf("%s gives the lanes that happen to run together, not all "+
			"that should take part, so this reduction may leave some out",
			rule.Code(mask.Node))).Assume("The lanes have parted before.")
	case mask.Entry().Is(model.LaneMask) && mask.Call.Arg("value") != nil && mask.Entry().Returns.Uniform != "":
		vote := mask.Call.Argument("value")
		since := f.Control(v.Guard, v.Guard.Common(mask.Guard))
		if since.Variation < sym.PerThread && !since.Opaque && f.Dependence(vote.Value).Variation == sym.PerThread &&
			!slices.ContainsFunc(sym.Conditions(v.Guard), func(c sym.Condition) bool {
				return f.Same(c.Test, vote.Value)
			}) {
			p.Report(v, "outvoted-lanes", mask.Name,
				fmt.Sprintf("%s holds only the lanes where %s is true, but the other "+
					"lanes make this call too, which is undefined", rule.Code(written), rule.Code(vote.Node))).
				Assume("The vote fails in some lanes.").Related(mask.Node, "the mask is made here")
		}
	}
}

// isReductionStep reports whether a shuffle's distance changes from pass to pass, or its result is added up.
func isReductionStep(f *rule.Function, v *ir.Value) bool {
	distance := v.Call.Arg("lane")
	if distance == nil || v.Entry().Returns.Uniform != "" {
		return false
	}
	if loop := v.Block.Loop; loop != nil && !sym.Invariant(distance, loop) {
		return f.Dependence(distance).Variation == sym.Uniform
	}
	return v.Node.Parent.Is(syntax.Assign) && v.Node.Parent.Text == "+="
}
