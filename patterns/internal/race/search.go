package race

import (
	"math/bits"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/mem"
	"kb/patterns/internal/model"
	"kb/patterns/internal/sym"
)

// pair is the question whether two threads that are a scope apart meet at two accesses.
type pair struct {
	*kernel
	first, second *Access
	// scope is Grid for threads of different blocks, Block for those of different warps, and Warp for lanes.
	scope model.Scope
	// crossed is the loop in whose next pass the second access lies, or nil.
	crossed *ir.Loop

	// The threads differ in one of apart, may differ in free, and are in passes that differ in shifted.
	apart, free, shifted coordinates
	dims                 []dimension
	// extra are further conditions on each thread.
	extra [2][]test
	world
	// colliding is set while tables are taken to hold equal entries, and the standIns to be the thread's index.
	colliding bool
	standIns  []*sym.Atom
	// found is where the threads meet.
	found            [2]point
	assumed, doubted []string
}

// dimension is a subscript of both accesses. A loose one may be equal whatever its numbers.
type dimension struct {
	subscripts [2]sym.Poly
	loose      bool
}

func (p *pair) differing() coordinates { return p.free | p.shifted }

// relate works out in what the two threads can differ.
func (p *pair) relate() {
	live := (p.first.live | p.second.live) &^ p.first.buffer.fixed
	for i := range live.each {
		if p.builtin[i] != nil && p.builtin[i].To.Known && p.builtin[i].To.Int == 1 {
			live &^= 1 << i
		}
	}
	switch p.scope {
	case model.Grid:
		p.apart, p.free = live&inGrid, live
	case model.Block:
		p.apart, p.free = live&inBlock&^(1<<laneIndex), live&inBlock
	default:
		if p.apart, p.free = live&inBlock, live&inBlock; p.builtin[threadX] == nil && !p.isPartial() {
			p.apart &= 1 << laneIndex
		}
	}
	inside := p.crossed != nil && p.crossed == p.again
	for depth := range max(len(p.first.loops), len(p.second.loops)) {
		switch {
		case depth >= min(len(p.first.loops), len(p.second.loops)) || p.first.loops[depth] != p.second.loops[depth],
			inside, !p.waitsIn(p.first.loops[depth], p.scope):
			p.free |= 1 << (firstPass + depth)
		case p.first.loops[depth] == p.crossed:
			p.shifted, inside = 1<<(firstPass+depth), true
		}
	}
}

func (p *pair) align() {
	a, b := p.first, p.second
	for i := range min(len(a.subscripts), len(b.subscripts)) {
		dim := dimension{subscripts: [2]sym.Poly{a.subscripts[i], b.subscripts[i]}, loose: a.binned[i] || b.binned[i]}
		for side, access := range []*Access{a, b} {
			isLast := i == len(access.subscripts)-1
			isRange := mem.IsSection(dim.subscripts[side]) ||
				access.Whole && isLast && i >= len(access.subscripts)-len(access.At.Subscripts)
			dim.loose = dim.loose || isRange && (access.Whole || p.inputsOf(dim.subscripts[side]).on == 0) &&
				p.inputsOf(dim.subscripts[0].Minus(dim.subscripts[1])).on != 0
			dim.loose = dim.loose || access.Whole && mem.IsSection(dim.subscripts[side])
			if isLast && (a.At.Recast != nil || b.At.Recast != nil) {
				dim.subscripts[side] = p.inBytes(access, a, b)
			}
		}
		p.dims = append(p.dims, dim)
	}
}

// inBytes returns the last subscript of one of two accesses in bytes, where the sizes of both elements are known.
func (k *kernel) inBytes(a, first, second *Access) sym.Poly {
	subscript := a.subscripts[len(a.subscripts)-1]
	if first.Instr.Arg(0).TypeOrNil().Bytes() == 0 || second.Instr.Arg(0).TypeOrNil().Bytes() == 0 || first.Whole ||
		second.Whole {
		return subscript
	}
	size := sym.Int(int64(a.Instr.Arg(0).Type.Bytes()))
	if a.At.Recast == nil {
		return subscript.Times(size)
	}
	base := a.At.Recast.Arg(0)
	offsets, unit := k.Target(base).Subscripts, base.Type.Element().Bytes()
	if base.Rank > 0 {
		unit = base.Type.Bytes()
	}
	if len(offsets) != len(a.At.Subscripts) || unit == 0 {
		return subscript.Times(size)
	}
	offset := offsets[len(offsets)-1]
	return subscript.Minus(offset).Times(size).Plus(offset.Times(sym.Int(int64(unit))))
}

// meets first takes tables and unknowns to keep threads apart, and then, where that is worth a finding, not to.
func (p *pair) meets() bool {
	if p.relate(); p.apart == 0 || p.budget < 0 {
		return false
	}
	p.align()
	isBinned := slices.Contains(p.first.binned, true) || slices.Contains(p.second.binned, true)
	mayMeet, mayCollide := !isBinned && !p.disjoint(), p.mayCollide()
	if !mayMeet && !mayCollide || p.excluded() || !p.passBarriers() {
		return false
	}
	if mayMeet && p.isTileWithHalo() {
		if p.makeWorld(usualHalo); p.search() {
			return true
		}
	}
	if p.makeWorld(usualLimit); mayMeet && p.search() {
		return true
	}
	p.colliding = true
	return mayCollide && !p.disjoint() && p.search()
}

// isTileWithHalo reports whether a block fills or reads rows and columns of its memory in nested loops. Their unknown
// limits are mostly a stencil's reach, and with small ones the threads meet in the first passes.
func (p *pair) isTileWithHalo() bool {
	on := p.inputsOf(p.first.subscripts...).on & p.inputsOf(p.second.subscripts...).on
	return p.scope == model.Block && p.first.buffer.onChip && on.has(threadX) && on.has(threadX+1) &&
		len(p.first.loops) > 1 && len(p.second.loops) > 1
}

// search tries a few threads at one access and solves for a thread at the other, and then the other way round.
func (p *pair) search() bool {
	var guards [2][]test
	for i, a := range []*Access{p.first, p.second, p.first} {
		if p.threads[i] == nil {
			p.threads[i] = &thread{}
			p.threads[i].Evaluator = p.In(p.threads[i])
		}
		if p.threads[i].pair, p.threads[i].loops = p, a.loops; i < len(guards) {
			guards[i] = slices.Concat(p.rangesOf(a), a.tests, p.extra[i], p.inBounds(a))
			guards[i] = slices.DeleteFunc(guards[i], p.isBeside)
		}
	}
	for depth, loop := range p.first.loops { // what the second takes from a finished loop is from its last pass
		for atom := range p.wishesOf(p.second).used {
			if (atom.Loop == loop || atom.Value != nil && atom.Value.Loop == loop) && !loop.Contains(p.second.Instr) {
				p.size[firstPass+depth] = p.last(loop) + 1
			}
		}
	}
	dims := slices.DeleteFunc(slices.Clone(p.dims), p.isLoose)
	return p.searchFrom(0, dims, guards) || p.first != p.second && p.searchFrom(1, dims, guards)
}

// isBeside reports whether a test has no bearing on threads of one block: it picks blocks, or keeps the threads of a
// block within the data while they meet in shared memory.
func (p *pair) isBeside(t test) bool {
	picksBlocks := t.on&allBlocks != 0 && t.on&^allBlocks == 0 &&
		p.inputsOf(slices.Concat(p.first.subscripts, p.second.subscripts)...).on&allBlocks == 0
	boundsGrid := t.on&allBlocks != 0 && t.operator != "==" && !t.uneven && !p.picksWithinBlock(t)
	return p.scope != model.Grid && (picksBlocks || p.first.buffer.onChip && boundsGrid)
}

// picksWithinBlock reports whether a test of an index in the grid is against a small number, or of a remainder.
func (p *pair) picksWithinBlock(t test) bool {
	isRemainder := func(atom *sym.Atom) bool { return atom.Operator == "%" && p.inputsOfAtom(atom).on&inBlock != 0 }
	isUnknown := func(atom *sym.Atom) bool { return !atom.Value.Is(ir.ThreadIndex, ir.Extent) }
	atoms := t.difference.Atoms()
	return slices.ContainsFunc(atoms, isRemainder) ||
		len(atoms) > 0 && !slices.ContainsFunc(atoms, isUnknown) && abs(t.difference.Offset()) < usualBlock
}

// isLoose also holds where a table gives an offset from the thread's own index, or alone picks an element of a block's.
func (p *pair) isLoose(dim dimension) bool {
	for side, subscript := range dim.subscripts {
		if p.colliding && p.first != p.second && p.isPickedByData(p.access(side), subscript) {
			return true
		}
		var tables, indices bool
		for _, t := range subscript {
			if in := p.inputsOf(sym.Poly{t}); abs(t.Coef) == 1 && len(t.Atoms) == 1 {
				tables, indices = tables || in.table, indices || !in.table && t.Atoms[0].Value.Is(ir.ThreadIndex)
			}
		}
		if p.colliding && tables && indices && !p.first.buffer.onChip {
			return true
		}
	}
	return dim.loose
}

// isInPlainArray reports whether an access is to a declared array of a block that is not carved up.
func (a *Access) isInPlainArray() bool {
	return a.buffer.onChip && extentsOf(a) != nil && !a.At.Object.Root.Variable.Symbol.Has("extern") && len(a.base) == 0
}

// isPickedByData reports whether each term of a subscript comes from a table.
func (k *kernel) isPickedByData(a *Access, subscript sym.Poly) bool {
	return a.isInPlainArray() && len(subscript) > 1 && !slices.ContainsFunc(subscript, func(t sym.Term) bool {
		return !k.inputsOf(sym.Poly{t}).table
	})
}

func (p *pair) access(side int) *Access { return []*Access{p.first, p.second}[side] }

func (p *pair) searchFrom(side int, dims []dimension, guards [2][]test) bool {
	other := 1 - side
	lead, follower := p.threads[side], p.threads[other]
	var tests []test
	for _, dim := range dims {
		subscript := dim.subscripts[other]
		tests = append(tests, test{difference: subscript, operator: "==", inputs: p.inputsOf(subscript), exact: true})
	}
	tests = append(tests, guards[other]...)
	var tried []point
	least := max(0, p.budget-budgetPerSearch)
	for _, sample := range p.samples(side) {
		lead.moveTo(sample)
		if p.budget < least || !lead.settle(guards[side], p.movable(side), nil) || slices.Contains(tried, lead.at) {
			continue
		}
		tried = append(tried, lead.at)
		for i, dim := range dims {
			tests[i].target = lead.Poly(dim.subscripts[side])
		}
		for _, partner := range p.partners(lead.at, other) {
			if follower.moveTo(partner); follower.settle(tests, p.movable(other)&p.free, &lead.at) &&
				p.shareRows(dims) && p.doesHarm() {
				p.found = [2]point{p.threads[0].at, p.threads[1].at}
				return true
			}
		}
	}
	return false
}

// shareRows is false where the threads meet only since one runs over the end of a row, whose length is a guess.
func (p *pair) shareRows(dims []dimension) bool {
	for _, dim := range dims {
		for _, atom := range dim.subscripts[0].Atoms() {
			if _, isGiven := p.numbers[atom]; !isGiven || p.isLaunchSize(atom) || p.inputsOfAtom(atom).extent {
				continue
			}
			own, _ := dim.subscripts[0].Split(atom)
			other, _ := dim.subscripts[1].Split(atom)
			areRows := p.inputsOf(own).on&^allBlocks != 0 && p.inputsOf(other).on&^allBlocks != 0 // and not tiles
			if areRows && p.threads[0].Poly(own) != p.threads[1].Poly(other) {
				return false
			}
		}
	}
	return true
}

// inBounds returns the tests that an access stays within the extents of its array.
func (p *pair) inBounds(a *Access) (tests []test) {
	for i, extent := range extentsOf(a) {
		if extent != nil && extent.Known && extent.Int > 1 && !p.File.Fortran() && !a.binned[i] {
			tests = append(tests, p.newTest(sym.Int(extent.Int-1).Minus(a.subscripts[i]), ">="),
				p.newTest(a.subscripts[i], ">="))
		}
	}
	return tests
}

// isBound reports whether an access must be in the last pass of a loop, if it is the first, or else in the first pass:
// the loop has a barrier, and the other access comes after or before it.
func (p *pair) isBound(side, depth int) bool {
	loops := p.access(side).loops
	return depth >= 0 && depth < len(loops) && p.free.has(firstPass+depth) && p.waitsIn(loops[depth], p.scope)
}

// boundPass returns that pass, and 0 where there is none.
func (p *pair) boundPass(side, depth int) int64 {
	if side == 0 && p.isBound(side, depth) {
		return p.last(p.first.loops[depth])
	}
	return 0
}

// movable returns the parts of its point that the thread of an access may choose.
func (p *pair) movable(side int) coordinates {
	movable := p.access(side).live
	for depth := range p.access(side).loops {
		if !p.isBound(side, depth) {
			movable |= 1 << (firstPass + depth)
		}
	}
	return movable
}

// sample gives a number to the coordinates within a block, to those of the grid, and to passes.
type sample struct{ thread, block, pass int64 }

var (
	samples = []sample{{0, 0, 0}, {1, 1, 1}, {0, 1, 0}, {2, 3, 2}, {0, 0, usualShift}}
	// edges are the threads along x that are tried. One beyond the block stands for its last.
	edges = []int64{0, sym.WarpSize, 1, sym.WarpSize - 1, usualRange, 2, 2 * sym.WarpSize, usualLimit}
)

// samples returns threads at the edges of warps and blocks, in early passes.
func (p *pair) samples(side int) (points []point) {
	movable := p.movable(side)
	main := bits.TrailingZeros32(uint32(p.access(side).live & p.free))
	for _, x := range edges {
		for _, s := range samples[:len(samples)-side*(len(samples)-2)] {
			at := p.sampled(s, movable, main)
			for depth := range p.access(side).loops {
				at[firstPass+depth] += p.boundPass(side, depth)
			}
			for i := range p.shifted.each { // the second access has a pass before it
				at[i] = max(at[i], int64(side))
			}
			if main < firstPass && (x <= 2 || main == threadX) {
				at[main] = min(x, p.size[main]-1)
			}
			if !slices.Contains(points, at) {
				points = append(points, at)
			}
		}
	}
	return points
}

func (p *pair) sampled(s sample, movable coordinates, main int) (at point) {
	for i := range movable.each {
		switch {
		case i >= firstPass:
			at[i] = s.pass
		case i == main+1 && i > globalI || i == blockX+1 && s.thread == 1: // off the diagonal
			at[i] = s.block + s.thread
		case inBlock.has(i):
			at[i] = s.thread
		default:
			at[i] = s.block
		}
		at[i] = min(at[i], p.size[i]-1)
	}
	return at
}

// partners returns the points from which the thread of one side is looked for, given the other.
func (p *pair) partners(lead point, side int) (partners []point) {
	near, live := lead, p.access(side).live
	for i := range pointSize {
		switch depth := i - firstPass; {
		case p.shifted.has(i):
			if near[i] += int64(2*side - 1); near[i] < 0 {
				return nil
			}
		case depth >= 0 && p.free.has(i), depth < 0 && !live.has(i):
			near[i] = p.boundPass(side, depth)
		}
	}
	if p.apart&live == 0 || p.isApart(&lead, &near) {
		partners = append(partners, near)
	}
	for i := range (p.apart & live).each {
		step := int64(1)
		if i == threadX && p.scope == model.Block && p.hasWarps() {
			step = sym.WarpSize
		}
		for _, x := range []int64{near[i] + step, near[i] - step} {
			if at := near; x >= 0 && x < p.size[i] {
				at[i] = x
				partners = append(partners, at)
			}
		}
	}
	return partners
}

// hasWarps reports whether the first coordinate counts the hardware's threads, and not the passes of a loop.
func (k *kernel) hasWarps() bool {
	return (k.builtin[threadX] != nil || k.isPartial()) && k.tiles() == 0 && !k.hasWorksharing()
}

// rankOf returns the number of a thread in its block.
func (p *pair) rankOf(at *point) int64 {
	return at[threadX] + p.size[threadX]*(at[threadX+1]+p.size[threadX+1]*at[threadX+2])
}

func (p *pair) isApart(a, b *point) bool {
	if p.scope == model.Block && p.hasWarps() {
		return p.rankOf(a)/sym.WarpSize != p.rankOf(b)/sym.WarpSize
	}
	for i := range p.apart.each {
		if a[i] != b[i] {
			return true
		}
	}
	return false
}
