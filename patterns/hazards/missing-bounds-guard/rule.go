// Package missingboundsguard finds accesses by the spare threads or lanes of the last block. Each position that a
// kernel runs along must have an end wherever the text shows that the data has one.
package missingboundsguard

import (
	"cmp"
	"fmt"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/mem"
	"kb/patterns/internal/model"
	"kb/patterns/internal/repair"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/sym"
	"kb/patterns/internal/syntax"
)

func init() { rule.Register("missing-bounds-guard", rule.EachFunction(check)) }

// kernel is one kernel with the ends that it puts to each lane somewhere.
type kernel struct {
	*rule.Function
	pass   *rule.Pass
	region *ir.Region
	ends   map[*sym.Atom][]end
	// blamed holds the axes whose guard is at fault itself.
	blamed []*ir.Axis
	// elements are its accesses to the memory of all blocks.
	elements []mem.Element
}

// access is an element with one position of its subscripts.
type access struct {
	mem.Element
	sym.Position
}

// end is a test of a position against a size, with an element that it guards, if any.
type end struct {
	sym.Bound
	of mem.Element
}

const (
	maxEnds  = 60   // bounds the tests that are kept for each lane
	maxBlock = 1024 // the most threads that a block has
)

func check(p *rule.Pass, f *rule.Function) {
	for region := range f.Kernels() {
		elements := slices.DeleteFunc(slices.Clone(f.Elements(region)), func(e mem.Element) bool {
			return e.Object.Root.Type.API().Is(model.Contained)
		})
		k := &kernel{f, p, region, map[*sym.Atom][]end{}, nil, elements}
		for _, e := range elements {
			k.checkLateTest(e)
			k.checkRun(e)
			k.checkRange(e)
			for _, c := range sym.Conditions(e.Value.Guard) {
				k.note(c, e)
			}
			k.checkTests(e)
		}
		for test := range region.All(ir.Binary) {
			if test.Text == "<" && f.IsUnusedMask(test) {
				k.note(sym.Condition{Test: test, Holds: true}, mem.Element{})
			}
			k.checkEither(test)
			k.checkOneSided(test)
			k.checkShiftedIndex(test)
			k.checkUseBeforeBound(test)
		}
		k.checkInclusiveTests()
		k.checkTickets()
		k.checkBins()
		k.checkHandedOn()
		k.checkLists()
		k.checkBlockPointers()
		k.checkNeighbours()
		for _, e := range elements {
			for _, position := range f.Positions(e.Subscripts...) {
				a := access{e, position}
				if bounds := f.Bounds(position, e.Value.Guard); len(bounds) == 1 {
					k.checkOffset(a, bounds[0])
					k.checkOtherSize(a, bounds[0])
					k.checkNext(a, bounds[0])
				} else if len(bounds) == 0 && !slices.Contains(k.blamed, a.Axis()) && !k.checkLaneOnly(a) && !k.checkSiblings(a) {
					k.checkSpare(a)
					k.checkWithinBlock(a)
				}
			}
		}
	}
}

// note keeps a test against the size of the data, but none that picks some threads, as i < n - 1 and lane < 4 do.
func (k *kernel) note(c sym.Condition, of mem.Element) {
	b, isOrder := sym.UpperBound(c)
	if !isOrder || k.Dependence(b.Limit).Variation > sym.PerBlock || b.Limit.Is(ir.Const) && b.Limit.Name == "" {
		return
	}
	room, _ := k.Comparison(c)
	for _, p := range k.Positions(k.Poly(b.Index)) {
		picks := len(p.Tiles) == 0 || room.Offset() < -1 || b.Limit.Known && b.Limit.Int <= maxBlock
		if (!picks || !p.Axis().Builtin) && len(k.ends[p.Lane]) < maxEnds {
			k.ends[p.Lane] = append(k.ends[p.Lane], end{b, of})
		}
	}
}

// checkSiblings reports whether the kernel tests the position elsewhere. An access is then wrong without that test,
// unless it is the fast path of a branch whose other side has it.
func (k *kernel) checkSiblings(a access) bool {
	var first *end
	guard, guardedNearby, fastPath := a.Value.Guard, false, false
	for i, e := range k.ends[a.Lane] {
		if _, limits := k.Bounding(a.Position, e.Condition); !limits || !k.Follows(a.Position, k.Poly(e.Index)) {
			continue
		}
		if first = cmp.Or(first, &k.ends[a.Lane][i]); e.of.Value != nil {
			guardedNearby = guardedNearby || e.of.Value.Guard.Common(guard) == guard
			fastPath = fastPath || e.of.Object == a.Object && e.of.Value.Op == a.Value.Op &&
				exclude(guard, e.of.Value.Guard)
		}
	}
	isBeyond := func(c sym.Condition) bool { return c.Test == first.Test && c.Holds != first.Holds }
	switch {
	case first == nil, slices.ContainsFunc(sym.Conditions(guard), isBeyond): // meant for the rest, which has no end yet
		return false
	case fastPath && !guardedNearby || k.isSettled(a, *first):
		return true
	}
	message := fmt.Sprintf("the kernel tests %s at line %d, but %s lies outside that guard, so the spare threads of "+
		"the last block go past the end", rule.Code(first.Test.Node), first.Test.Node.Line(), rule.Code(a.Value.Node))
	guess := fmt.Sprintf("The array of %s ends there too.", rule.Code(a.Value.Node))
	r := k.pass.Report(a.Value, "outside-guard", a.Object.Name(), message).Related(first.Test.Node, "the guard").
		Offer(func() *repair.Patch { return k.guardLike(a, first.Bound) })
	if k.File.Lookup(model.AnyText).Is(model.Contained) {
		r.Doubt("The host has not sized the buffer for all threads.").Message += "; look up how large the buffer is"
	}
	if !a.Value.Is(ir.Store, ir.Atomic) && a.Axis().Builtin && k.guardsOnlyResults(a, *first) {
		r.Doubt("The inputs are not padded to whole blocks.")
	}
	// A mask over another dimension shows that this one was looked at. A helper may be given a block's padded scratch.
	isScratch := k.region.Kind == ir.DeviceFunction && a.Axis().Builtin &&
		!slices.ContainsFunc(a.Tiles, func(tile *sym.Atom) bool { return tile.Loop == nil })
	if r.RestsOn(a.Place).Assume(guess); isScratch ||
		!a.Axis().Builtin && k.Control(guard, nil).Variation == sym.PerThread {
		r.Doubt(guess)
	}
	return true
}

// guardsOnlyResults reports whether all threads go through a loop of loads and only their stores are tested, as in
// kernels whose inputs are padded.
func (k *kernel) guardsOnlyResults(a access, first end) bool {
	return a.Value.Block.Loop != nil && first.of.Value != nil && !slices.ContainsFunc(k.ends[a.Lane], func(e end) bool {
		return e.of.Value != nil && !e.of.Value.Is(ir.Store, ir.Atomic)
	})
}

// showIndex points at where a position is worked out, which is where its guard belongs.
func (k *kernel) showIndex(r *rule.Report, a access) *rule.Report {
	if index := k.IndexOf(a.Position, a.Place); index != nil && index.Node.Line() != a.Value.Node.Line() {
		r.Related(index.Node, "the index")
	}
	return r
}

// isSettled reports whether a test is sure to hold at an access.
func (k *kernel) isSettled(a access, e end) bool {
	room, _ := k.Comparison(e.Condition)
	dividesLimit := func(v *ir.Value) bool {
		return v.Is(ir.Binary) && v.Text == "%" && k.Same(v.Arg(0), e.Limit) &&
			(v.OnDevice() || k.Same(v.Arg(1), a.Axis().To))
	}
	isPredicate := func(arg *ir.Value) bool {
		return arg.Find(func(v *ir.Value) bool { return sym.IsComparison(v) && k.DependsOn(v, a.Axis()) }) != nil &&
			arg != a.Place && !mem.IsPointer(arg)
	}
	if a.Value.Is(ir.Call) && slices.ContainsFunc(a.Value.Args, isPredicate) { // the callee is told whether to access
		return true
	}
	return k.Prove(room, a.Value.Guard) || slices.ContainsFunc(sym.Conditions(a.Value.Guard),
		func(c sym.Condition) bool {
			return c.Test == e.Test || c.Test.Find(dividesLimit) != nil
		})
}

// exclude reports whether two guards lie on the two sides of one branch.
func exclude(a, b *ir.Guard) bool {
	x, y := slices.Collect(a.Since(a.Common(b))), slices.Collect(b.Since(a.Common(b)))
	return len(x) > 0 && len(y) > 0 && x[len(x)-1].Cond == y[len(y)-1].Cond && x[len(x)-1].Holds != y[len(y)-1].Holds
}

// checkHandedOn finds an index over the grid that is tested nowhere, and is all that an unknown callee or view is given.
func (k *kernel) checkHandedOn() {
	for call := range k.region.All(ir.Call) {
		if call.Entry().Known() || len(call.Call.Args) != 1 || k.File.Tiled() || k.Width(call.Call.Args[0].Value) == sym.NoInteger {
			continue
		}
		index := call.Call.Args[0].Value
		for _, position := range k.Positions(k.Poly(index)) {
			a := access{mem.Element{Value: call, Place: index}, position}
			if a.Whole && len(a.Subscript) == 2 && len(k.ends[a.Lane]) == 0 && !k.isPicked(a) &&
				k.Reaches(index, sym.IsArithmetic, sym.IsComparison) == nil {
				k.checkSpare(a)
			}
		}
	}
}

// checkSpare looks for a sign that a position which is tested nowhere has more threads than elements.
func (k *kernel) checkSpare(a access) {
	report := func(reason string) *rule.Report {
		index := k.IndexName(a.Position, a.Place)
		message := fmt.Sprintf("nothing keeps `%s` within the data before %s: %s", index, rule.Code(a.Value.Node),
			reason)
		r := k.showIndex(k.pass.Report(a.Value, "no-guard", index, message), a).RestsOn(a.Place).Assume(uneven)
		if a.Object == nil {
			return r.Doubt("The callee takes the index as a subscript, and does not test it.")
		}
		return r.Offer(func() *repair.Patch { return k.guardSpare(a) })
	}
	switch cover, cause := k.CoverOf(a.Position); cover {
	case sym.RoundedUp:
		if k.isPadded(a, cause) {
			return
		}
		r := report(rule.Code(cause.Node)+" rounds the number of threads up").Related(cause.Node, "it is rounded up here")
		if !k.isRoundedForLanes(a, cause) {
			r.Doubt("The rounding is for this index, and not for another of the block's.")
		}
	case sym.Stepped:
		report(fmt.Sprintf("its tiles run up to %s; look up whether that is a multiple of the block",
			rule.Quote(cause))).Doubt(uneven)
	case sym.UnknownGrid:
		isOfGrid := slices.ContainsFunc(a.Tiles, func(tile *sym.Atom) bool { return tile.Value.Is(ir.ThreadIndex) }) &&
			!slices.ContainsFunc(a.Rest.Atoms(), func(atom *sym.Atom) bool { return atom.Loop != nil })
		isEntry := cause == nil && a.Whole && (k.region.Kind == ir.Kernel || isOfGrid && k.region.Kind != ir.Fragment)
		if reason := k.givenSize(a, isEntry); reason != "" && k.File.Shader() { // its host may launch an exact range
			report(reason + "; look up whether the launch rounds the range up").Doubt(uneven)
		} else if reason != "" && a.Axis().Builtin && !a.Whole &&
			(k.region.Kind == ir.DeviceFunction || k.IndexName(a.Position, a.Place) == a.Axis().Name) {
			report(reason + "; look up whether the data comes in whole tiles").Doubt(uneven)
		} else if reason != "" && k.ignoresParameter() {
			report(reason)
		} else if reason != "" {
			report(reason).Doubt(uneven)
		} else if isEntry && !k.File.Shader() && (a.Axis().Builtin || len(k.ends) == 0 || k.isMasked(a)) {
			report("look up whether every launch has exactly as many threads as elements").Doubt(uneven)
		}
	}
}

// isPadded reports whether the array of an access is made with room for all threads of a number of blocks.
func (k *kernel) isPadded(a access, blocks *ir.Value) bool {
	if a.Object == nil || a.Axis().To == nil {
		return false
	}
	made := cmp.Or(k.Sizing(a.Object, a.Value), a.Object.Root)
	threads := k.Poly(blocks).Times(k.Poly(a.Axis().To))
	if !made.Is(ir.Alloc, ir.Call) || made.Call == nil || len(threads) != 1 {
		return false
	}
	isBlocks := func(factor *ir.Value) bool { return k.Same(factor, blocks) }
	isRoom := func(size *ir.Value) bool {
		if !size.Is(ir.Binary) || size.Text != "*" || !slices.ContainsFunc(sym.Factors(size), isBlocks) {
			return false
		}
		_, isMultiple := k.Poly(size).Over(threads[0])
		return isMultiple
	}
	return slices.ContainsFunc(made.Call.Args, func(arg ir.Argument) bool { return arg.Value.Find(isRoom) != nil })
}

// isRoundedForLanes reports whether the lanes of a position are those that a number of blocks was worked out for, and
// nothing in the access's guard picks out the last block.
func (k *kernel) isRoundedForLanes(a access, blocks *ir.Value) bool {
	isGrid := func(v *ir.Value) bool { return v == blocks || v.Is(ir.Extent) && v.Axis.Level == model.Blocks }
	for g := range a.Value.Guard.Since(k.region.Guard) {
		if !g.Node.Is(syntax.For, syntax.While) && g.Cond.Find(isGrid) != nil {
			return false
		}
	}
	divisor, lanes := k.Divisor(k.QuotientOf(blocks)), a.Axis().To
	if divisor == nil || lanes == nil || lanes.Is(ir.Extent) || len(k.Poly(lanes)) != 1 {
		return true
	}
	_, isMultiple := divisor.Over(k.Poly(lanes)[0])
	return isMultiple
}

// ignoresParameter reports whether a kernel is given a number that it never uses, as one is that has lost its guard.
func (k *kernel) ignoresParameter() bool {
	return slices.ContainsFunc(k.region.Params, func(param *ir.Variable) bool {
		return k.Width(param.Place) != sym.NoInteger && !k.IsFixed(param.Place) && k.IsUnused(param)
	})
}

const uneven = "The size is not always a multiple of the block, and the array is not padded."

// givenSize describes a size that the kernel is given and does not test the position against.
func (k *kernel) givenSize(a access, isEntry bool) (reason string) {
	for _, param := range k.region.Params {
		size, named := param.Place, k.File.Suggests(param.Name, model.SizeName) > model.NoHint
		isPlain := size.Type.Number().IsInteger() && k.region.Kind == ir.Kernel && !k.isPicked(a)
		switch {
		case k.Width(size) == sym.NoInteger || k.IsFixed(size):
		case k.IsUnused(param) && (named || isPlain):
			if reason = fmt.Sprintf("`%s` is passed and never used", param.Name); named {
				return reason
			}
		case reason == "" && isEntry && a.Axis().Builtin && k.IsRowLength(a.Position, size):
			reason = fmt.Sprintf("its rows are `%s` long, and the index is not tested against that", param.Name)
		}
	}
	return reason
}

// isMasked reports whether an access of a tile has a mask, which shows that its sizes are not all whole tiles.
// Lanes whose number is not named like a tile mostly span a whole row.
func (k *kernel) isMasked(a access) bool {
	return k.Suggests(a.Axis().To, model.BlockName) != model.NoHint && k.Control(a.Value.Guard, k.region.Guard).Variation == sym.PerThread
}

// isPicked reports whether some test around an access tells its lanes apart.
func (k *kernel) isPicked(a access, except ...*ir.Value) bool {
	return slices.ContainsFunc(sym.Conditions(a.Value.Guard), func(c sym.Condition) bool {
		return k.DependsOn(c.Test, a.Axis()) && !slices.Contains(except, c.Test)
	})
}
