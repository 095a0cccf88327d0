package queue

import (
	"fmt"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/mem"
	"kb/patterns/internal/model"
	"kb/patterns/internal/sym"
)

// Pending is work that may still run when the host reaches an instruction.
type Pending struct {
	*Work
	// Use is what it does to the memory that was asked about.
	Use Use
	// Carried is set where it was queued in an earlier pass of a loop.
	Carried bool
	// Skipped is a wait for it that only some paths pass, or nil.
	Skipped *ir.Value
	// Assumes and Doubts are the guesses, as sentences, that it is still pending.
	Assumes, Doubts []string
}

// Line returns the line at which the outermost function queues the work.
func (w *Work) Line() int { return w.At.Site().Line() }

// Outstanding returns the pending work that has a use which passes a test, the latest first. A nil instruction is
// the end of the function, and a nil test asks for all work.
func (a *Analysis) Outstanding(s State, at *ir.Value, test func(*Work, Use) bool) (all []Pending) {
	if at == nil {
		at = &ir.Value{ID: len(a.Values)}
	}
	for _, fact := range s {
		if fact.Kind != Queued {
			continue
		}
		w := a.WorkAt(fact.Cause)
		p := Pending{Work: w, Carried: w.At.ID >= at.ID}
		if at.Call != nil && w.At.Call == at.Call && IsSummarised(at.Call) { // the callee is checked by itself
			continue
		}
		found := test == nil
		for _, use := range w.Uses {
			if test != nil && test(w, use) && (!found || use.Access > p.Use.Access) {
				p.Use, found = use, true
			}
		}
		if found && a.weigh(&p, fact.Must, at) {
			all = append(all, p)
		}
	}
	slices.SortStableFunc(all, func(p, q Pending) int {
		if len(p.Doubts) != len(q.Doubts) {
			return len(p.Doubts) - len(q.Doubts)
		}
		return q.At.ID - p.At.ID
	})
	return all
}

// startsAbove reports whether work on a range of a flat array begins past an element.
func (u Use) startsAbove(element mem.Location) bool {
	if u.Element || u.Object != element.Object || len(u.Subscripts) != 1 || len(element.Subscripts) != 1 {
		return false
	}
	distance, known := u.Subscripts[0].Minus(element.Subscripts[0]).Constant()
	return known && distance > 0
}

// Using returns the pending work that uses a location, or one side of it where it is mapped.
func (a *Analysis) Using(s State, at *ir.Value, place mem.Location, test func(*Work, Use) bool) []Pending {
	return slices.DeleteFunc(a.Outstanding(s, at, func(w *Work, use Use) bool {
		return a.Overlaps(use, place) && (!at.Is(ir.Load, ir.Store) || !use.startsAbove(place)) && test(w, use)
	}), func(p Pending) bool { return p.Carried && changesIn(loopAround(p.At, at), p.Use.Written...) })
}

// loopAround returns the innermost loop that holds two instructions, or nil.
func loopAround(x, y *ir.Value) *ir.Loop {
	loop := x.Block.Loop
	for loop != nil && !loop.Contains(y) {
		loop = loop.Parent
	}
	return loop
}

// changesIn reports whether one of the values may be another in each pass of a loop of the host.
func changesIn(loop *ir.Loop, values ...*ir.Value) bool {
	return loop != nil && slices.ContainsFunc(values, func(v *ir.Value) bool {
		return v.Find(func(part *ir.Value) bool { return part.Loop == loop }) != nil
	})
}

// weigh fills in what stands between work and an instruction, and reports whether the work can be pending there.
func (a *Analysis) weigh(p *Pending, must bool, at *ir.Value) bool {
	x := a.index()
	var loop *ir.Loop
	if p.Carried {
		// Each pass may have a buffer of its own.
		if loop = loopAround(p.At, at); loop == nil || p.Use.Object != nil && isRenewed(p.Use, loop) {
			return false
		}
	}
	isBetween := func(v *ir.Value) bool {
		if p.Carried {
			return loop.Contains(v) && (v.ID > p.At.ID || v.ID < at.ID)
		}
		return v.ID > p.At.ID && v.ID < at.ID
	}
	if a.excludes(p.At.Guard, at.Guard, loop) {
		return false
	}
	for _, wait := range x.endedBy[p.At] {
		if must || !isBetween(wait) || a.excludes(wait.Guard, at.Guard, loop) {
			continue
		}
		open := a.Unsettled(wait.Guard, p.At.Guard, at.Guard)
		if len(open) == 0 {
			return false
		}
		p.Skipped = wait
		guess := fmt.Sprintf("The wait at line %d is skipped in some runs.", wait.Site().Line())
		if isFlag(open[0].Test) {
			p.Assumes = append(p.Assumes, guess)
		} else {
			p.Doubts = append(p.Doubts, guess)
		}
	}
	p.Assumes = append(p.Assumes, p.Guess)
	for _, call := range x.passedBy[p.At] {
		guess := fmt.Sprintf("`%s` does not wait for the device.", Callee(call.Call))
		switch {
		case !isBetween(call):
		case a.queueAmong(call.Call) != nil && !a.suggests(call.Call.Name, model.QueuesName),
			a.isStaged(p):
			p.Doubts = append(p.Doubts, guess)
		case len(p.Assumes) < maxNoted/2:
			p.Assumes = append(p.Assumes, guess)
		}
	}
	return true
}

// isStaged reports whether pending work is a copy that reads pageable memory, which is seldom pending for long.
func (a *Analysis) isStaged(p *Pending) bool {
	return p.Use.Object != nil && p.Use.Access == Reads && p.IsTransfer() && p.Queue.Family == Streams &&
		a.SpaceAt(p.Use.Location) == model.Host
}

func isRenewed(use Use, loop *ir.Loop) bool {
	root, handle := use.Object.Outermost().Root, use.Through
	for use.Element && handle.Is(ir.Index, ir.Field, ir.Load) && handle.OnDevice() {
		handle = handle.Arg(0)
	}
	return loop.Contains(root) && root.Block.Loop != nil || changesIn(loop, handle)
}

func isFlag(test *ir.Value) bool { return test.Is(ir.Var, ir.Field, ir.Load) || test.Name != "" }

// Excludes reports whether two guards cannot both hold.
func (a *Analysis) Excludes(x, y *ir.Guard) bool { return a.excludes(x, y, nil) }

// excludes is Excludes for two passes of a loop, which may be nil.
func (a *Analysis) excludes(x, y *ir.Guard, loop *ir.Loop) bool {
	if common := x.Common(y); common == x || common == y {
		return false
	}
	others := tests(y)
	return slices.ContainsFunc(tests(x), func(c sym.Condition) bool {
		return a.among(sym.Condition{Test: c.Test, Holds: !c.Holds}, others) && !changesIn(loop, c.Test)
	})
}

// tests returns the simple conditions of a guard, and the compound ones as they stand.
func tests(guard *ir.Guard) []sym.Condition {
	all := sym.Conditions(guard)
	for g := range guard.Since(nil) {
		if cond := g.Cond.Unconverted(); cond.Is(ir.Binary) && (cond.Text == "&&" || cond.Text == "||") &&
			len(all) < maxPending {
			all = append(all, sym.Condition{Test: cond, Holds: g.Holds})
		}
	}
	return all
}

func (a *Analysis) among(c sym.Condition, all []sym.Condition) bool {
	difference, operator := a.Comparison(c)
	return slices.ContainsFunc(all, func(other sym.Condition) bool {
		d, o := a.Comparison(other)
		return o == operator && d.Equal(difference)
	})
}

// Unsettled returns the conditions of a guard that may well be false where some others hold. It leaves out those that
// are about the same values as the others, or that ask for the build, for a wait, or whether there is anything to do.
func (a *Analysis) Unsettled(guard *ir.Guard, others ...*ir.Guard) []sym.Condition {
	var known []sym.Condition
	for _, other := range others {
		known = append(known, sym.Conditions(other)...)
	}
	var conditions []sym.Condition
	for g := range guard.Since(nil) {
		if !g.Holds || !a.suggests(g.Cond.Name, model.WaitFlag) {
			conditions = sym.Split(conditions, g.Cond, g.Holds)
		}
	}
	return slices.DeleteFunc(conditions, func(c sym.Condition) bool {
		return a.among(c, known) || a.isRoutine(c) || slices.ContainsFunc(known, func(other sym.Condition) bool {
			return c.Test.Is(ir.Binary) && c.Test.Text == "||" &&
				c.Test.Find(func(v *ir.Value) bool { return a.Same(v, other.Test) }) != nil
		})
	})
}

func (a *Analysis) isRoutine(c sym.Condition) bool {
	test := c.Test
	if test.Is(ir.Unknown) || test.Type.IsPointer() || test.Type.Number().IsInteger() && isFlag(test) {
		return true
	}
	if bound, known := test.Arg(1).Constant(); test.Is(ir.Binary) && known && (bound == 0 || bound == 1) &&
		!test.Arg(0).Is(ir.Binary) {
		return true
	}
	hint := model.WaitFlag
	if !c.Holds {
		hint = model.QueuesName
	}
	return test.Find(func(v *ir.Value) bool {
		return v.Loop != nil && v.Block.Loop != nil && v.Loop.Cond == test || v.Entry().Is(model.Describes) ||
			v.Is(ir.Call) && len(v.Entry().Does) > 0 || a.suggests(nameOf(v), hint)
	}) != nil
}

// Unordered returns the pending work that shares memory with later work, one of them writing, with nothing to order
// the two.
func (a *Analysis) Unordered(s State, w *Work, use Use) []Pending {
	all := a.Using(s, w.At, use.Location, func(earlier *Work, other Use) bool {
		return other.Mapped == use.Mapped && max(other.Access, use.Access) > Reads && !a.Precedes(s, earlier, w) &&
			!a.areParts(use, other)
	})
	for i, p := range all {
		_, guess := a.Apart(p.Queue, w.Queue)
		all[i].Assumes = append(all[i].Assumes, guess, w.Guess)
	}
	return all
}

// areParts reports whether two uses seem to divide an array between them.
func (a *Analysis) areParts(x, y Use) bool {
	if x.Element && y.Element {
		return a.differ(x.Location, y.Location, len(x.Subscripts)) || !a.sameRanges(x, y)
	}
	starts := func(u Use) bool { return u.Element || len(u.Subscripts) == 0 }
	return !starts(x) && (starts(y) || !slices.EqualFunc(x.Subscripts, y.Subscripts, sym.Poly.Equal)) ||
		!starts(y) && starts(x)
}

// sameRanges reports whether the elements of two kernels have about the same offsets, and their axes the same starts.
func (a *Analysis) sameRanges(x, y Use) bool {
	offset := func(p sym.Poly) (rest sym.Poly) {
		rest = p
		for _, atom := range p.Atoms() {
			if atom.Value == nil || !atom.Value.OnDevice() {
				continue
			}
			factor, others := rest.Split(atom)
			if rest = others; atom.Value.Is(ir.ThreadIndex) && atom.Value.Axis.From != nil {
				rest = rest.Plus(factor.Times(a.Poly(atom.Value.Axis.From)))
			}
		}
		return rest
	}
	return slices.EqualFunc(x.Subscripts, y.Subscripts, func(p, q sym.Poly) bool {
		distance, known := offset(p).Minus(offset(q)).Constant()
		return known && max(distance, -distance) < sym.WarpSize // a halo, and no other part of the array
	})
}

// Precedes reports whether pending work is done before later work starts, as far as can be told.
func (a *Analysis) Precedes(s State, earlier, w *Work) bool {
	if earlier.Queue.Family != w.Queue.Family {
		return true
	}
	switch w.Queue.Family {
	case Tasks:
		return earlier == w || a.follows(s, defaultQueue, earlier) || takesDependences(w) ||
			directiveOf(w.At) != nil && directiveOf(w.At) == directiveOf(earlier.At)
	case Commands:
		return earlier == w || a.IsInOrder(w.Queue) || !a.IsOwn(w.Queue) && !a.once("events", a.namesEvents) ||
			a.IsUsed(earlier.Event, w.At)
	case Requests:
		return true
	case Numbered:
		if w.Blocks {
			return a.follows(s, a.object(w.Queue), earlier)
		}
	}
	beside, _ := a.RunsBeside(s, earlier, w.Queue)
	return !beside
}

// HasPending reports whether any work is pending.
func (s State) HasPending() bool {
	return slices.ContainsFunc(s, func(f Fact) bool { return f.Kind == Queued })
}

// RunsBeside reports whether what is now put on a queue may run while earlier work does, and what that assumes.
func (a *Analysis) RunsBeside(s State, earlier *Work, q Queue) (beside bool, guess string) {
	apart, guess := a.Apart(earlier.Queue, q)
	return apart && !a.follows(s, a.object(q), earlier), guess
}

func nameOf(v *ir.Value) string {
	if v.Name == "" && v.Is(ir.Call) {
		return v.Call.Name
	}
	return v.Name
}
