package launchconfig

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/sym"
)

// Limits of every current CUDA device.
const (
	maxThreadsPerBlock = 1024
	maxBlockZ          = 64
	maxGridYZ          = 65535
	defaultSharedBytes = 48 << 10
)

// limits is what a function does about the limits of the device.
type limits struct {
	// asksLimits is set where it looks one up or raises one, and raisesShared where that is of dynamic shared memory.
	asksLimits, raisesShared bool
	// mostShared is where it looks up how far that one can be raised, or nil.
	mostShared *ir.Value
}

func limitsOf(f *rule.Function) (l limits) {
	for v := range f.All(ir.Call, ir.Var, ir.Field) {
		entry := v.Entry()
		if v.Is(ir.Field) {
			entry = f.File.Lookup("." + v.Text)
		}
		l.asksLimits = l.asksLimits || entry.Is(model.LaunchLimit)
		if l.raisesShared = l.raisesShared || entry.Is(model.RaisesShared); entry.Is(model.MostShared) {
			l.mostShared = v
		}
	}
	return l
}

// isLimited reports whether the function compares a size with something that may keep it within a limit. A test for
// emptiness does not, nor one against a larger number or another argument.
func (l *launch) isLimited(size *ir.Value, most int64) bool {
	atom := l.Poly(size).Atom()
	for test := range l.All(ir.Binary) {
		for i := 0; i < 2 && atom != nil && slices.Contains(sym.Orders, test.Text) && !test.OnDevice(); i++ {
			other := test.Arg(1 - i).Unconverted()
			isArgument := other.Is(ir.Var) && other.Variable.Storage == ir.Param && l.Suggests(other, model.LastName) == model.NoHint
			if (!other.Known && !isArgument && other.Loop == nil || other.Int > 1 && other.Int <= most+1) &&
				test.Arg(i).Find(func(v *ir.Value) bool { return v == atom.Value || v == size }) != nil {
				return true
			}
		}
	}
	return false
}

func (l *launch) checkShortAxis(axis byte, blocks *ir.Value, q sym.Quotient) {
	if l.File.Target.Platform == "hip" {
		return
	}
	if blocks.Known && blocks.Int > maxGridYZ {
		l.report("grid-limit", blocks, "the grid has %d blocks along %c, where CUDA allows %d: put the long extent "+
			"on x", blocks.Int, axis, maxGridYZ)
	}
	p, whole := l.Poly(blocks), blocks.Unconverted()
	isLimited := func(size *sym.Atom) bool {
		return size.Value != nil && l.Growth(size.Poly()) > 0 && l.isLimited(size.Value, maxGridYZ)
	}
	if l.Growth(p) == 0 || l.asksLimits || whole.Text == "min" || whole.Is(ir.Phi) || q.Cap != nil {
		return
	}
	isLeading := whole.Entry().Is(model.ElementCount) ||
		whole.Entry().Is(model.Dimension) && whole.Arg(1) != nil && len(l.Poly(whole.Arg(1))) == 0
	countsBlocks := q.Value != nil || whole.Is(ir.Call) && len(whole.Args) == 2 && l.Same(whole.Arg(1), l.Block[axis-'x'])
	mayBeLong := l.Growth(p) > 1 || isLeading || countsBlocks && l.Block[0] != nil ||
		l.Suggests(blocks, model.SizeName) == model.Strong && q.Value == nil
	sizes := sym.Leaves(p)
	if countsBlocks && q.Value == nil {
		sizes = sym.Leaves(l.Poly(whole.Arg(0)))
	}
	if (l.isLong(p) || mayBeLong && !l.isLong(l.Poly(l.Grid[0]))) && !slices.ContainsFunc(sizes, isLimited) {
		message := fmt.Sprintf("%s is the grid's extent along %c, where CUDA allows only %d blocks: look up how "+
			"large it can get", quoteExtent(whole), axis, maxGridYZ)
		l.pass.Report(l.at, "grid-limit", quoteExtent(whole), message).Related(whole.Node, "the extent").
			Doubt("The extent can pass 65,535.")
	}
}

// isLong reports whether an extent has a block for each of what are usually many. With that on x, the other axes were
// chosen to be the short ones.
func (l *launch) isLong(extent sym.Poly) bool {
	return slices.ContainsFunc(extent.Atoms(), func(atom *sym.Atom) bool {
		return !atom.Value.Is(ir.Binary) && l.Suggests(atom.Value, model.LongName) == model.Strong
	})
}

// quoteExtent does not call an extent by the field that it was put in.
func quoteExtent(v *ir.Value) string {
	if len(v.Name) == 1 && v.Is(ir.Binary, ir.Call) {
		return rule.Code(v.Node)
	}
	return rule.Quote(v)
}

// threads returns the size of the block, as far as it is known.
func (l *launch) threads() int64 {
	threads := int64(1)
	for _, extent := range l.Block {
		if count, known := extent.Constant(); known && count > 0 {
			threads *= min(count, 1<<20)
		}
	}
	return threads
}

func (l *launch) checkBlock() {
	block := l.Block[0]
	depth, _ := l.Block[2].Constant()
	switch q := l.QuotientOf(block); {
	case block == nil:
	case l.threads() > maxThreadsPerBlock || depth > maxBlockZ && !l.File.Uses("hip"):
		l.report("block-limit", block, "the block is larger than the device allows (%d threads, %d of them along z)",
			maxThreadsPerBlock, maxBlockZ)
	case q.Up && q.Cap == nil && l.Same(q.Divisor, l.Grid[0]) && l.IsFixed(q.Divisor) && l.Growth(q.Count) > 0:
		l.report("block-limit", block, "the grid and the block look swapped: %s grows with the input",
			rule.Code(q.Value.Node)).AtMost(rule.Medium)
	default:
		for dim, extent := range l.Block {
			l.checkGrowingBlock("xyz"[dim], extent)
		}
	}
}

func (l *launch) checkGrowingBlock(axis byte, extent *ir.Value) {
	if extent == nil || axis == 'x' && l.Block[1] == nil && !extent.Unconverted().Is(ir.Call, ir.Binary) {
		return // it may be a whole dim3
	}
	limit := maxThreadsPerBlock
	if axis == 'z' && !l.File.Uses("hip") {
		limit = maxBlockZ
	}
	threads, most := l.Poly(extent), int64(limit)
	if larger := threads.Atom(); larger != nil && larger.Operator == "max" {
		threads = larger.Args[0].Plus(larger.Args[1])
	} else if q := l.QuotientOf(extent); q.Value != nil && q.Cap == nil && l.IsFixed(q.Divisor) {
		threads, most = q.Count, math.MaxInt32
	}
	if size := cmp.Or(l.inputSize(threads), l.wholeInput(extent)); size != nil && !size.Is(ir.Field) && !l.isLimited(size, most) {
		message := fmt.Sprintf("the block grows with %s along %c, and the launch fails above %d threads: look up "+
			"how large it can get", rule.Quote(size), axis, limit)
		l.pass.Report(l.at, "block-limit", rule.Quote(size)+string(axis), message).
			Related(extent.Node, "the block").Doubt("The block can have more threads than the device allows.")
	}
}

// wholeInput returns the caller's number of elements where the only block has a thread for each, or else nil.
// inputSize misses it, because the analysis takes the extent of a block to be small.
func (l *launch) wholeInput(extent *ir.Value) *ir.Value {
	size := extent.Unconverted()
	if blocks, _ := l.Grid[0].Constant(); blocks == 1 && !l.hasCallers && size.Is(ir.Var) && size.Variable.Storage == ir.Param &&
		l.Suggests(size, model.SizeName) == model.Strong {
		return size
	}
	return nil
}

func (l *launch) checkSharedSize() {
	if l.Bytes == nil || l.raisesShared || l.File.Uses("hip") || l.File.Target.Platform == "hip" {
		return
	}
	const notRaised = "No other function raises the kernel's limit."
	size := l.inputSize(l.Poly(l.Bytes))
	switch whole := l.Bytes.Unconverted(); {
	case l.Bytes.Known:
		if l.Bytes.Int > defaultSharedBytes {
			l.report("shared-limit", l.Bytes, "the launch asks for %d bytes of dynamic shared memory, and more than 48 "+
				"KB fails unless the kernel's limit was raised first", l.Bytes.Int).Assume(notRaised)
		}
	case l.mostShared != nil:
		l.report("shared-limit", l.Bytes, "the function allows for all the shared memory that a kernel can opt in to, but "+
			"does not opt in, so more than 48 KB fails: look up whether the kernel's limit is raised elsewhere").
			Related(whole.Node, "the size").Related(l.mostShared.Node, "the limit is looked up").Doubt(notRaised)
	case l.asksLimits:
	case whole.Is(ir.Sizeof) && whole.Measured.Number().Kind == "" && sym.WidthOfType(whole.Measured) == sym.UnknownWidth,
		l.isMemberConstant(whole):
		l.report("shared-limit", l.Bytes, "a fixed layout is mostly put in dynamic shared memory because it is larger than "+
			"48 KB, which fails unless the kernel's limit is raised: look up %s", rule.Code(whole.Node)).
			Related(whole.Node, "the size").Doubt("The size can pass 48 KB.")
	case size == nil || size.Is(ir.Field) && l.Growth(l.Poly(whole)) < 2 || l.isLimited(size, defaultSharedBytes) || l.Suggests(size, model.BytesName) == model.Strong ||
		slices.ContainsFunc(l.Block[:], func(threads *ir.Value) bool { return l.Same(threads, size) }):
		// A field of a settings object mostly counts kinds of things, of which there are few.
	default:
		l.report("shared-limit", size, "the dynamic shared memory grows with %s, and the launch fails above 48 KB unless "+
			"the kernel's limit is raised: look up how large it can get", rule.Quote(size)).
			Related(whole.Node, "the size").Doubt("The size can pass 48 KB.")
	}
}

// isMemberConstant is true of a size in bytes that a class gives, as in Traits::kSmemSize.
func (l *launch) isMemberConstant(v *ir.Value) bool {
	if v.Is(ir.Load) {
		v = v.Arg(0)
	}
	return v.Is(ir.Var) && strings.Contains(v.Variable.Name, "::") && l.IsFixed(v)
}

// checkTeams finds a team or work-group, as a library's range gives it, that grows with the input.
func (l *launch) checkTeams() {
	for _, call := range l.Calls {
		team := call.Arg("block").OnlyExtent()
		if team == nil || call.Entry.Returns.Range == "" || l.asksLimits || len(call.Args) > len(call.Entry.Params) {
			continue
		}
		if size := l.inputSize(l.Poly(team)); size != nil && l.Suggests(size, model.SizeName) != model.NoHint && !l.isLimited(size, maxThreadsPerBlock) {
			l.pass.ReportAt(call.Node, "block-limit", rule.Quote(size), fmt.Sprintf("the team grows with %s, and the launch "+
				"fails above the device's limit, which is at most %d threads: look up how large it can get", rule.Quote(size),
				maxThreadsPerBlock)).Doubt("The team can have more threads than the device allows.")
		}
	}
}
