package race

import (
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/sym"
)

func (a *Access) updates() bool {
	return a.Reads && a.Writes && !a.Atomic && !a.Whole && !a.Instr.Is(ir.Call)
}

func (a *Access) onlyStores() bool { return a.Writes && !a.Reads }

// matters leaves out the pairs that make no finding even where their threads meet.
func (p *pair) matters() bool {
	a, b := p.first, p.second
	switch {
	case a == b && p.crossed == nil && a.onlyStores():
		return p.scope == model.Grid && a.Instr.Is(ir.Store) && !a.buffer.unsure && (p.dropsAxis(a) || p.storesShare(a))
	case a == b && p.crossed == nil:
		return a.updates() && !p.isInitialised(a) && !p.isProtected(a) && (p.scope != model.Grid || !p.isLastBlock())
	case a == b:
		return a.updates() || a.inWorkspace
	case p.crossed == nil && p.fork() != nil && (a.inWorkspace && b.inWorkspace || p.waitsOnOneSide()): // a block takes one way
		return false
	case p.sharingOf(a) == ir.ImplicitlyPrivate:
		return p.isWork(a.live) && a.region.Node.Text == "acc loop" &&
			(a.region.Node.Clause("private") != nil || p.isPartial())
	case a.Instr == b.Instr, a.updates() && b.Atomic && p.isProtected(a), b.updates() && p.isProtected(b):
		return false
	case a.Whole && p.byDirectives:
		return a.Writes && b.Reads && !b.Whole && !p.isSetBefore(a)
	case b.Whole && p.byDirectives:
		return p.isWork(a.live)
	case a.Whole || b.Whole:
		isWarps := a.Whole && p.inputsOf(a.At.Subscripts...).on&inBlock != 0 ||
			b.Whole && p.inputsOf(b.At.Subscripts...).on&inBlock != 0
		return p.scope != model.Grid && (p.scope == model.Warp) == isWarps && !p.byDirectives && p.calleesMayRace()
	case p.scope == model.Grid && a.Atomic && !b.Writes && p.fork() != nil: // one block publishes, and others poll
		return false
	case p.scope == model.Warp && !a.Writes && p.crossed == nil && p.lanesMeetBetween():
		return false
	case p.isPeek(), p.scope == model.Grid && p.isAtEdge(a) != p.isAtEdge(b) &&
		(p.isAtEdge(a) && a.Writes || p.isAtEdge(b) && b.Writes):
		return false
	case p.scope == model.Grid && (p.isLastBlock() || p.isFlag() || p.signalsBetween() ||
		p.hasThinRange() && !a.updates()):
		return false
	case p.scope == model.Block && p.tiles() != 0 && !a.Writes: // what a tile stores mostly waits for what it loads
		return false
	case a.onlyStores() && b.onlyStores() && a.sameElement(b) && p.fork() != nil: // one store of either value
		return false
	case a.onlyStores() && b.onlyStores() && p.holdTickets():
		return false
	case a.onlyStores() && b.onlyStores():
		return a.buffer.onChip || a.region != b.region && (p.scope != model.Grid || p.inPhases())
	}
	return true
}

// fork returns the condition on whose two sides the accesses lie, or nil.
func (p *pair) fork() *ir.Value {
	a, b := p.first.Instr.Guard, p.second.Instr.Guard
	for g := range a.Since(a.Common(b)) {
		for other := range b.Since(a.Common(b)) {
			if g.Cond == other.Cond && g.Holds != other.Holds {
				return g.Cond
			}
		}
	}
	return nil
}

// waitsOnOneSide reports whether a branch that parts the accesses holds a barrier of the block, under a test that is not
// seen to tell threads apart. The test is then the same for all of them.
func (p *pair) waitsOnOneSide() bool {
	fork := p.fork()
	if p.scope == model.Grid || p.inputsOf(p.Poly(fork)).on&inBlock != 0 {
		return false
	}
	return slices.ContainsFunc(p.barriers, func(b barrier) bool {
		return b.Is(ir.Barrier) && b.scope.Covers(model.Block) &&
			slices.ContainsFunc(slices.Collect(b.Guard.Since(nil)), func(g *ir.Guard) bool { return g.Cond == fork })
	})
}

// holdTickets reports whether the subscripts differ only in the slots that two atomics have drawn from one counter.
func (p *pair) holdTickets() bool {
	if len(p.first.subscripts) != 1 || len(p.second.subscripts) != 1 {
		return false
	}
	gap := p.first.subscripts[0].Minus(p.second.subscripts[0])
	isDrawn := func(t sym.Term) bool {
		return len(t.Atoms) == 1 && t.Atoms[0].Value.Is(ir.Atomic) && t.Atoms[0].Value.Text == "+"
	}
	return len(gap) == 2 && isDrawn(gap[0]) && isDrawn(gap[1]) && gap[0].Coef == -gap[1].Coef &&
		p.Same(gap[0].Atoms[0].Value.Arg(0), gap[1].Atoms[0].Value.Arg(0))
}

// lanesMeetBetween reports whether a shuffle or vote with a mask lies on the way to the second access. It orders no
// stores, but a load is over by then.
func (p *pair) lanesMeetBetween() bool {
	from, to := p.first.Instr, p.second.Instr
	return slices.ContainsFunc(p.Function.Values[from.ID:min(to.ID, from.ID+maxScanned)], func(v *ir.Value) bool {
		return v.Is(ir.Collective) && v.Effect.Scope == model.Warp && !v.Entry().Is(model.Maskless) &&
			p.Control(v.Guard, v.Guard.Common(to.Guard)).Variation < sym.PerThread
	})
}

// isPeek reports whether a load is only a look at what an atomic then settles.
func (p *pair) isPeek() bool {
	load, atomic := p.first.Instr, p.second.Instr
	if p.first.Atomic && load.Text == "cas" && atomic.Is(ir.Load) && load.Block.Loop != nil &&
		load.Block.Loop.Node.Contains(atomic.Node) {
		return true // the next probe
	}
	if !load.Is(ir.Load) || !p.second.Atomic || p.crossed != nil {
		return false
	}
	return p.scope == model.Grid || atomic.Text == "cas" || slices.ContainsFunc(p.second.tests, func(t test) bool {
		return t.cond.Find(func(v *ir.Value) bool { return v == load }) != nil
	})
}

// isFlag reports whether blocks look at a flag that any of them may raise.
func (p *pair) isFlag() bool {
	return p.first.Instr.Is(ir.Load) && p.second.Instr.Is(ir.Store) && p.second.Instr.Arg(1).Unconverted().Known &&
		p.inputsOf(slices.Concat(p.first.subscripts, p.second.subscripts)...).varies() == 0
}

// isLastBlock reports whether a block may have been picked for the second access by a ticket that it keeps in its
// memory. Where the first access draws that ticket, any memory will do.
func (p *pair) isLastBlock() bool {
	isRead := func(v *ir.Value) bool { return v.Is(ir.Load) && v.ID > p.first.Instr.ID }
	picks := func(t test) bool {
		return t.opaque == inGrid && t.operator != ">=" || p.first.Atomic && t.operator == "==" && t.cond.Find(isRead) != nil
	}
	return slices.ContainsFunc(p.second.tests, picks) &&
		slices.ContainsFunc(p.atomics, func(a *Access) bool { return a.Instr.ID < p.second.Instr.ID })
}

func (p *pair) calleesMayRace() bool {
	a, b := p.first, p.second
	if a.At.Object != b.At.Object && !a.overlays(b) && !a.mayOverlay(b) && !p.isElected(a) && !p.isElected(b) {
		return false // a struct is given, and one field is used
	}
	return !a.Whole || !b.Whole || a.inWorkspace && b.inWorkspace || a.Instr.Call != b.Instr.Call &&
		(p.crossed == nil || p.waitsAfterCalls())
}

// waitsAfterCalls reports whether the loop has a barrier of its own after the second callee, which so has none at its
// end. The first most likely has none either.
func (p *pair) waitsAfterCalls() bool {
	return p.crossed != p.again && p.second.Instr.ID < p.first.Instr.ID && p.second.Writes &&
		slices.ContainsFunc(p.barriersIn(p.second.Instr.ID, p.first.Instr.ID, p.scope), func(b barrier) bool {
			return b.Is(ir.Barrier) && b.Frame == p.first.Instr.Frame
		})
}

// sharingOf returns how the directives around an access treat its variable.
func (k *kernel) sharingOf(a *Access) ir.Sharing {
	for r := a.region; r != nil && a.At.Own; r = r.Parent {
		if sharing, isListed := r.Sharing[a.At.Object.Variable()]; isListed {
			return sharing
		}
	}
	return ir.SharedByAll
}

// isSetBefore reports whether an array has contents before a kernel, so that a callee may only read it.
func (k *kernel) isSetBefore(a *Access) bool {
	variable := a.At.Object.Variable()
	if variable == nil || variable.Storage != ir.Local {
		return true
	}
	return slices.ContainsFunc(k.Function.Values[:a.Instr.ID], func(v *ir.Value) bool {
		return v.Is(ir.Store, ir.Call) && slices.ContainsFunc(v.Args, func(arg *ir.Value) bool {
			return arg.Is(ir.Var, ir.Index) && k.ObjectOf(arg) == a.At.Object
		})
	})
}

// isInitialised reports whether each thread sets the element before it updates it, as is done with a work variable.
func (k *kernel) isInitialised(update *Access) bool {
	if k.sharingOf(update) == ir.ImplicitlyPrivate && k.isHandedOnBefore(update) {
		return true
	}
	on := k.inputsOf(update.subscripts...).on &^ allPasses
	return !update.buffer.onChip && slices.ContainsFunc(update.earlier(), func(a *Access) bool {
		return a.onlyStores() && a.overlaps(update) && update.live&^a.live == 0 &&
			k.inputsOf(a.subscripts...).on&^allPasses == on && len(a.picksThreads(update)) == 0 &&
			(a.sameElement(update) || k.inputsOf(a.subscripts...).on&allPasses != 0 ||
				len(a.subscripts) < len(update.subscripts))
	})
}

// isHandedOnBefore reports whether a procedure out of sight is given a variable, and may set it, before an access.
func (k *kernel) isHandedOnBefore(a *Access) bool {
	for call := range k.All(ir.Call) {
		if call.ID < a.Instr.ID && call.Call.Discarded && isUnknownCall(call) &&
			slices.ContainsFunc(call.Call.Args, func(arg ir.Argument) bool { return arg.Place == a.Instr.Arg(0) }) {
			return true
		}
	}
	return false
}

// picksThreads returns the tests by which an access is left to fewer threads than another.
func (a *Access) picksThreads(other *Access) []test {
	return slices.DeleteFunc(slices.Clone(a.tests), func(t test) bool {
		return t.open || t.on&^allPasses == 0 || t.on&allPasses != 0 || slices.ContainsFunc(other.tests, t.equals)
	})
}

// isProtected reports whether an update is under a lock or a ticket, or is the alternative to an atomic.
func (k *kernel) isProtected(update *Access) bool {
	element := k.inputsOf(update.subscripts...)
	isCommon := element.varies() == 0 && !element.table
	isAtomic := func(v *ir.Value) bool { // to win one element's lock is not to own what all threads share
		return v.Is(ir.Atomic) && (!isCommon || k.inputsOf(k.At(v.Arg(0)).Subscripts...).on&^allBlocks == 0)
	}
	for _, t := range update.tests {
		isKeyed := t.operator == "==" && t.table && len(t.difference) == 2 && k.isLoaded(t.difference[0]) &&
			k.isLoaded(t.difference[1]) &&
			t.on&allPasses&element.on != 0
		if isKeyed || t.cond.Find(isAtomic) != nil && t.operator != ">=" {
			return true
		}
	}
	return slices.ContainsFunc(k.atomics, func(a *Access) bool {
		loop := a.Instr.Block.Loop
		isSpin := loop != nil && loop.Last < update.Instr.ID && (a.Instr.Text == "cas" || a.Instr.Text == "exchange")
		return isSpin || a.sameElement(update) && slices.ContainsFunc(a.tests, func(t test) bool {
			return slices.ContainsFunc(update.tests, t.contradicts)
		})
	})
}

func (k *kernel) isLoaded(t sym.Term) bool {
	return len(t.Atoms) == 1 && k.inputsOfAtom(t.Atoms[0]).table
}

// signalsBetween reports whether blocks may hand over through a fence and an atomic between the accesses.
func (p *pair) signalsBetween() bool {
	isAtomic := func(v *ir.Value) bool { return v.Is(ir.Atomic) }
	between := p.Function.Values[min(p.first.Instr.ID+1, p.second.Instr.ID):p.second.Instr.ID]
	between = between[:min(len(between), maxScanned)]
	return slices.ContainsFunc(between, func(v *ir.Value) bool {
		return v.Is(ir.Fence) || v.Is(ir.Atomic) && p.first.onlyStores() && len(p.barriers) > 0
	}) ||
		slices.ContainsFunc(p.second.tests, func(t test) bool { return t.cond.Find(isAtomic) != nil }) ||
		p.second.Atomic && p.first.Reads ||
		p.first.Atomic && p.second.Reads && !p.first.sameElement(p.second)
}

// hasThinRange reports whether the launch is over a face or a layer of a box, from which it reads the cells beside it.
func (k *kernel) hasThinRange() bool {
	return k.Launch != nil && len(k.Launch.Args) > 0 &&
		k.Launch.Arg(0).Find(func(v *ir.Value) bool { return v.Entry().Is(model.ThinRange) }) != nil
}

// maxScanned bounds the values between two accesses that are looked at.
const maxScanned = 4000

// inPhases reports whether the accesses lie in two loops that are each dealt out to all blocks.
func (p *pair) inPhases() bool {
	phase := func(r *ir.Region) *ir.Region {
		for r.Parent != nil && (r.Scope != model.Grid || p.repeated(r.Parent)&inGrid != 0) {
			r = r.Parent
		}
		return r
	}
	first, second := phase(p.first.region), phase(p.second.region)
	return first != second && first.Parent != nil && second.Parent != nil
}

// isWork reports whether the first access stores to an element that is the same along some coordinates, for all
// threads.
func (p *pair) isWork(along coordinates) bool {
	a := p.first
	return !a.buffer.onChip && (a.onlyStores() || a.Whole && p.byDirectives) && p.second.Reads && !p.second.Atomic &&
		p.crossed == nil && along&^a.live == 0 && along&^p.second.live == 0 && !p.inPhases() &&
		p.inputsOf(a.subscripts...).varies()&along == 0 && len(a.picksThreads(p.second)) == 0
}

// mayCollide reports whether subscripts that the text does not decide are worth a finding by assumption.
func (p *pair) mayCollide() bool {
	a, b := p.first, p.second
	in := p.inputsOf(slices.Concat(a.subscripts, b.subscripts)...)
	isData := in.table || slices.Contains(a.binned, true) || slices.Contains(b.binned, true)
	switch {
	case a == b:
		return isData && p.crossed == nil && !p.isSegment(a) && (p.addsToItself(a) || a.buffer.onChip)
	case !isData && in.opaque&inBlock == 0 || a.sameElement(b) && a.region == b.region:
		return false
	case p.scope == model.Block && len(p.barriersIn(0, len(p.Function.Values), model.Block)) == 0 &&
		len(p.barriersIn(a.Instr.ID, b.Instr.ID, model.Warp)) > 0: // the block is most likely one warp
		return false
	case p.scope == model.Grid:
		isCopy := a.Instr.Is(ir.Load) && b.Instr.Is(ir.Store) && b.Instr.Arg(1).Unconverted() == a.Instr
		isGather := a.onlyStores() && !p.inputsOf(a.subscripts...).table && b.Instr.Is(ir.Load) && !a.buffer.unsure
		return in.table && (isCopy || isGather)
	}
	for _, access := range []*Access{a, b} {
		for _, subscript := range access.subscripts {
			if p.inputsOf(subscript).on&inBlock == 0 && a.buffer.onChip {
				p.walk(map[*sym.Atom]bool{}, p.noteStandIn, subscript)
			}
		}
	}
	return a.buffer.onChip || a.region != b.region
}

func (p *pair) noteStandIn(atom *sym.Atom) {
	if in := p.inputsOfAtom(atom); in.opaque&inBlock != 0 && !atom.IsArithmetic() &&
		!slices.Contains(p.standIns, atom) {
		p.standIns = append(p.standIns, atom)
	}
}

// isSegment reports whether an access goes through a run of elements whose bounds come from a table, as a sparse row.
func (k *kernel) isSegment(a *Access) bool {
	var counted coordinates
	for _, subscript := range a.subscripts {
		for _, atom := range subscript.Atoms() {
			if atom.Loop != nil {
				counted |= k.passOf(atom.Loop)
			} else if atom.Value.Is(ir.ThreadIndex) && atom.Value.Axis.Region.Parent != nil {
				counted |= 1 << k.coordinate[atom.Value.Axis]
			}
		}
	}
	return !slices.Contains(a.binned, true) &&
		slices.ContainsFunc(slices.Concat(a.tests, k.rangesOf(a)), func(t test) bool {
			return t.table && t.operator == ">=" && t.on&counted != 0
		})
}

// addsNothing reports whether a thread's update adds a sum that it had no part in, and that is still 0.
func (t *thread) addsNothing(a *Access) bool {
	sum := a.Instr.Arg(1).Unconverted()
	if !a.updates() || !sum.Is(ir.Binary) || sum.Text != "+" || !sum.Arg(0).Unconverted().Is(ir.Load) {
		return false
	}
	added := sum.Arg(1).Unconverted()
	return added.Is(ir.Phi) && added.Loop == nil && len(a.loops) == 0 && len(t.pair.Poly(t.Chosen(added))) == 0 &&
		!t.pair.Control(added.Block.Preds[0].Guard, sym.Fork(added)).Loaded
}

// storesBack reports whether a thread's store puts into an element what the thread has loaded from that very element.
func (t *thread) storesBack(a *Access) bool {
	if !a.Instr.Is(ir.Store) || !a.Instr.Arg(1).Unconverted().Is(ir.Load) {
		return false
	}
	from := t.pair.At(a.Instr.Arg(1).Unconverted().Arg(0))
	return from.Object == a.At.Object &&
		slices.EqualFunc(from.Subscripts, a.At.Subscripts, func(x, y sym.Poly) bool { return t.Poly(x) == t.Poly(y) })
}

// doesHarm is false where both threads store the same, or the reader has stored the same itself.
func (p *pair) doesHarm() bool {
	a, b, spare := p.threads[0], p.threads[1], p.threads[2]
	if !p.first.Writes && b.addsNothing(p.second) || !p.second.Writes && a.addsNothing(p.first) {
		return false
	}
	if !p.first.Writes && !p.colliding && p.guessedIndex == nil && b.storesBack(p.second) {
		return false
	}
	if !p.first.Instr.Is(ir.Store) || p.first.Reads || p.byDirectives && p.second.Reads && !p.first.At.Own {
		return true
	}
	value := p.first.Instr.Arg(1)
	if p.second.Instr.Is(ir.Store) && !p.second.Reads {
		return a.Value(value) != b.Value(p.second.Instr.Arg(1))
	}
	at := b.at
	copy(at[firstPass:], a.at[firstPass:])
	spare.loops = p.first.loops
	spare.moveTo(at)
	return p.second.Writes && !p.second.Whole || differences(&a.at, &at)&^p.first.live != 0 ||
		spare.Value(value) != a.Value(value) || spare.firstFailing(p.first.tests).test != nil ||
		slices.ContainsFunc(p.first.tests, func(t test) bool {
			return (t.open || t.elects) && t.varies()&p.apart != 0
		}) ||
		slices.ContainsFunc(p.first.subscripts, func(s sym.Poly) bool { return spare.Poly(s) != a.Poly(s) })
}

// bothRun looks for two threads that make the accesses, at whatever elements.
func (p *pair) bothRun() bool {
	p.relate()
	p.makeWorld(usualLimit)
	return p.apart != 0 && !p.excluded() && p.inputsOf(p.first.subscripts...).on&inBlock != 0 && p.search()
}
