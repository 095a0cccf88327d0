package race

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/sym"
	"kb/patterns/internal/syntax"
)

func (p *pair) assume(format string, args ...any) {
	p.assumed = append(p.assumed, fmt.Sprintf(format, args...))
}

func (p *pair) doubt(format string, args ...any) {
	p.doubted = append(p.doubted, fmt.Sprintf(format, args...))
}

func (p *pair) guess(isDoubtful bool, format string, args ...any) {
	if isDoubtful {
		p.doubt(format, args...)
	} else {
		p.assume(format, args...)
	}
}

// guessWorld lists the numbers and conditions that the witness rests on.
func (p *pair) guessWorld(r *Race, differ coordinates) {
	a, b := p.first, p.second
	p.assumed = append(p.assumed, a.buffer.guess, b.Instr.Guess)
	if atom := p.guessedIndex; atom != nil && p.scope != model.Grid {
		p.assume("`%s` is an index that the threads cover.", spelling(atom.Value))
	} else if atom != nil {
		p.doubt("`%s` is an index that the threads cover.", spelling(atom.Value))
	}
	if p.byDirectives && slices.ContainsFunc(b.tests, func(t test) bool {
		return strings.HasPrefix(t.cond.Text, ir.BuildCondition)
	}) &&
		p.File.Tree.BranchesAt(b.region.Node.Start) != nil {
		p.doubt("One build has both the directive and this branch of the #if.")
	}
	if p.areBuiltApart() {
		p.doubt("One build has both branches of #if that hold the accesses.")
	}
	if unknowns := p.unknownsGiven(); len(unknowns) > 0 {
		// Sizes that were picked one by one need not fit each other, the grid or the data.
		p.guess(!a.buffer.onChip && (len(unknowns) > 1 && r.Kind != Scattered && r.Kind != BetweenBlocks || p.stepsByGiven()) ||
			p.colliding && (r.Pattern == Unordered || r.Pattern == LockStep),
			"The unknown sizes allow the meeting, as %s does.", strings.Join(unknowns, " and "))
	}
	if left := cmp.Or(p.leftByLoop(a), p.leftByLoop(b)); left != nil && !p.colliding {
		p.doubt("The loop at line %d ends with a value that lets the threads meet.", left.Node.Line())
	}
	if p.mayBeOwnScratch() {
		p.doubt("The caller gives all threads the same `%s`, and not each its own work space.", nameOf(a))
	}
	if r.Axis != nil && p.hasUnitExtent(r.Axis) {
		p.doubt("The launch runs more than one `%s`, though its bounds are one apart.", r.Axis.Name)
	}
	if p.isCallback() {
		p.doubt("A launch runs this `operator()` for each of its arguments, though the first is no index.")
	}
	p.guessOneWarp(r)
	if p.hasMixedUnits() {
		p.doubt("The elements of `%s` are no larger than those that it is cast to.", nameOf(a))
	}
	if p.haveOwnRows() && (p.colliding || len(p.unknownsGiven()) > 0) {
		p.doubt("A thread goes beyond its own part of `%s`.", nameOf(a))
	}
	tests := slices.Concat(a.tests, b.tests)
	for _, t := range tests {
		if t.either != nil && t.cond == p.fork() && p.isBeside(t) {
			p.doubt("The threads can be on different sides of the test at line %d.", t.cond.Node.Line())
		}
		if t.opaque&inBlock != 0 && !t.table && t.on&allPasses == 0 {
			p.assume("Both threads pass the test at line %d.", t.cond.Node.Line())
		}
	}
	for _, v := range slices.Concat(a.At.Written, b.At.Written) {
		if guessed := v.Find(func(part *ir.Value) bool { return part.Guess != "" }); guessed != nil {
			p.assumed = append(p.assumed, guessed.Guess)
		}
	}
	p.guessAxis(r)
	if p.isSizeKnown(differ) {
		return
	}
	isTotal := p.inputsOf(a.subscripts...).on&^allPasses == 0 && !p.isElected(a) && r.Pattern != Unordered
	switch {
	case r.Axis == nil && p.Kind == ir.DeviceFunction && p.mayBeLeftToOne(a) && p.mayBeLeftToOne(b):
		p.doubt("More than one thread passes the tests around this code.")
	case r.Axis == nil && p.Kind == ir.DeviceFunction && r.Pattern != Accumulation && len(p.barriers) == 0 &&
		!a.buffer.onChip && !p.isTeam:
		p.doubt("Several threads call the function with the same `%s`.", nameOf(a))
	case r.Axis == nil || p.hasWorksharing() && r.Axis.Builtin && r.Axis.Level == model.Threads:
		p.assume("More than one thread runs this code.")
	case r.Pattern == Unordered && r.Scope == model.Block && (r.Axis.Builtin || a.region == p.Region && !p.byDirectives):
		p.assume("A block has more than one warp.")
	case r.Axis.Builtin && r.Pattern != Neighbour && (!isTotal || a.live&inBlock == 0):
		p.assume("The launch has more than one `%s`.", r.Axis.Name)
	}
}

// stepsByGiven reports whether threads of a grid meet since a loop moves by a size that was picked, and not by one that
// clears all threads.
func (p *pair) stepsByGiven() bool {
	subscripts := slices.Concat(slices.Concat(p.first.subscripts, p.second.subscripts)...)
	return p.scope == model.Grid && !p.colliding && slices.ContainsFunc(subscripts, func(t sym.Term) bool {
		on := p.inputsOf(sym.Poly{t}).on
		return on != 0 && on&^allPasses == 0 && slices.ContainsFunc(t.Atoms, func(atom *sym.Atom) bool {
			number, isGiven := p.numbers[atom]
			return isGiven && number < maxShown && !p.isLaunchSize(atom)
		})
	})
}

// leftByLoop returns a finished loop that left a subscript its stride, after a number of passes that is unknown.
func (p *pair) leftByLoop(a *Access) (left *ir.Loop) {
	for _, atom := range slices.SortedFunc(maps.Keys(p.wishesOf(a).used), func(x, y *sym.Atom) int { return x.ID - y.ID }) {
		if v := atom.Value; v.Is(ir.Phi) && v.Loop != nil && p.depth(v.Loop) >= 0 && !v.Loop.Contains(a.Instr) &&
			p.inputsOfAtom(atom).on&^allPasses == 0 && p.last(v.Loop) == 1 && (left == nil || v.Loop.First < left.First) {
			left = v.Loop
		}
	}
	return left
}

// mayBeOwnScratch reports whether a function treats a parameter as one thread would its own work space: no subscript
// tells the threads apart, and no store is left to one of them. A type or name for scratch memory fits that too.
func (p *pair) mayBeOwnScratch() bool {
	b, v := p.first.buffer, p.first.At.Object.Variable()
	if !p.isPartial() || v == nil || v.Storage != ir.Param || v.Space != "" || len(p.first.subscripts) == 0 {
		return false
	}
	if v.Place.Type.Space() == model.Shared && p.Kind == ir.DeviceFunction && !p.isTeam && len(p.barriers) == 0 &&
		len(p.Axes) == 0 { // one type serves for a team's scratch and a thread's, and nothing here knows of a team
		return !slices.ContainsFunc(b.accesses, func(a *Access) bool { return a.Atomic })
	}
	if p.inputsOf(p.first.subscripts...).on&allPasses == 0 && p.first.region == p.Region || p.colliding && !b.onChip {
		return false
	}
	return !slices.ContainsFunc(b.accesses, func(a *Access) bool {
		return a.Atomic || !a.Whole && p.inputsOf(a.subscripts...).on&^allPasses&^(1<<laneIndex) != 0
	}) && slices.ContainsFunc(b.accesses, func(a *Access) bool { return a.Writes && !p.isElected(a) })
}

// isCallback reports whether a functor takes an object before its numbers, as a visitor does and no launch's body.
func (k *kernel) isCallback() bool {
	if k.Kind != ir.Functor || k.File.Fortran() || k.isTeam {
		return false
	}
	named := slices.DeleteFunc(slices.Clone(k.Params), func(v *ir.Variable) bool {
		return v.Name == "" || v.Symbol == nil || v.Place.Type.API().Is(model.Tag)
	})
	if len(named) < 2 {
		return false
	}
	first := named[0]
	return first.Symbol.Reference && first.Place.Type.Number().Kind == "" && !first.Place.Type.API().Is(model.IndexType) &&
		!slices.ContainsFunc(k.Axes, func(axis *ir.Axis) bool {
			return axis.Name == first.Name && slices.ContainsFunc(k.Uses(axis.Index), func(use *ir.Value) bool {
				return use.Is(ir.Index, ir.Binary, ir.Convert, ir.View)
			})
		})
}

// guessAxis weighs whether threads that differ along the axis of a race exist, and work on the same item.
func (p *pair) guessAxis(r *Race) {
	axis, a := r.Axis, p.first
	switch {
	case axis == nil:
	case !axis.Builtin:
		launch, body := axis.Region.Launch, axis.Region.Node
		if launch == nil || launch.Guess == "" || !body.Is(syntax.Lambda) || len(body.Params()) < 2 ||
			body.Params()[0].Contains(axis.Index.Node) {
			return
		}
		guess := p.assume
		if t := axis.Index.Type; !t.Number().IsInteger() || t.Generic || axis.Dim == 0 {
			guess = p.doubt
		}
		guess("`%s` is an index of the launch, and no value that comes with one.", axis.Name)
	case axis.Level != model.Threads || axis.To.Known:
	case axis.Dim == 2 && !a.buffer.onChip && p.hasWorksharing():
		p.doubt("The layers of a block along `%s` work on one item, and not each on its own.", axis.Name)
	case r.Scope == model.Block && p.hasOneSlotPerLane(a) && p.hasOneSlotPerLane(p.second):
		p.doubt("A block has more than one warp, though `%s` has room for only one.", nameOf(a))
	}
}

// hasOneSlotPerLane reports whether an access picks from a block's array of a warp's size by the lane alone.
func (k *kernel) hasOneSlotPerLane(a *Access) bool {
	dims := extentsOf(a)
	if !a.buffer.onChip || len(dims) != 1 || len(a.subscripts) != 1 {
		return false
	}
	size, _ := dims[0].Constant()
	lane := a.subscripts[0].Atom()
	return size == sym.WarpSize && lane != nil && lane.Operator == "%" && !k.inputsOfAtom(lane).table
}

// mayBeLeftToOne reports whether an access is under a test that the text does not decide, such as that of a role.
func (k *kernel) mayBeLeftToOne(a *Access) bool {
	return slices.ContainsFunc(a.tests, func(t test) bool { return t.open && t.operator != ">=" })
}

// hasMixedUnits reports whether a thread's offset into global memory counts elements of unknown size, and a further one
// those of another type.
func (p *pair) hasMixedUnits() bool {
	cast := p.first.At.Recast
	return cast != nil && !p.first.buffer.onChip && !p.first.sameElement(p.second) &&
		cast.Arg(0).Type.Element().Bytes() == 0 && p.inputsOf(p.Target(cast.Arg(0)).Subscripts...).on != 0
}

// isSizeKnown reports whether a launch, or for a block the extent of its array, shows that both threads exist.
func (p *pair) isSizeKnown(differ coordinates) bool {
	for i := range differ.each {
		if p.builtin[i] != nil && p.builtin[i].To.Known {
			return true
		}
	}
	dims := extentsOf(p.first)
	return p.first.buffer.onChip && len(dims) > 0 &&
		!slices.ContainsFunc(dims, func(dim *ir.Value) bool { return dim == nil || !dim.Known })
}

func (p *pair) axisAlong(differ coordinates) *ir.Axis {
	for _, axis := range slices.Backward(slices.Concat(axesAround(p.first.region), axesAround(p.second.region))) {
		if differ.has(p.coordinate[axis]) && axis.Name != "" && (!axis.Builtin || p.Kind != ir.Offloaded) {
			return axis
		}
	}
	return nil
}

func spelling(v *ir.Value) string {
	if v.Is(ir.Var) {
		return v.Variable.Name
	}
	return oneLine(v.Node)
}
