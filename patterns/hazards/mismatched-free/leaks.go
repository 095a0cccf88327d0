package mismatchedfree

import (
	"fmt"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/mem"
	"kb/patterns/internal/model"
	"kb/patterns/internal/queue"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/sym"
	"kb/patterns/internal/syntax"
)

// owed returns the allocations that the function has yet to release.
func (c checker) owed(s queue.State) []queue.Fact {
	return slices.DeleteFunc(s.Standing(nil, queue.Allocated), func(fact queue.Fact) bool {
		return !forGPU(fact.Cause) || fact.Object.Name() == "" || c.repeated[fact.Cause]
	})
}

// repeatedByMacro returns the allocations that are the argument of a macro which names them again for its message.
func repeatedByMacro(f *ir.Function) map[*ir.Value]bool {
	type site struct {
		frame *ir.Frame
		start int
	}
	first, repeated := map[site]*ir.Value{}, map[*ir.Value]bool{}
	for alloc := range f.All(ir.Alloc) {
		at := site{alloc.Frame, alloc.Node.Start}
		if other := first[at]; other == nil {
			first[at] = alloc
		} else if other.Node != alloc.Node && other.Guard != alloc.Guard {
			repeated[other], repeated[alloc] = true, true
		}
	}
	return repeated
}

// releaseOf returns the first Free that may release an allocation, or nil. For nil, any allocation will do.
func (c checker) releaseOf(alloc *ir.Value) *ir.Value {
	for free := range c.All(ir.Free) {
		if forGPU(free) && (alloc == nil || free.Effect.To.Find(func(v *ir.Value) bool { return v == alloc }) != nil) {
			return free
		}
	}
	return nil
}

// isRetried reports whether an allocation is in the condition of its loop, which then goes on until it succeeds.
func isRetried(alloc *ir.Value) bool {
	return alloc.Block.Loop.Cond.Find(func(v *ir.Value) bool { return v.Call != nil && v.Call == alloc.Call }) != nil
}

// replaced finds an allocation that takes the place of one that nothing has released.
func (c checker) replaced(alloc *ir.Value, s queue.State) {
	for _, fact := range c.owed(s) {
		earlier, name, loop := fact.Cause, fact.Object.Name(), alloc.Block.Loop
		again := earlier == alloc && loop != nil && alloc.Guard.Len() <= loop.Guard.Len()+1 && !isRetried(alloc) ||
			earlier.Guard == alloc.Guard && fact.Must && alloc.Effect.Home != nil && earlier.Effect.Home == alloc.Effect.Home
		if again && (!s.Has(fact.Object, queue.Shown) || c.releaseOf(earlier) != nil) {
			c.Report(alloc, "leak", name, fmt.Sprintf("this makes a new `%s` without releasing the last one", name)).
				Related(earlier.Node, "allocated before").AtMost(rule.Medium)
		}
	}
}

// leavesEarly finds a way out that skips a release.
func (c checker) leavesEarly(exit *ir.Value, s queue.State) {
	var r *rule.Report
	for _, fact := range c.owed(s) {
		alloc, name, free := fact.Cause, fact.Object.Name(), c.releaseOf(fact.Cause)
		if exit.Guard == nil || free == nil && !hasLaterTest(exit.Guard.Cond, alloc) || isMain(c.Memory) || c.Excludes(alloc.Guard, exit.Guard) ||
			slices.ContainsFunc(exit.Args, func(result *ir.Value) bool { return c.MayHold(result, alloc) }) {
			continue
		}
		var failed *ir.Value
		if free == nil || exit.ID < free.ID { // or else the release is that of a failure, and this is the ordinary way out
			failed = failingCall(exit.Guard.Cond)
		} else if exit.Node.Parent != c.Node.Body() {
			continue
		}
		isOwnFailure := failed != nil && failed.Call == alloc.Call || exit.Guard.Cond.Node.Contains(alloc.Node)
		if isOwnFailure && !hasLaterTest(exit.Guard.Cond, alloc) || isNullAt(exit, alloc) {
			continue
		}
		if r != nil { // one clean-up mends them all
			r.Related(alloc.Node, fmt.Sprintf("`%s` is not released either", name))
			continue
		}
		kind := "leak-on-path"
		if exit.Node.Parent == c.Node.Body() { // every good call leaks, which is a fault apart from those of early exits
			kind = "leak"
		}
		r = c.Report(exit, kind, name, fmt.Sprintf("this exit skips the release of `%s`", name)).
			Related(alloc.Node, "allocated here").AtMost(rule.Medium).Assume(alloc.Guess).Doubt(c.InTest(exit.Node))
		if free != nil {
			r.Related(free.Node, "released here")
		}
		if failed != nil || c.isFailure(exit) || exit.Node.Has(syntax.Expanded) { // a macro that returns checks a status
			r.Doubt("The program goes on after this error.").Message += "; look up whether callers go on after the error"
		}
	}
}

// isFailure reports whether a way out is an exception, or lies under a test of something that is named like an error.
func (c checker) isFailure(exit *ir.Value) bool {
	says := func(n *syntax.Node) bool {
		return n.Is(syntax.Name, syntax.Member) && c.Suggests(n.Text, model.FailureName) != model.NoHint
	}
	isAboutExit := func(part *syntax.Node) bool { // the other branch says nothing of it
		return (part == part.Parent.Cond() || part.Contains(exit.Node)) && slices.ContainsFunc(part.All(), says)
	}
	branch := exit.Node.Enclosing(syntax.If)
	return exit.Is(ir.Throw) || branch != nil && slices.ContainsFunc(branch.Kids, isAboutExit)
}

// hasLaterTest reports whether a condition goes on to make another allocation when one has succeeded.
func hasLaterTest(cond, alloc *ir.Value) bool {
	return cond.Is(ir.Binary) && cond.Text == "||" && cond.Node.Contains(alloc.Node) && cond.Find(func(v *ir.Value) bool {
		return v.Is(ir.Call) && v.ID > alloc.ID && v.Entry().Effect(model.Alloc) != nil
	}) != nil
}

// isNullAt reports whether an instruction runs only where an allocation has given nothing.
func isNullAt(exit, alloc *ir.Value) bool {
	return slices.ContainsFunc(sym.Conditions(exit.Guard), func(c sym.Condition) bool {
		test := c.Test.Unconverted()
		comparesIt := test.Is(ir.Binary) && (test.Arg(0).Unconverted() == alloc || test.Arg(1).Unconverted() == alloc)
		return test == alloc && !c.Holds || comparesIt && c.Holds == (test.Text == "==")
	})
}

// failingCall returns the call of the runtime whose outcome a condition tests, or nil. What a helper has computed from
// such a call's memory is no outcome of it.
func failingCall(cond *ir.Value) *ir.Value {
	made := cond.Find(func(v *ir.Value) bool { return len(v.Entry().Does) > 0 })
	isComputed := func(v *ir.Value) bool { return v.Is(ir.Call) && v != made && slices.Contains(v.Args, made) }
	if made.Is(ir.Alloc) && cond.Find(isComputed) != nil {
		return nil
	}
	return made
}

func (c checker) leaks(s queue.State) {
	for _, fact := range c.owed(s) {
		alloc, name, sibling := fact.Cause, fact.Object.Name(), c.releaseOf(nil)
		if sibling == nil && (c.Declared == nil || isMain(c.Memory)) { // the rest may lie below the paste
			continue
		}
		if isResultOfCallback(alloc, name) {
			continue
		}
		r := c.Report(alloc, "leak", name, fmt.Sprintf("`%s` is never released, so every call leaks what `%s` made",
			name, called(alloc))).AtMost(rule.Medium).Doubt(c.InTest(alloc.Node)).Collapsible()
		if sibling != nil {
			r.Related(sibling.Node, "others are released here")
		} else {
			r.Doubt(alloc.Guess)
		}
		if r.RelatedLine(c.Node.EndLine(), "the end"); isMain(c.Memory) {
			r.AtMost(rule.Low).Message = fmt.Sprintf("`%s` is never released, unlike the others; look up whether a leak "+
				"check runs at exit", name)
		}
		for _, shown := range s.Standing(fact.Object, queue.Shown) {
			guess := fmt.Sprintf("`%s` does not keep or release it.", queue.Callee(shown.Cause.Call))
			if r.Assume(guess); sibling == nil || alloc.Guess != "" ||
				alloc.Effect.Space != "" && c.Suggests(queue.Callee(shown.Cause.Call), model.KeeperName) != model.NoHint {
				r.Doubt(guess).Message += fmt.Sprintf("; look up whether `%s` keeps it", queue.Callee(shown.Cause.Call))
			}
		}
	}
}

// isResultOfCallback reports whether a lambda that is given to a function returns an allocation to that function.
func isResultOfCallback(alloc *ir.Value, name string) bool {
	lambda := alloc.Node.Enclosing(syntax.Lambda)
	return lambda != nil && lambda.Parent.Is(syntax.Call) && lambda.Parent.Callee() != lambda &&
		slices.ContainsFunc(lambda.All(), func(n *syntax.Node) bool { return n.Is(syntax.Return) && sema.Name(n.Kid(0)) == name })
}

// leaksOnBranch finds an allocation whose only release lies under a condition that has nothing to do with it.
func (c checker) leaksOnBranch(s queue.State) {
	for _, fact := range s {
		alloc := fact.Cause
		if fact.Kind != queue.Allocated || !forGPU(alloc) || s.Has(fact.Object, queue.Shown) {
			continue
		}
		free := c.releaseOf(alloc)
		isExit := func(n *syntax.Node) bool { return n.Is(syntax.Return) }
		if free == nil || free.Frame != alloc.Frame || slices.ContainsFunc(free.Node.Enclosing(syntax.Block).Items(), isExit) {
			continue
		}
		for _, open := range c.Unsettled(free.Guard, alloc.Guard) {
			if branch := open.Test.Node.Enclosing(syntax.If); branch.Contains(free.Node) && c.passesBy(alloc, open) &&
				open.Test.Find(func(v *ir.Value) bool { return v == alloc }) == nil {
				name := fact.Object.Name()
				c.Report(alloc, "leak-on-path", name, fmt.Sprintf("`%s` is released on only one side of the test at line %d",
					name, branch.Line())).Related(free.Node, "released here").Assume("The other side is taken too.")
				break
			}
		}
	}
}

// passesBy reports whether the side of a test on which a condition fails neither releases an allocation nor hands it on.
func (c checker) passesBy(alloc *ir.Value, fails sym.Condition) bool {
	return c.Reaches(alloc, sym.IsArithmetic, func(use *ir.Value) bool {
		isEnd := use.Is(ir.Free, ir.Return) || use.Is(ir.Store) && use.Arg(0) != alloc.Effect.Home
		return isEnd && !slices.Contains(sym.Conditions(use.Guard), fails)
	}) == nil
}

// otherBranch finds a release that runs only where its allocation does not.
func (c checker) otherBranch(free *ir.Value) {
	alloc := free.Effect.To.Unconverted()
	if !alloc.Is(ir.Alloc) || !forGPU(alloc) || alloc.Block.Loop != nil || alloc.Frame != free.Frame ||
		!c.Excludes(alloc.Guard, free.Guard) || c.releaseOf(alloc) != free {
		return
	}
	for other := range c.All(ir.Free) {
		if other != free && other.Effect.To.Unconverted() == alloc {
			return
		}
	}
	name := c.ObjectOf(alloc).Name()
	c.Report(free, "leak-on-path", name, fmt.Sprintf("`%s` is released only where it has not been allocated, and leaks "+
		"where it has", name)).Related(alloc.Node, "allocated here").AtMost(rule.Medium)
}

// unbalanced finds a loop that takes a buffer from a pool out of sight in every pass, and returns it only afterwards.
func (c checker) unbalanced() {
	taken := map[*mem.Object]*ir.Value{}
	for call := range c.All(ir.Call) {
		if call.OnDevice() || len(call.Call.Args) == 0 || call.Call.Args[0].Place == nil || !call.Call.Discarded || !queue.IsUnknown(call) {
			continue
		}
		o, name := c.ObjectOf(call.Call.Args[0].Place), queue.Callee(call.Call)
		switch take := taken[o]; {
		case c.Suggests(name, model.ReleaseName) == model.Strong:
			if delete(taken, o); take != nil && !take.Block.Loop.Contains(call) {
				c.Report(take, "leak", o.Name(), fmt.Sprintf("each pass takes `%s` anew, and only the last is given back at "+
					"line %d; look up whether `%s` reuses it", o.Name(), call.Node.Line(), queue.Callee(take.Call))).
					Related(call.Node, "released once").Doubt(fmt.Sprintf("`%s` allocates.", queue.Callee(take.Call)))
			}
		case c.Suggests(name, model.AllocatorName) != model.NoHint && call.Block.Loop != nil && call.Call.Args[0].Place.Is(ir.Var) &&
			c.Residence(o).Space == model.Device:
			taken[o] = call
		}
	}
}
