package launchconfig

import (
	"fmt"
	"maps"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/mem"
	"kb/patterns/internal/model"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/sym"
	"kb/patterns/internal/syntax"
)

// checkKernel compares a launch with what its kernel takes for granted.
func (l *launch) checkKernel() {
	l.checkCoverage()
	l.checkFixedGrid()
	l.checkBounds()
	for v := range l.Kernel.All(ir.Load, ir.Store, ir.Atomic, ir.Barrier, ir.Call) {
		switch {
		case v.Is(ir.Call):
			l.checkPrimitive(v)
		case !v.Is(ir.Barrier):
			l.checkSharedRoom(v)
		case v.Effect.Scope == model.Grid && l.at.Node.Is(syntax.Launch) && !l.File.Python(): // Numba sees to that
			l.report("not-cooperative", nil, "%s waits for the whole grid, which needs a cooperative launch",
				rule.Code(v.Node)).Related(v.Node, "the barrier").Assume(v.Guess)
		}
	}
}

// A block of 1,024 threads leaves each 64 registers. A kernel with more values than this easily takes more.
const heavyKernel = 400

// checkBounds compares the block with the kernel's launch bounds, without which the compiler plans for no size.
func (l *launch) checkBounds() {
	attrs := l.Kernel.Node.Attrs()
	i := slices.IndexFunc(attrs, func(attr *syntax.Node) bool {
		return l.File.Lookup(attr.Text).Is(model.LaunchBounds) || len(attr.Kids) > 0 // or a macro for them
	})
	switch {
	case i >= 0:
		most, known := sema.Written(attrs[i].Kid(0)).Int()
		if known && l.threads() > most && l.File.Lookup(attrs[i].Text).Is(model.LaunchBounds) {
			l.report("launch-bounds", nil, "the block has %d threads, but the kernel's launch bounds allow %d, so "+
				"the launch fails", l.threads(), most).Related(l.Kernel.Node, "the kernel")
		}
	case l.threads() == maxThreadsPerBlock && !l.asksLimits && l.needsManyRegisters():
		l.report("no-launch-bounds", nil, "a block of %d threads leaves each 64 registers, and this large kernel has "+
			"no `__launch_bounds__`: look up how many it takes in each build", l.threads()).
			Related(l.Kernel.Node, "the kernel").Doubt("The compiler gives the kernel more than 64 registers.")
	}
}

func (l *launch) needsManyRegisters() bool {
	values := int64(len(l.Kernel.Values))
	for array := range l.Kernel.All(ir.Declare) {
		if bytes, _ := l.BytesOf(array.Variable).Constant(); array.Variable.Space == "" {
			values += 2 * bytes
		}
	}
	return values > heavyKernel
}

// checkCoverage compares the elements that the grid was worked out for with those that the kernel's guards expect.
func (l *launch) checkCoverage() {
	for _, axis := range l.Kernel.Axes {
		q := l.QuotientOf(axis.To)
		if axis.Level != model.Blocks || !axis.Builtin || !q.Up || l.readsGrid(axis.To) || l.Poly(axis.Index) == nil {
			continue
		}
		var covers, swapped *ir.Value
		var step sym.Poly
		for test := range l.Kernel.All(ir.Binary) {
			b, isOrder := sym.UpperBound(sym.Condition{Test: test, Holds: test.Text[0] == '<'})
			if !isOrder || !l.DependsOn(b.Index, axis) {
				continue
			}
			factor, rest := l.Poly(b.Index).Split(l.Poly(axis.Index).Atom())
			switch limit := l.Poly(b.Limit); {
			case len(factor) == 0 || l.Growth(rest) > 0 || l.Growth(factor) > 0:
			case limit.Equal(q.Count):
				covers, step = test, factor
			case slices.ContainsFunc(l.Grid[:],
				func(other *ir.Value) bool { return len(limit) > 0 && l.QuotientOf(other).Count.Equal(limit) }):
				swapped = test
			}
		}
		switch {
		case covers == nil && swapped != nil:
			l.report("axes-swapped", nil, "the kernel tests %s along %s, but that size was used for another axis of "+
				"the grid", rule.Code(swapped.Node), axis.Name).Related(swapped.Node, "the guard").
				Assume("The two sizes can differ.")
		case covers == nil:
		case q.Cap != nil:
			l.report("too-few-blocks", axis.To, "%s caps the grid, but the kernel does not stride over it, so the "+
				"elements beyond the cap are left out", rule.Code(q.Cap.Node)).Related(covers.Node, "the guard").
				Assume("The input can be that large.")
		case q.Divisor != nil && sym.Exceeds(l.Divisor(q), step):
			l.report("too-few-blocks", axis.To, "the grid is worked out for blocks of %s elements, but each block "+
				"takes fewer, so some are left out", rule.Quote(q.Divisor)).
				Related(q.Value.Node, "the number of blocks").Related(covers.Node, "the guard").AtMost(rule.Medium)
		}
	}
}

// checkFixedGrid finds a grid of a known size whose last thread stops short of the size that the kernel tests against.
func (l *launch) checkFixedGrid() {
	if !l.Grid[0].Known || slices.ContainsFunc(l.Regions, func(r *ir.Region) bool { return r != l.Kernel && r.Node == l.Kernel.Node }) {
		return // other launches may take the rest
	}
	bySize := map[int64][]sym.Bound{}
	for test := range l.Kernel.All(ir.Binary) {
		if b, isOrder := sym.UpperBound(sym.Condition{Test: test, Holds: test.Text[0] == '<'}); isOrder && b.Limit.Known {
			bySize[b.Limit.Int] = append(bySize[b.Limit.Int], b)
		}
	}
	for _, size := range slices.Sorted(maps.Keys(bySize)) {
		bounds := bySize[size]
		if count := l.reach(bounds); count > 0 && count < size {
			if i := slices.IndexFunc(bounds, l.endsData); i >= 0 {
				l.report("too-few-blocks", bounds[i].Limit, "the kernel expects %d elements and does not stride over them, but "+
					"the launch has threads for %d", size, count).Related(bounds[i].Test.Node, "the guard").
					Assume("This launch is meant to cover all of them.")
			}
		}
	}
}

// reach returns how many numbers the indices of some tests run through, or 0 where loops or offsets take them further.
func (l *launch) reach(bounds []sym.Bound) (count int64) {
	for _, b := range bounds {
		index := l.Poly(b.Index)
		last, known := l.Largest(index)
		if !known || !sym.CountsFromZero(index) || !slices.ContainsFunc(index, func(t sym.Term) bool { return t.Coef == 1 }) {
			return 0
		}
		count = max(count, int64(last)+1)
	}
	return count
}

// endsData reports whether a test guards a store by an index over the grid, and does not just pick a block's threads.
func (l *launch) endsData(b sym.Bound) bool {
	isOfGrid := b.Index.Find(func(v *ir.Value) bool { return v.Is(ir.ThreadIndex) && v.Axis.Level == model.Blocks }) != nil
	isGiven := slices.ContainsFunc(l.at.Args, func(arg *ir.Value) bool { return arg.Unconverted() == b.Limit.Unconverted() })
	isAlone := !slices.ContainsFunc(l.Grid[:], func(blocks *ir.Value) bool { return blocks == nil || blocks.Int != 1 })
	return (isOfGrid || isGiven && isAlone) && slices.ContainsFunc(l.Elements(l.Kernel), func(e mem.Element) bool {
		return e.Value.Is(ir.Store, ir.Atomic) && slices.Contains(sym.Conditions(e.Value.Guard), b.Condition)
	})
}

// checkPrimitive finds a block primitive that is declared for another shape of block.
func (l *launch) checkPrimitive(v *ir.Value) {
	if !v.Entry().Is(model.BlockPrimitive) || len(v.Call.Templates) < 2 {
		return
	}
	declared, known := v.Call.Templates[1].Int()
	x, launched := l.Block[0].Constant()
	y, _ := l.Block[1].Constant()
	hasY := y <= 1 || slices.ContainsFunc(v.Call.Templates[2:], func(t *sema.Type) bool {
		value, isNumber := t.Int()
		return value == y || !isNumber && len(v.Call.Templates) > 3
	})
	countsThreads := l.Reaches(l.Block[0], sym.IsArithmetic,
		func(use *ir.Value) bool { return use.Is(ir.Call) && use.OnDevice() }) != nil
	if known && launched && (!hasY || x > declared || x < declared && (y > 1 || !countsThreads)) {
		message := fmt.Sprintf("`%s` is declared for %d threads along x, but the launch at line %d has blocks of %d "+
			"by %d, so it numbers the threads wrongly", v.Call.Name, declared, l.at.Node.Line(), x, max(y, 1))
		l.pass.Report(v, "block-shape", v.Call.Name, message).Related(l.at.Node, "the launch").AtMost(rule.Medium)
	}
}

// checkSharedRoom finds an element of shared memory that the launch leaves no room for.
func (l *launch) checkSharedRoom(v *ir.Value) {
	at := l.At(v.Arg(0))
	array := at.Object.Variable()
	if array == nil || array.Space != model.Shared || len(at.Subscripts) != 1 || at.Object.Parent != nil {
		return
	}
	isDynamic := array.Symbol.Has("extern")
	if isDynamic && (l.Bytes == nil && l.showsAllOptions() || l.Bytes != nil && len(l.Poly(l.Bytes)) == 0) {
		where := "as the third launch parameter"
		if !l.at.Node.Is(syntax.Launch) {
			where = "to the launch"
		}
		r := l.report("no-shared", nil, "the kernel uses the dynamic shared array `%s`, and this launch gives it no "+
			"bytes: pass its size %s", array.Name, where).
			Related(array.Symbol.Var, "the array is declared here")
		if g := v.Guard; slices.ContainsFunc(slices.Collect(g.Since(l.Kernel.Guard)), l.isFlag) {
			r.Doubt("The branch that uses the array is taken in this launch.")
		}
		if len(l.File.Tree.BranchesAt(v.Node.Start)) > len(l.File.Tree.BranchesAt(l.Kernel.Node.Start)) {
			r.Doubt("The array is used in the build that has this launch.")
		}
		return
	}
	subscript, length := l.FromStart(array, at.Subscripts[0])
	last, decided := l.AtLastLane(subscript)
	if !decided || isDynamic && len(l.SpanOf(v).First) > 0 || // a carved buffer is shared-memory-layout's
		l.Control(v.Guard, l.Kernel.Guard).Variation > sym.PerBlock {
		return
	}
	needed := last.Plus(sym.Int(1))
	switch bytes := int64(v.Arg(0).Type.Bytes()); {
	case !isDynamic && at.Recast == nil && length != nil && len(needed.Atoms()) == 0 && sym.Exceeds(needed, length):
		l.report("shared-room", nil, "the block has %d threads, but %s has room for %d", l.threads(),
			rule.Code(v.Arg(0).Node), length.Offset()).Related(v.Node, "each thread has an element")
	case isDynamic && l.Bytes != nil && bytes > 0 && sym.Exceeds(needed.Times(sym.Int(bytes)), l.Poly(l.Bytes)):
		l.report("shared-room", nil, "the shared size is in bytes, and %s is too few for an element of `%s` (`%s`) "+
			"for each thread", rule.Quote(l.Bytes.Unconverted()), array.Name, v.Arg(0).Type).
			Related(v.Node, "each thread has an element")
	}
}

// showsAllOptions reports whether an option that a launch does not spell out has its default.
func (l *launch) showsAllOptions() bool {
	n := l.at.Node
	isUnpacked := func(arg *syntax.Node) bool { return arg.Is(syntax.Other) && arg.Text == "dictionary_splat" }
	return n.Is(syntax.Launch) || n.Tree.Language == syntax.Python && !slices.ContainsFunc(n.Args(), isUnpacked)
}

// isFlag reports whether a branch may be switched off by an argument or a template parameter.
func (l *launch) isFlag(g *ir.Guard) bool {
	return l.Dependence(g.Cond).Variation == sym.Uniform && g.Node.Is(syntax.If, syntax.Ternary)
}
