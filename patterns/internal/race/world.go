package race

import (
	"hash/crc32"
	"slices"
	"strconv"
	"strings"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/sym"
)

// Unknowns are large and unrelated, so that they keep apart what they offset and decide no comparison. Those whose use
// shows that they are of the size of an index get one of these numbers.
const (
	vague = 1 << 21 // a difference beyond this holds a large unknown

	usualBlock   = 256
	usualRows    = 8
	usualRange   = 1024
	usualDivisor = sym.WarpSize
	usualShift   = 5
	usualHalo    = 3
	usualLimit   = usualBlock / 2
)

var usualSizes = point{threadX + 1: 4, threadX + 2: 2, blockX: usualRows, blockX + 1: usualRows, blockX + 2: usualRows}

// role is what the use of an unknown says of its size. A later one beats an earlier one.
type role uint8

const (
	anyIndex role = iota // it is a subscript by itself
	inRow                // data picks it among the elements of the block's row
	start                // an index starts at it, or is compared with it for equality
	limit                // it bounds a thread's index
	divisor
	gridLimit
	segment // it is the size of the groups that a block is cut into, and that each reduce
	shift
)

// wishes are the roles that one access gives to unknowns.
type wishes struct {
	roles []wish
	// used holds the atoms that its subscripts are computed from.
	used map[*sym.Atom]bool
	// masks are the unknowns that an index is and-ed with as they are.
	masks map[*sym.Atom]bool
}

type wish struct {
	atom *sym.Atom
	role role
}

func (k *kernel) wishesOf(a *Access) *wishes {
	if a.wishes != nil {
		return a.wishes
	}
	w := &wishes{used: map[*sym.Atom]bool{}, masks: map[*sym.Atom]bool{}}
	a.wishes = w
	visit := func(atom *sym.Atom) { k.wishByOperator(w, atom) }
	k.walk(w.used, visit, a.subscripts...)
	seen := map[*sym.Atom]bool{}
	var compare func(tests []test)
	compare = func(tests []test) {
		for _, t := range tests {
			for _, alternative := range t.either {
				compare(alternative)
			}
			if !t.open {
				k.walk(seen, visit, t.difference)
				k.wishByComparison(w, t)
			}
		}
	}
	compare(a.tests)
	compare(k.rangesOf(a))
	return w
}

// wishAll gives a role to the unknowns of a polynomial that are the same for a block's threads.
func (k *kernel) wishAll(w *wishes, p sym.Poly, r role) {
	if k.inputsOf(p).on&^allBlocks&^allPasses != 0 {
		return
	}
	k.walk(map[*sym.Atom]bool{}, func(atom *sym.Atom) {
		if atom.Loop == nil && !atom.IsArithmetic() && !atom.Value.Is(ir.ThreadIndex, ir.Extent) {
			w.roles = append(w.roles, wish{atom, r})
		}
	}, p)
}

func (k *kernel) wishByOperator(w *wishes, atom *sym.Atom) {
	switch v := atom.Value; {
	case v.Is(ir.ThreadIndex):
		for _, bound := range []*ir.Value{v.Axis.From, v.Axis.Step} {
			if bound != nil && k.inputsOf(k.Poly(bound)).on == 0 {
				k.wishAll(w, k.Poly(bound), start)
			}
		}
	case !atom.IsArithmetic():
	case v.Loop != nil && v.Arg(1).Unconverted().Is(ir.Binary) &&
		slices.Contains([]string{"/", ">>"}, v.Arg(1).Unconverted().Text):
		k.wishAll(w, k.Poly(v.Arg(0)), limit)
	case atom.Operator == "/" && !w.used[atom] && k.inputsOfAtom(atom) == inputs{}: // a count, which stays large
	case (atom.Operator == "/" || atom.Operator == "%") && k.tiles() != 0 && k.isCountOfTiles(atom.Args[1].Atom()):
		w.roles = append(w.roles, wish{atom.Args[1].Atom(), divisor})
	case atom.Operator == "/" || atom.Operator == "%":
		k.wishAll(w, atom.Args[1], divisor)
	case atom.Operator == "<<" || atom.Operator == ">>":
		k.wishAll(w, atom.Args[1], shift)
	case (atom.Operator == "&" || atom.Operator == "^") && k.inputsOfAtom(atom).on&^allPasses != 0:
		for _, arg := range atom.Args {
			k.wishAll(w, arg, divisor)
			w.masks[arg.Atom()] = atom.Operator == "&"
		}
	}
}

// isCountOfTiles reports whether an atom is a quotient of sizes, by which a flat grid is cut into rows.
func (k *kernel) isCountOfTiles(atom *sym.Atom) bool {
	return atom != nil && atom.Value.Is(ir.Binary) && k.inputsOfAtom(atom).on == 0
}

func (k *kernel) wishByComparison(w *wishes, t test) {
	var sign int64
	for _, atom := range t.difference.Atoms() {
		if (atom.Operator == "%" || atom.Operator == "&") && t.uneven && t.operator == ">=" &&
			!k.inputsOfAtom(atom).uneven {
			for _, part := range slices.Concat(atom.Args, []sym.Poly{t.difference.Plus(atom.Poly())}) {
				k.wishAll(w, part, segment)
			}
		}
	}
	for _, term := range t.difference {
		if on := k.inputsOf(sym.Poly{term}).on; on&^allPasses != 0 || on != 0 && sign == 0 {
			sign = term.Coef
		}
	}
	for _, term := range t.difference {
		part := sym.Poly{term}
		switch {
		case sign == 0 || (sign < 0) == (term.Coef < 0) ||
			k.inputsOf(part).on&allBlocks != 0 && !k.inputsOf(part).table:
		case t.operator != ">=":
			k.wishAll(w, part, start)
		case t.on&allBlocks != 0 && t.on&inBlock != 0 && len(term.Atoms) == 1:
			k.wishAll(w, part, gridLimit)
		default:
			k.wishAll(w, part, limit)
		}
	}
}

// rangesOf returns the tests that the indices of the parallel loops around an access are in range.
func (k *kernel) rangesOf(a *Access) (tests []test) {
	for _, axis := range axesAround(a.region) {
		step, isKnown := axis.Step.Constant()
		if axis.To != nil && !axis.Builtin && a.live.has(k.coordinate[axis]) &&
			(axis.Step == nil || isKnown && step > 0) {
			tests = append(tests, k.newTest(k.Poly(axis.To).Minus(k.Poly(axis.Index)).Minus(sym.Int(1)), ">="))
		}
	}
	return tests
}

// world holds the numbers that both threads of a pair agree on.
type world struct {
	numbers map[*sym.Atom]int64
	// size is the number of values that each coordinate takes.
	size point
	// lastPass holds the last pass of loops, once it is asked for.
	lastPass map[*ir.Loop]int64
	// guessedIndex is an unknown that was taken to be among the indices of the other access.
	guessedIndex *sym.Atom
}

// makeWorld gives numbers to the unknowns, and limitSize to those that bound an index.
func (p *pair) makeWorld(limitSize int64) {
	p.world = world{numbers: map[*sym.Atom]int64{}, lastPass: map[*ir.Loop]int64{}}
	p.chooseSizes()
	first, second := p.wishesOf(p.first), p.wishesOf(p.second)
	all := slices.Concat(first.roles, second.roles, p.loneIndices())
	slices.SortStableFunc(all, func(a, b wish) int { return int(b.role) - int(a.role) })
	next := int64(1)
	for _, w := range all {
		_, isGiven := p.numbers[w.atom]
		switch {
		case isGiven, p.scope == model.Grid &&
			p.inputsOfAtom(w.atom).table, (w.role == limit || w.role == gridLimit) && !first.used[w.atom] &&
			!second.used[w.atom]:
		case w.role == anyIndex:
			p.numbers[w.atom], p.guessedIndex = 2, w.atom
		case w.role == inRow:
			p.numbers[w.atom] = sym.WarpSize
		case w.role == limit && p.scope == model.Grid:
			p.numbers[w.atom] = usualRange
		case w.role == start:
			p.numbers[w.atom], next = next, next+usualRows
		case first.masks[w.atom] || second.masks[w.atom]:
			p.numbers[w.atom] = numberFor[w.role] - 1
		case w.role == limit:
			p.numbers[w.atom] = limitSize
		default:
			p.numbers[w.atom] = numberFor[w.role]
		}
	}
	for _, t := range slices.Concat(slices.Concat(p.first.subscripts, p.second.subscripts)...) {
		for _, atom := range t.Atoms { // what multiplies an index is a stride, and the same for all threads
			if _, isGiven := p.numbers[atom]; !isGiven && atom.Value.Is(ir.Var) && p.inputsOf(sym.Poly{t}).on != 0 {
				p.numbers[atom] = large(uint32(atom.ID), 0) << 8
			}
		}
	}
}

var numberFor = []int64{
	limit: usualLimit, gridLimit: usualRange, divisor: usualDivisor, segment: 2 * usualDivisor, shift: usualShift,
}

// loneIndices finds unknowns that are a subscript by themselves, where the other access has the thread's index.
func (p *pair) loneIndices() []wish {
	w := &wishes{}
	for _, dim := range p.dims {
		for side, a := range []*Access{p.first, p.second} {
			own, other := dim.subscripts[side], dim.subscripts[1-side]
			// Rows against a flat run.
			if x := p.builtin[threadX]; x != nil && a.buffer.onChip && p.Poly(x.Index).Atom() != nil {
				stride, _ := own.Split(p.Poly(x.Index).Atom())
				hasRows := slices.ContainsFunc(stride.Atoms(), func(atom *sym.Atom) bool {
					return slices.Contains(other.Atoms(), atom)
				})
				if flat, _ := other.Split(p.Poly(x.Index).Atom()); flat.Equal(sym.Int(1)) && !hasRows {
					p.wishAll(w, stride, divisor)
				}
			}
			p.wishNear(w, a, own, other)
			isOffset := len(a.At.Written) > len(a.At.Subscripts) && p.tiles() == 0
			if p.inputsOf(own).on != 0 || p.inputsOf(other).on&^allPasses == 0 || isOffset || len(own.Atoms()) != 1 {
				continue
			}
			if atom := own.Atoms()[0]; !slices.Contains(other.Atoms(), atom) &&
				(own[0].Coef < 0 || !p.isExtent(a, atom)) {
				p.wishAll(w, own, anyIndex)
			}
		}
	}
	return w.roles
}

// wishNear finds the unknown by which one subscript lies near another that holds the thread's index.
func (p *pair) wishNear(w *wishes, a *Access, own, other sym.Poly) {
	if p.scope == model.Grid || p.inputsOf(other).on&inBlock == 0 {
		return
	}
	// What is taken from an index leads to a neighbour, whereas what is added may start another array.
	if back := other.Minus(own).Atom(); back != nil && p.IsCompiledIn(back.Value) && !slices.Contains(other.Atoms(), back) {
		w.roles = append(w.roles, wish{back, start})
	}
	if a.buffer.onChip || a.Writes {
		return
	}
	row := slices.DeleteFunc(slices.Clone(own), func(t sym.Term) bool { return !other.Has(t) })
	if at := own.Minus(row).Atom(); len(row) > 0 && at != nil && at.Value.Is(ir.Load) && p.inputsOfAtom(at).varies()&^allBlocks == 0 {
		w.roles = append(w.roles, wish{at, inRow})
	}
}

func (k *kernel) isExtent(a *Access, atom *sym.Atom) bool {
	root := a.At.Object.Root
	return root.Is(ir.Var) && slices.ContainsFunc(root.Variable.Dims, func(dim *ir.Value) bool {
		return dim != nil && slices.Contains(k.Poly(dim).Atoms(), atom)
	})
}

func extentsOf(a *Access) []*ir.Value {
	if root := a.At.Object.Root; root.Is(ir.Var) && a.At.Recast == nil && len(root.Variable.Dims) == len(a.subscripts) {
		return root.Variable.Dims
	}
	return nil
}

// chooseSizes takes the shape of the launch where it is known, and else one that fits the subscripts.
func (p *pair) chooseSizes() {
	for i := range p.size {
		p.size[i] = 2 * usualRange
		if i >= firstPass || p.builtin[i] == nil {
			continue
		}
		to := p.Poly(p.builtin[i].To)
		if count, isKnown := to.Constant(); isKnown {
			p.size[i] = count
			continue
		}
		p.size[i] = usualSizes[i]
		if i == threadX {
			p.size[i] = p.blockWidth()
		}
		if atom := to.Atom(); atom != nil {
			p.numbers[atom] = p.size[i]
		}
	}
}

// limitIsWidth reports whether an unknown that bounds an index is the block's size: it sizes the array, or is a stride.
func (p *pair) limitIsWidth() bool {
	subscripts := slices.Concat(p.first.subscripts, p.second.subscripts)
	return p.scope != model.Grid && slices.ContainsFunc(slices.Concat(p.wishesOf(p.first).roles,
		p.wishesOf(p.second).roles), func(w wish) bool {
		return w.role == limit && (p.isExtent(p.first, w.atom) ||
			slices.ContainsFunc(subscripts, func(subscript sym.Poly) bool {
				factor, _ := subscript.Split(w.atom)
				return p.inputsOf(factor).on != 0
			}))
	})
}

// blockWidth returns the most threads along x that the array's extent and the strides of the subscripts leave room for.
func (p *pair) blockWidth() int64 {
	width, x := int64(usualBlock), p.Poly(p.builtin[threadX].Index).Atom()
	if p.limitIsWidth() {
		width = usualLimit
	}
	if p.builtin[threadX+1] != nil && p.usesWarps { // a row of the block is a warp
		width = sym.WarpSize
	}
	for _, dim := range p.dims { // the first step of a reduction over a larger block
		if gap, isConstant := dim.subscripts[0].Minus(dim.subscripts[1]).Constant(); isConstant && abs(gap) >= width &&
			abs(gap) < usualRange && slices.ContainsFunc(slices.Concat(p.first.tests, p.second.tests),
			isBelow(x, abs(gap))) {
			width = 2 * abs(gap)
		}
	}
	for _, a := range []*Access{p.first, p.second} {
		width = min(width, p.rowLength(a))
		if slices.ContainsFunc(a.tests, func(t test) bool { return t.on == 1<<threadX && t.operator == ">=" }) {
			continue
		}
		for i, subscript := range a.subscripts {
			factor, rest := subscript.Split(x)
			own, isConstant := factor.Constant()
			if !isConstant || own <= 0 {
				continue
			}
			if dims := extentsOf(a); dims != nil && dims[i] != nil && dims[i].Known && dims[i].Int > own {
				room := dims[i].Int / own
				if room > sym.WarpSize && room%sym.WarpSize == 1 { // a spare slot
					room--
				}
				width = min(width, room)
			}
			for _, t := range rest {
				if on := p.inputsOf(sym.Poly{t}).on; len(t.Atoms) == 1 && on != 0 && t.Coef/own >= usualRows {
					width = min(width, t.Coef/own)
				}
			}
		}
	}
	return width
}

// rowLength returns the n of a thread's number x + n * y that goes into the subscripts of an access.
func (k *kernel) rowLength(a *Access) int64 {
	length, sums := int64(usualRange), slices.Clone(a.subscripts)
	if k.builtin[threadX+1] == nil {
		return length
	}
	for atom := range k.wishesOf(a).used {
		sums = append(sums, atom.Args...)
	}
	for _, sum := range sums {
		alongX, _ := sum.Split(k.Poly(k.builtin[threadX].Index).Atom())
		alongY, _ := sum.Split(k.Poly(k.builtin[threadX+1].Index).Atom())
		if n, isConstant := alongY.Constant(); isConstant && n >= usualRows && alongX.Equal(sym.Int(1)) {
			length = min(length, n)
		}
	}
	return length
}

func isBelow(x *sym.Atom, count int64) func(test) bool {
	return func(t test) bool { return t.difference.Equal(sym.Int(count - 1).Minus(x.Poly())) }
}

// thread is one thread of a pair, at its access. It implements sym.World.
type thread struct {
	*sym.Evaluator
	pair  *pair
	loops []*ir.Loop
	at    point
}

func (t *thread) moveTo(at point) {
	t.pair.budget -= t.Steps() + 1
	t.at = at
	t.Reset()
}

func (t *thread) Passes(loop *ir.Loop) int64 {
	depth := t.pair.depth(loop)
	switch {
	case depth < 0:
		return 0
	case depth < len(t.loops) && t.loops[depth] == loop:
		return t.at[firstPass+depth]
	case t == t.pair.threads[2]:
		return 0
	}
	return t.pair.last(loop)
}

// maxCounted bounds the passes that are tried to find the last of a loop.
const maxCounted = 33

// last returns the last pass that the first thread makes of a loop, or 1 where the world does not decide that.
func (p *pair) last(loop *ir.Loop) int64 {
	pass, done := p.lastPass[loop]
	if done {
		return pass
	}
	p.lastPass[loop] = 1
	spare := p.threads[2]
	spare.pair, spare.loops = p, p.loopsAround(loop.Header)
	var tests []test
	if loop.Cond != nil {
		tests = p.testsFrom(sym.Split(nil, loop.Cond, true), 0)
	}
	var at point
	for ; len(tests) > 0 && pass < maxCounted; pass++ {
		at[firstPass+p.depth(loop)] = pass + 1
		if spare.moveTo(at); spare.firstFailing(tests).test != nil {
			p.lastPass[loop] = pass
			break
		}
	}
	return p.lastPass[loop]
}

func (t *thread) Number(atom *sym.Atom, e *sym.Evaluator) (int64, bool) {
	p, v := t.pair, atom.Value
	if number, isGiven := p.numbers[atom]; isGiven {
		return number, true
	}
	in := p.inputsOfAtom(atom)
	isUnknown := in.table || in.opaque != 0 && in.on == 0
	switch {
	case v.Is(ir.ThreadIndex):
		return t.index(v.Axis, e), true
	case v.Is(ir.Call) && v.Entry().Is(model.Magnitude) && len(atom.Args) == 1:
		return abs(e.Poly(atom.Args[0])), true
	case v.Is(ir.Const) && wholePart(v) > 0:
		return wholePart(v), true
	case p.colliding && in.table:
		return 1, true
	case atom.Operator == "/" && in == inputs{} && p.first.buffer.onChip && atom.Args[1].Equal(sym.Int(sym.WarpSize)) &&
		abs(e.Poly(atom.Args[0])) > vague/2:
		return usualBlock / sym.WarpSize, true // the warps of a block
	case atom.Operator == "/" && in.on == 0 && abs(e.Poly(atom.Args[1])) > vague: // a count of unknown parts
	case atom.IsArithmetic() && p.Contains(v.Region()) && (!isUnknown || p.colliding), atom.IsArithmetic() &&
		!isUnknown && !v.Is(ir.Phi):
		return 0, false
	case p.colliding && in.opaque&inBlock != 0 && slices.Contains(p.standIns, atom):
		return t.at[threadX] + int64(slices.Index(p.standIns, atom)), true
	}
	seed := crc32.ChecksumIEEE([]byte(atom.Operator))
	number := large(seed, 0) << 8 * 61
	for i, arg := range atom.Args {
		number += large(seed, 1+i) * e.Poly(arg)
	}
	varies := in.opaque
	if p.colliding {
		varies &^= inBlock
	}
	if len(atom.Args) == 0 {
		varies |= in.on
	}
	for i := range varies.each {
		number += large(seed, maxTests+i) * t.at[i]
	}
	return number, true
}

// wholePart returns that of a floating-point literal, and 0 for any other constant.
func wholePart(literal *ir.Value) int64 {
	number, _ := strconv.ParseFloat(strings.TrimRight(literal.Text, "fF"), 64)
	return int64(min(number, vague))
}

// large returns an odd number near a million.
func large(seed uint32, i int) int64 {
	mixed := (uint64(seed) + uint64(i)<<32) * 0x9e3779b97f4a7c15
	mixed = (mixed ^ mixed>>29) * 0xbf58476d1ce4e5b9
	return int64(mixed>>44) | 1<<20 | 1
}

func (t *thread) index(axis *ir.Axis, e *sym.Evaluator) int64 {
	index := t.at[t.pair.coordinate[axis]]
	if axis.Step != nil {
		index *= e.Value(axis.Step)
	}
	if axis.From != nil {
		index += e.Value(axis.From)
	}
	return index
}
