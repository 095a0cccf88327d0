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
