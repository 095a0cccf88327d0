package race

import (
	"slices"

	"kb/patterns/internal/ir"
)

func (p *pair) guessWork(along coordinates) {
	a := p.first
	switch {
	case !slices.ContainsFunc(a.buffer.accesses, func(other *Access) bool { return p.writesOwn(other, along) }):
		p.doubt("It matters that several threads store the same value to `%s`.", nameOf(a))
	case a.buffer.unsure:
		p.doubt("`%s` is memory that the threads share, and not each one's own.", nameOf(a))
	case p.sharingOf(a) == ir.ImplicitlyPrivate:
		p.doubt("The compiler does not make the scalar `%s` private by itself.", nameOf(a))
	case a.Whole:
		p.assume("`%s` writes `%s`.", a.Instr.Call.Name, nameOf(a))
	case p.byDirectives && a.At.Own:
		p.assume("The compiler keeps `%s` in memory, as its data-sharing attribute says.", nameOf(a))
	}
}

// guessNeighbour doubts a read on one side only, along an axis of a box that may be one cell thick.
func (p *pair) guessNeighbour(axis *ir.Axis) {
	if p.colliding {
		p.doubt("The table points into the range that the launch writes.")
		return
	}
	for _, a := range []*Access{p.first, p.second} {
		for _, use := range p.Uses(a.Instr) {
			if a.Instr.Is(ir.Load) && a.Instr.Type.Number().Kind == "" && use.Is(ir.Call) && isUnknownCall(use) {
				p.guess(p.inputsOf(a.subscripts...).on == 0, "`%s` reads its argument, and does not just take its type.", use.Call.Name)
			}
		}
	}
	on, x := p.inputsOf(p.first.subscripts...).on, p.builtin[threadX]
	if x != nil && !x.To.Known && on.has(threadX) && on&allBlocks == p.apart && p.first.sameElement(p.second) {
		p.doubt("A block has more threads than its part of `%s` has elements.", nameOf(p.first))
	}
	if slices.ContainsFunc(slices.Concat(p.first.tests, p.second.tests), func(t test) bool { return t.table }) {
		p.guess(p.inputsOf(p.first.subscripts...).table || p.builtin[threadX] != nil && on&allBlocks == p.apart,
			"The data lets both threads pass their tests.")
	}
	if axis == nil || axis.Builtin || axis.To != nil || len(axis.Region.Axes) == 1 {
		return
	}
	at := coordinates(1) << p.coordinate[axis]
	isBounded := slices.ContainsFunc(slices.Concat(p.first.tests, p.second.tests), func(t test) bool {
		return t.on == at
	})
	isEdge := p.isAtEdge(p.first) != p.isAtEdge(p.second) ||
		!p.isAtEdge(p.first) && len(p.unknownsGiven()) > 0 && p.guessedIndex == nil
	first, second := p.inputsOf(p.first.subscripts...).on, p.inputsOf(p.second.subscripts...).on
	isPlane := first&second&at == 0
	for _, other := range axis.Region.Axes {
		if other != axis && other.To == nil && (first ^ second).has(p.coordinate[other]) {
			p.doubt("The range takes in the fixed plane along `%s`, and not only the cells beside it.", other.Name)
		}
	}
	if (isBounded || p.readsBothSides()) && !isEdge && !isPlane {
		p.assume("The launch covers both cells along `%s`.", axis.Name)
	} else {
		p.doubt("The range is more than one cell thick along `%s`.", axis.Name)
	}
}

// hasUnitExtent reports whether an unknown launcher is given a pair of bounds for each index, and those of an axis are one apart.
func (k *kernel) hasUnitExtent(axis *ir.Axis) bool {
	launch := axis.Region.Launch
	if axis.Builtin || axis.To != nil || launch == nil || launch.Call == nil {
		return false
	}
	args, axes := launch.Call.Args, axis.Region.Axes
	from := len(args) - 1 - 2*(len(axes)-slices.Index(axes, axis))
	if from < 0 || from+1 >= len(args) || args[from].Value.Known && args[from].Value.Int != 0 {
		return false
	}
	span, isKnown := k.Poly(args[from+1].Value).Minus(k.Poly(args[from].Value)).Constant()
	return isKnown && span == 1
}

// isAtEdge reports whether an access is left to the cells of a box at an unknown index, which is most likely its end.
func (k *kernel) isAtEdge(a *Access) bool {
	return slices.ContainsFunc(a.tests, func(t test) bool {
		return t.operator == "==" && !t.open && len(t.difference.Atoms()) > 1 && t.on&(inGrid&^allBlocks) != 0
	})
}

func (p *pair) readsBothSides() bool {
	read, write := p.first, p.second
	if read.Writes {
		read, write = write, read
	}
	return slices.ContainsFunc(read.buffer.accesses, func(other *Access) bool {
		if other.Writes || other.Instr.Guard != read.Instr.Guard || len(other.subscripts) != len(write.subscripts) ||
			len(read.subscripts) != len(write.subscripts) {
			return false
		}
		for i, own := range write.subscripts {
			one, _ := read.subscripts[i].Minus(own).Constant()
			if another, _ := other.subscripts[i].Minus(own).Constant(); one*another < 0 {
				return true
			}
		}
		return false
	})
}
