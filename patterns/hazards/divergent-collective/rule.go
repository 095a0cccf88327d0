// Package divergentcollective finds barriers, shuffles and reductions that only some threads of a group reach.
package divergentcollective

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/platform"
	"kb/patterns/internal/repair"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/sym"
	"kb/patterns/internal/syntax"
)

func init() { rule.Register("divergent-collective", rule.EachFunction(check)) }

// meeting is a barrier or collective, which all threads of its scope must reach equally often.
type meeting struct {
	*rule.Pass
	f *rule.Function
	*ir.Value
	// vote is the ballot that chose the lanes of its mask, or nil.
	vote *ir.Value
	// blamed holds the report on each call and each jump or branch of the function that has one.
	blamed map[*syntax.Node]*rule.Report
}

// judgement is a condition that meetings of one kind were already checked against.
type judgement struct {
	guard *ir.Guard
	op    ir.Op
	scope model.Scope
	vote  *ir.Value
}

func check(p *rule.Pass, f *rule.Function) {
	judged, blamed := map[judgement]bool{}, map[*syntax.Node]*rule.Report{}
	for v := range f.All(ir.Barrier, ir.Collective) {
		m := meeting{Pass: p, f: f, Value: v, blamed: blamed}
		if mask := v.Effect.Mask.Unconverted(); mask.Entry().Is(model.LaneMask) && mask.Call.Arg("value") != nil {
			m.vote = mask
		}
		if !v.OnDevice() || !m.needsAll() {
			continue
		}
		judge := func(guard, outer *ir.Guard) {
			for g := range guard.Since(outer) {
				key := judgement{g, v.Op, v.Effect.Scope, m.vote}
				if judged[key] {
					return
				}
				judged[key] = true
				if test := m.partingTest(g.Cond, g.Parent); test != nil && !m.rulesOut(g) {
					m.reportTest(g, test, guard != v.Guard)
				}
			}
		}
		if m.vote != nil {
			judge(v.Guard, m.vote.Guard.Common(v.Guard))
			continue
		}
		kernel := v.Region().Outermost()
		judge(v.Guard, kernel.Guard)
		for loop := v.Block.Loop; loop != kernel.Loop && loop != nil; loop = loop.Parent {
			for _, exit := range loop.Exits {
				judge(exit, exit.Common(v.Guard))
			}
		}
		m.checkRegions()
	}
}

// rulesOut reports whether threads turn away only under a uniform condition with which the meeting does not take place.
func (m meeting) rulesOut(g *ir.Guard) bool {
	return slices.ContainsFunc(sym.Split(nil, g.Cond, !g.Holds), func(c sym.Condition) bool {
		if m.f.Dependence(c.Test).Variation != sym.Uniform {
			return false
		}
		difference, operator := m.f.Comparison(c)
		return m.f.Queue.Excludes(&ir.Guard{Cond: c.Test, Holds: c.Holds, Depth: 1}, m.Guard) ||
			operator == "==" && m.f.Prove(difference.Minus(sym.Int(1)), m.Guard) ||
			(operator == "==" || operator == ">=") && m.f.Prove(sym.Int(-1).Minus(difference), m.Guard)
	})
}

// needsAll is false where the call itself says which threads take part.
func (m meeting) needsAll() bool {
	e, mask := m.Effect, m.Effect.Mask.Unconverted()
	if e.How != "" && e.How != model.Butterfly || e.Group.Unconverted().Entry().Is(model.ActiveLanes) ||
		m.Entry().Is(model.Maskless) && m.Call.Arg("lane") == nil {
		return false
	}
	bits, _ := mask.Constant()
	return mask == nil || uint32(bits) == math.MaxUint32 || m.vote.Entry().Returns.Uniform != "" ||
		m.f.IsCompiledIn(mask) && m.Suggests(mask.Name, model.FullMaskName) != model.NoHint
}

// partingTest returns a part of a condition that differs within the scope, or nil.
func (m meeting) partingTest(cond *ir.Value, known *ir.Guard) *ir.Value {
	test, d := cond.Unconverted(), m.f.Dependence(cond)
	switch {
	case d.Variation <= sym.Within(m.Effect.Scope), m.vote != nil && test == m.vote.Call.Arg("value").Unconverted():
		return nil
	case test.Is(ir.Unary) && test.Text == "!":
		return m.partingTest(test.Arg(0), known)
	case test.Is(ir.Binary) && (test.Text == "&&" || test.Text == "||"):
		return cmp.Or(m.partingTest(test.Arg(0), known), m.partingTest(test.Arg(1), known))
	case d.Through != nil && !isResultOf(test, d.Through, maxSteps), test.Find(m.chooses) != nil,
		test.Find(m.isGroupBase) != nil:
		return nil
	}
	difference, operator := m.f.Comparison(sym.Condition{Test: test, Holds: true})
	isSettled := operator == ">=" && !d.Loaded && d.Through == nil &&
		(m.f.Prove(difference, known) || m.f.Below(difference, nil, known))
	if isSettled {
		return nil
	}
	return test
}

// chooses reports whether a value may be what picks the lanes that meet: their vote, or the number of their tile.
func (m meeting) chooses(v *ir.Value) bool {
	if m.vote != nil {
		voted := m.vote.Call.Arg("value").Unconverted()
		return v == m.vote || m.f.Same(v, voted) || v.Is(ir.Binary) && m.f.Same(v.Arg(0), voted.Arg(0))
	}
	isTile := m.Effect.Scope == model.Warp && (m.Effect.Group != nil || m.Call.Arg("width") != nil)
	isQuotient := v.Is(ir.Binary) && (v.Text == "/" || v.Text == ">>")
	return isTile && isQuotient && m.f.Dependence(v).Variation == sym.PerThread
}

// isGroupBase reports whether a value is a thread's index less its place in a group, where the algebra cannot
// cancel the two. That is how the group's first index is written.
func (m meeting) isGroupBase(v *ir.Value) bool {
	if !v.Is(ir.Binary) || v.Text != "-" || !v.Node.Is(syntax.Binary) {
		return false
	}
	whole, place := m.f.Dependence(v.Arg(0)), m.f.Dependence(v.Arg(1))
	isThread := func(part *ir.Value) bool { return part.Is(ir.ThreadIndex) && part.Axis.Level == model.Threads }
	return (whole.Variation > sym.PerBlock || v.Arg(0).Find(isThread) != nil) && place.Variation > sym.PerBlock &&
		!whole.Loaded && !place.Loaded && m.f.Dependence(v).Variation >= place.Variation
}

// maxSteps bounds the operations between a call and the test of its result.
const maxSteps = 5

// isResultOf reports whether a value is arithmetic on what a call gives. An object that is made with a thread's index
// mostly holds much else, so its parts and methods do not count.
func isResultOf(v *ir.Value, call *ir.Invocation, steps int) bool {
	return v == call.Result && v.Is(ir.Call) || steps > 0 && v.Is(ir.Binary, ir.Unary, ir.Convert, ir.Phi, ir.Select) &&
		slices.ContainsFunc(v.Args, func(arg *ir.Value) bool { return isResultOf(arg, call, steps-1) })
}

// reportTest reports a condition on the way to the meeting, or on a way out of a loop around it.
func (m meeting) reportTest(g *ir.Guard, test *ir.Value, leavesLoop bool) {
	call, inside := m.seenFrom(g.Node)
	isWarp, d := m.Effect.Scope == model.Warp, m.f.Dependence(test)
	kind, at, problem := "branch", g.Node, "%s differs between threads"
	switch {
	case g.Node.Is(syntax.For, syntax.While, syntax.Do, syntax.ForEach) && inside:
		kind, problem = "loop", "threads leave this loop after different numbers of passes unless %s is alike for all"
	case !inside || leavesLoop:
		kind, problem = "early-exit", "this jump takes some past it, since %s differs between threads"
		if at = jumpIn(g.Node); at == nil { // the others abort
			return
		}
	}
	if platform.NeverTogether(m.File, at, call) {
		return
	}
	var constant *ir.Value
	if difference, operator := m.f.Comparison(sym.Condition{Test: test, Holds: true}); operator == ">=" && !d.Loaded {
		constant = m.f.MayDivide(difference)
	}
	isVote := m.Effect.Mask != nil && m.Call.Arg("lane") == nil
	onlyWaits := m.Op == ir.Barrier && kind == "loop" || (m.Op == ir.Barrier || isVote) && at.Is(syntax.Return)
	if isWarp && (constant != nil || d.Through != nil || onlyWaits) {
		return // the test is most likely made for warps, or the other lanes will exit or join at their next barrier
	}
	if earlier := cmp.Or(m.blamed[at], m.blamed[call]); earlier != nil && earlier.Confidence > rule.Low {
		if earlier.Node != at {
			earlier.Related(at, "this keeps threads from it too")
		}
		return
	}
	r := m.report(at, kind, test, call, fmt.Sprintf(problem, rule.Code(cmp.Or(g.Node.Cond(), test.Node)))).RestsOn(test).
		Offer(func() *repair.Patch { return m.outOfBranch(at) })
	m.blamed[at], m.blamed[call] = r, r
	if m.Entry().Is(model.Maskless) && m.Call.Arg("width") != nil {
		r.Doubt("A lane reads from one of its own segment that has left.")
	}
	isMethod := m.Call != nil && m.Call.Self != nil && m.Effect.Group == nil
	if isWarp && kind == "branch" && (call != m.Node || isMethod) && m.splitsBlock(test) {
		r.Doubt("The bound that gives the threads their roles is no multiple of the warp.")
	}
	if d.Through != nil {
		r.Assume(fmt.Sprintf("What %s gives differs between threads, as its arguments do.", rule.Code(d.Through.Node)))
	}
	if constant != nil && kind != "branch" {
		r.Doubt(fmt.Sprintf("`%s` does not make the bound a multiple of the block.", constant.Name)).
			Needs(constant.Name)
	}
	if field := test.Find(func(v *ir.Value) bool { return m.isPublished(v, test) }); field != nil {
		r.Doubt(fmt.Sprintf("Each thread has its own `%s`, though a barrier follows the store to it.", field.Name))
	}
	if m.Op == ir.Barrier && (kind == "loop" || at.Is(syntax.Return) || kind == "branch" && d.Variation < sym.PerThread) &&
		m.ordersNothing() {
		r.Doubt("The GPU waits for threads that have ended. The kernel hands no data over at this barrier.")
	}
	isIndirect := call != m.Node || m.Call != nil && len(m.Call.Callees) > 0
	if kind == "loop" || d.Variation < sym.PerThread || isWarp || at.Is(syntax.Return, syntax.Goto) || isIndirect {
		r.AtMost(rule.Medium)
	}
}

// ordersNothing reports whether a CUDA or HIP kernel has just one barrier, and no shared memory.
func (m meeting) ordersNothing() bool {
	kernel := m.Region().Outermost()
	return m.Entry().Model == "cuda" && m.Effect.Scope == model.Block && !slices.ContainsFunc(kernel.Values, func(v *ir.Value) bool {
		return v.Is(ir.Barrier) && v.Node != m.Node || v.Is(ir.Declare) && v.Variable.Space == model.Shared ||
			v.Is(ir.Load, ir.Store, ir.Atomic) && m.f.ResidenceAt(m.f.At(v.Arg(0))).Space == model.Shared
	}) && kernel.Kind != ir.Fragment
}

// splitsBlock reports whether a test compares a thread's place in its block with an unknown.
func (m meeting) splitsBlock(test *ir.Value) bool {
	difference, operator := m.f.Comparison(sym.Condition{Test: test, Holds: true})
	isInGrid := func(v *ir.Value) bool { return v.Is(ir.ThreadIndex) && v.Axis.Level != model.Threads }
	return operator == ">=" && len(difference.Atoms()) > 1 && test.Find(isInGrid) == nil
}

// isPublished reports whether a value is a field behind a pointer, which some threads set before a barrier that comes
// before a test. All of them then most likely read the same memory.
func (m meeting) isPublished(v, test *ir.Value) bool {
	isField := func(old *ir.Value) bool {
		return old.Is(ir.Field) && old.Text == v.Name && old.Find(func(w *ir.Value) bool { return w.Arrow }) != nil
	}
	return v.Is(ir.Phi) && slices.ContainsFunc(v.Args, isField) &&
		slices.ContainsFunc(m.f.Values[:test.ID], func(w *ir.Value) bool {
			return w.Is(ir.Barrier) && w.Block.Index >= v.Block.Index
		})
}

// checkRegions reports a body that the scope's threads run different numbers of times.
func (m meeting) checkRegions() {
	for r := m.Region(); r != nil; r = r.Parent {
		kind, problem := "shared-out-body", "the body at line %d runs more often in some threads than in others"
		if r.Kind == ir.Single {
			kind, problem = "single", "only one thread runs the body at line %d"
		}
		if !r.Node.Is(syntax.Directive) && (r.Kind == ir.Single || len(r.Axes) > 0 && m.distributes(r.Axes[0])) {
			call, _ := m.seenFrom(r.Node)
			m.report(call, kind, m.Value, nil, fmt.Sprintf(problem, r.Node.Line())).AtMost(rule.Medium).
				Related(r.Node, "threads run this body different numbers of times")
			return
		}
	}
}

// distributes reports whether the passes along an axis go to different threads of the scope. Where their number is fixed,
// the launch is taken to fit it.
func (m meeting) distributes(axis *ir.Axis) bool {
	if to := axis.To.Unconverted(); to != nil && (to.Known || to.Is(ir.Extent) || m.f.MayDivide(m.f.Poly(to)) != nil) {
		return false
	}
	isWarp := m.Effect.Scope == model.Warp
	if axis.Region.Kind == ir.Launched { // a reduction there comes with a launch that fills its last block
		return axis.Level == model.Global && m.Op == ir.Barrier && !isWarp
	}
	return axis.Region.Kind == ir.Worksharing &&
		(axis.Level == model.Threads && !isWarp || axis.Level == model.Global && (!isWarp || m.Op == ir.Collective))
}

func (m meeting) report(at *syntax.Node, kind string, cause *ir.Value, call *syntax.Node, problem string) *rule.Report {
	group := map[model.Scope]string{model.Warp: "lane of the warp", model.Grid: "thread of the grid"}[m.Effect.Scope]
	shown, name := cmp.Or(call, at), ""
	if named := cause.Find(func(v *ir.Value) bool { return v.Name != "" }); named != nil {
		name = named.Name
	}
	message := fmt.Sprintf("%s at line %d needs every %s, but %s", rule.Code(shown), shown.Line(),
		cmp.Or(group, "thread of the block"), problem)
	r := m.Report(m.Value, kind, name, message).At(at).Related(call, "only some threads get here")
	if m.Entry().Guessed && m.Effect.Group != nil && m.isGivenToLambda(m.Call.Node.Callee().Kid(0)) {
		r.Doubt("The handle that the lambda is given is that of the whole block.")
	}
	if shown != m.Node {
		r.Related(m.Node, "the threads meet here")
	}
	return r
}

// isGivenToLambda reports whether a name is a parameter of a lambda within the kernel, which a callee out of sight runs.
func (m meeting) isGivenToLambda(name *syntax.Node) bool {
	lambda := name.Enclosing(syntax.Lambda)
	return name.Is(syntax.Name) && lambda != nil && lambda != m.Region().Outermost().Node &&
		slices.ContainsFunc(lambda.Params(), func(param *syntax.Node) bool {
			return len(param.Vars()) > 0 && param.Vars()[0].Text == name.Text
		})
}

// seenFrom returns the meeting, or the call that leads to it, in the function of a node, and whether it lies in it.
func (m meeting) seenFrom(n *syntax.Node) (call *syntax.Node, inside bool) {
	function := n.Enclosing(syntax.Func)
	call = m.Node
	for frame := m.Frame; frame != nil && !n.Contains(call); frame = frame.Caller {
		if call.Enclosing(syntax.Func) == function && !frame.Called {
			break
		}
		call = frame.Call
	}
	return call, n.Contains(call)
}

// jumpIn returns the statement by which a branch leaves, or nil.
func jumpIn(branch *syntax.Node) *syntax.Node {
	for _, n := range branch.All() {
		if n.Is(syntax.Return, syntax.Break, syntax.Continue, syntax.Goto) {
			return n
		}
	}
	if branch.Is(syntax.While) { // a test at its end
		return branch
	}
	return nil
}
