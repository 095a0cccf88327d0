// Package launchconfig finds grids, blocks and shared-memory sizes that leave work out or that the device refuses.
package launchconfig

import (
	"fmt"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/repair"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/sym"
)

func init() { rule.Register("launch-config", run) }

// launch is one launch that gives its grid itself.
type launch struct {
	*rule.Function
	*ir.Effect
	pass *rule.Pass
	at   *ir.Value
	limits
	// hasCallers is set where callers in sight show the function again, with the sizes that they pass.
	hasCallers bool
}

func run(p *rule.Pass) {
	inlined := map[*sema.Function]bool{}
	for _, f := range p.Functions {
		for _, call := range f.Calls {
			for _, callee := range call.Callees {
				inlined[callee] = inlined[callee] || call.Inlined
			}
		}
	}
	rule.EachFunction(func(p *rule.Pass, f *rule.Function) { check(p, f, inlined[f.Declared]) })(p)
}

func check(p *rule.Pass, f *rule.Function, hasCallers bool) {
	limits := limitsOf(f)
	for v := range f.All(ir.Launch) {
		if v.Effect.Grid[0] == nil || v.Call == nil || v.Call.Entry.Effect(model.Launch) != nil {
			continue // a library works out the grid for a policy
		}
		l := &launch{f, v.Effect, p, v, limits, hasCallers}
		if l.checkWholeNumbers() {
			continue
		}
		l.checkBlock()
		l.checkSharedSize()
		l.checkSquare()
		for dim, blocks := range l.Grid {
			if blocks != nil {
				l.checkBlocks(dim, blocks)
			}
		}
		if l.Kernel != nil {
			l.checkKernel()
		}
	}
	checkRanges(p, f)
	(&launch{Function: f, pass: p, limits: limits, hasCallers: hasCallers}).checkTeams()
}

func (l *launch) report(kind string, about *ir.Value, format string, args ...any) *rule.Report {
	return l.pass.Report(l.at, kind, l.at.Call.Name+" "+sym.NameOf(about), fmt.Sprintf(format, args...))
}

// checkWholeNumbers reports whether an extent is a float, which C++ converts and Python's launches refuse.
func (l *launch) checkWholeNumbers() bool {
	for _, extent := range slices.Concat(l.Grid[:], l.Block[:]) {
		if l.File.Python() && extent.TypeOrNil().Number().Kind == model.Float {
			message := fmt.Sprintf("%s is a float, so the launch at line %d is refused: round it up to an `int`, as "+
				"`(n + block - 1) // block` does", rule.Code(extent.Node), l.at.Node.Line())
			l.pass.Report(extent, "float-extent", sym.NameOf(extent), message).Related(l.at.Node, "the launch")
			return true
		}
	}
	return false
}

func (l *launch) checkBlocks(dim int, blocks *ir.Value) {
	q := l.QuotientOf(blocks)
	switch {
	case q.Value != nil && !q.Up:
		l.checkRoundedDown(blocks, q)
	case l.isClamped(l.Block[dim], q):
		l.report("too-few-blocks", blocks, "the grid is worked out for blocks of %s threads, but %s may give fewer, "+
			"and elements are then left out", rule.Quote(q.Divisor), rule.Code(l.Block[dim].Unconverted().Node)).
			At(q.Value.Node).Related(l.at.Node, "the launch").Assume("The kernel does not stride over the grid.")
	case l.isOtherTile(q):
		l.report("too-few-blocks", blocks, "the grid is worked out for tiles of %s, which is none of the sizes that the "+
			"kernel is given: look up whether its tile can be smaller", rule.Quote(q.Divisor)).At(q.Value.Node).
			Related(l.at.Node, "the launch").Doubt("The kernel's tile along this axis is the size that it is given.")
	}
	if dim == 0 {
		l.checkEmpty(blocks, q)
	} else {
		l.checkShortAxis("xyz"[dim], blocks, q)
	}
}

// checkSquare finds a grid whose two axes are worked out from one size, for a kernel that is given two.
func (l *launch) checkSquare() {
	x, y := l.QuotientOf(l.Grid[0]), l.QuotientOf(l.Grid[1])
	if l.Kernel != nil || x.Value == nil || y.Value == nil || x.Count.Atom() == nil || !x.Count.Equal(y.Count) {
		return
	}
	args := l.at.Call.Args
	at := slices.IndexFunc(args, func(arg ir.Argument) bool { return l.Poly(arg.Value).Equal(x.Count) })
	for _, beside := range []int{at - 1, at + 1} {
		if at < 0 || beside < 0 || beside == len(args) {
			continue
		}
		other := args[beside].Value
		if l.inputSize(l.Poly(other)) != nil && l.Suggests(other, model.SizeName) > model.NoHint &&
			!l.Poly(other).Equal(l.QuotientOf(l.Grid[2]).Count) && !l.Poly(other).Equal(x.Count) {
			l.report("axes-swapped", other, "both axes of the grid are worked out from %s: look up whether one should "+
				"cover %s", rule.Quote(args[at].Value), rule.Quote(other)).At(y.Value.Node).
				Related(l.at.Node, "the launch").Doubt("The kernel works on a rectangle.")
		}
	}
}

// isOtherTile reports whether a tile's size is passed by name to a kernel out of sight, and the grid has another.
func (l *launch) isOtherTile(q sym.Quotient) bool {
	args := l.at.Call.Args
	isTile := func(arg ir.Argument) bool { return l.File.Suggests(arg.Keyword, model.BlockName) == model.Strong }
	if l.Kernel != nil || !q.Up || !q.Divisor.Unconverted().Is(ir.Const, ir.Var) || !l.File.Python() {
		return false
	}
	tiles := slices.DeleteFunc(slices.Clone(args), func(arg ir.Argument) bool { return arg.Keyword == "" || !isTile(arg) })
	return len(tiles) == 1 && l.Block[0] == nil &&
		!slices.ContainsFunc(args, func(arg ir.Argument) bool { return l.Same(arg.Value, q.Divisor) })
}

// isClamped reports whether a block is the smaller of a limit and the size that its grid was worked out for.
func (l *launch) isClamped(block *ir.Value, q sym.Quotient) bool {
	block = block.Unconverted()
	isCount := func(arg *ir.Value) bool { return l.Poly(arg).Equal(q.Count) }
	return q.Divisor != nil && block.Is(ir.Binary) && block.Text == "min" && !block.Known && l.Kernel == nil &&
		!l.IsFixed(q.Divisor) && !slices.ContainsFunc(block.Args, isCount) &&
		slices.ContainsFunc(block.Args, func(arg *ir.Value) bool { return l.Same(arg, q.Divisor) })
}

func (l *launch) checkRoundedDown(blocks *ir.Value, q sym.Quotient) {
	isRounded := func(v *ir.Value) bool { return l.QuotientOf(v).Up || v.Entry().Is(model.Pads, model.LaunchLimit) }
	if l.Divides(q) || l.readsGrid(blocks) || q.NonZero || q.Cap != nil || q.Value.Arg(0).Find(isRounded) != nil ||
		l.isLookedAtInGuard(q.Value) ||
		!q.Value.Known && l.Growth(q.Count) == 0 || !q.Vain && !l.dividesByBlock(q) {
		return
	}
	message := fmt.Sprintf("%s rounds down, so unless it divides exactly the launch at line %d leaves the last "+
		"elements out, or has no blocks at all: round up and guard the index", rule.Code(q.Value.Node),
		l.at.Node.Line())
	r := l.pass.Report(q.Value, "rounds-down", sym.NameOf(q.Value.Arg(0)), message).Related(l.at.Node, "the launch").
		Assume(l.at.Guess).
		Offer(func() *repair.Patch { return l.roundedUp(q.Value.Node) })
	if uneven := "The size is not always a multiple of the block."; !q.Vain && !q.Value.Known {
		if r.Assume(uneven); !l.takesAnySize(q) {
			r.Doubt(uneven)
		}
	} else if !q.Value.Known && !l.dividesByBlock(q) {
		r.Assume("The size is not always a multiple of what one thread takes.")
	}
}

// takesAnySize reports whether a size seems free of the block: the kernel guards against it, or a kernel out of sight
// has one thread for each element of a flat array. Tiled kernels often demand whole tiles.
func (l *launch) takesAnySize(q sym.Quotient) bool {
	if l.Kernel == nil {
		isFlat := l.Grid[1] == nil || l.Grid[1].Int == 1
		return isFlat && (l.Block[0] == nil || l.Same(q.Divisor, l.Block[0]))
	}
	for test := range l.Kernel.All(ir.Binary) {
		if sym.IsComparison(test) && (test.Block.Loop == nil || test.Block.Loop.Cond != test) &&
			slices.ContainsFunc(test.Args, func(side *ir.Value) bool { return l.Poly(side).Equal(q.Count) }) {
			return true
		}
	}
	return false
}

// readsGrid reports whether the kernel asks for the grid's size, with which it can cover any amount of work.
func (l *launch) readsGrid(blocks *ir.Value) bool {
	return l.Kernel != nil && slices.ContainsFunc(l.Uses(blocks), func(use *ir.Value) bool {
		return l.Kernel.Contains(use.Region())
	})
}

// dividesByBlock tells a number of blocks from other quotients, such as the rows of a matrix.
func (l *launch) dividesByBlock(q sym.Quotient) bool {
	isBlock := func(v *ir.Value) bool {
		return l.Suggests(v, model.BlockName) == model.Strong || slices.ContainsFunc(l.Block[:],
			func(threads *ir.Value) bool { return l.Same(threads, v) && v.Int != 1 })
	}
	inner := l.QuotientOf(q.Value.Arg(0))
	return q.Divisor.Find(isBlock) != nil || inner.Divisor.Find(isBlock) != nil ||
		l.Block[0] == nil && q.Divisor.Known && q.Divisor.Int >= sym.WarpSize
}

// checkRanges finds a range of work-items that is not rounded up to whole work-groups.
func checkRanges(p *rule.Pass, f *rule.Function) {
	for _, call := range f.Calls {
		items, group := call.Arg("global").OnlyExtent(), call.Arg("block").OnlyExtent()
		if items != nil && call.Entry.Model == "sycl" {
			checkKnownRange(p, call, items, group)
		}
		if items == nil || !f.IsFixed(group) || group.Known && group.Int == 1 ||
			f.IsTested(f.Poly(items), sym.Remainders) {
			continue
		}
		if size := f.Poly(items).Atom(); size != nil && f.Growth(size.Poly()) > 0 && (size.Value.Is(ir.Var) &&
			size.Value.Variable.Storage == ir.Param || size.Value.Entry().Is(model.ElementCount)) {
			message := fmt.Sprintf("the launch fails unless %s is a multiple of the work-group size %s: round it up "+
				"and guard the index", rule.Quote(items), rule.Quote(group))
			p.ReportAt(call.Node, "uneven-range", rule.Quote(items), message).
				Assume("The size is not always a multiple of the work-group.")
		}
	}
}

// checkKnownRange compares the numbers of a range, along each of its dimensions.
func checkKnownRange(p *rule.Pass, call *ir.Invocation, items, group *ir.Value) {
	isList := func(v *ir.Value) bool { // braces, or a range with its rank
		return v.Is(ir.Aggregate) || v.Is(ir.Call) && v.Call.Self == nil && len(v.Call.Templates) == 1 && isRank(v.Call.Templates[0], len(v.Args))
	}
	if isList(items) && isList(group) {
		for dim, extent := range items.Args {
			checkKnownRange(p, call, extent, group.Arg(dim))
		}
	} else if size, _ := group.Constant(); items.Known && size > 0 && items.Int%size != 0 {
		p.ReportAt(call.Node, "uneven-range", rule.Quote(items), fmt.Sprintf("the launch fails, because %d work-items are "+
			"no multiple of the work-group size %d: round the range up and guard the index", items.Int, size))
	}
}

func isRank(t *sema.Type, dims int) bool {
	rank, known := t.Int()
	return known && rank == int64(dims)
}
