package race

import (
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/mem"
	"kb/patterns/internal/model"
	"kb/patterns/internal/sym"
)

// Handover is data that passes between blocks through a word of global memory, with no fence between the two.
type Handover struct {
	// Signal writes or polls the word, and Data is the access that it should order.
	Signal, Data *ir.Value
	Role         Role
	// Narrow is a fence between them that reaches one block only. It is mostly nil.
	Narrow *ir.Value
}

// Role says what shows that a word signals.
type Role uint8

// The roles, from the least sure.
const (
	NoSignal Role = iota
	Named         // it is called a flag or a lock
	Polled        // a spin waits for it
	Ticket        // it counts the blocks that are done, and the last one goes on
	Lock
)

// Awaited holds, by the name of each word that a text spins on, the names of what it may then read.
type Awaited map[string]map[string]bool

// NoteAwaited adds the function's spins, but for those that wait for the data itself.
func (q *Query) NoteAwaited(awaited Awaited) {
	for _, spin := range q.Spins() {
		word := spin.At.Object.Name()
		if word == "" || !q.IsGlobal(spin.Poll) || isWide(spin.Poll) {
			continue
		}
		if awaited[word] == nil {
			awaited[word] = map[string]bool{}
		}
		for _, v := range q.after(spin) {
			if v.Is(ir.Load, ir.Copy) || v.IsUnseen() || v.Is(ir.Atomic) && v.Text == "load" {
				for _, arg := range v.Args {
					awaited[word][q.ObjectOf(arg).Name()] = true
				}
			}
		}
	}
}

// after returns the values that follow a spin closely.
func (q *Query) after(spin *Spin) []*ir.Value {
	return q.Values[spin.Loop.Last+1 : min(len(q.Values), spin.Loop.Last+maxScanned)]
}

// isWide reports whether an access moves a vector, which holds data beside any flag.
func isWide(v *ir.Value) bool { return v.Entry().Is(model.MovesVector) || v.Arg(0).Type.Bytes() > 8 }

// Unreleased returns the signals that may overtake the data written before them.
func (q *Query) Unreleased(awaited Awaited) (all []Handover) {
	for kernel := range q.Kernels() {
		var writes []*ir.Value
		for v := range kernel.All(ir.Store, ir.Atomic) {
			if v.Is(ir.Store) || v.Text != "load" {
				writes = append(writes, v)
			}
		}
		roles := q.roles(kernel, writes, awaited)
		for i, signal := range writes {
			role := roles[signal]
			if role == NoSignal || signal.Is(ir.Atomic) && signal.Effect.Order.May(model.Release) {
				continue
			}
			for _, data := range slices.Backward(writes[max(0, i-maxDistance):i]) {
				if roles[data] != NoSignal || !q.isData(data, signal, role) ||
					role == Polled && !awaited[q.nameAt(signal)][q.nameAt(data)] {
					continue
				}
				if fenced, narrow := q.fenced(data, signal, model.Release); !fenced && !q.resets(data, signal) {
					all = append(all, Handover{signal, data, role, narrow})
				}
				break
			}
		}
	}
	return all
}

func (q *Query) nameAt(access *ir.Value) string { return q.At(access.Arg(0)).Object.Name() }

// resets reports whether a thread waits for a word, or counts with it, between some data and a write to it. That write
// then only ends a round.
func (q *Query) resets(data, signal *ir.Value) bool {
	return slices.ContainsFunc(q.Values[data.ID+1:signal.ID], func(v *ir.Value) bool {
		return (v.Is(ir.Atomic) && v.Text != "store" || v.Is(ir.Load) && q.spinsAt(v)) && !q.apart(v, signal) &&
			q.At(v.Arg(0)).Object == q.At(signal.Arg(0)).Object
	})
}

func (q *Query) roles(kernel *ir.Region, writes []*ir.Value, awaited Awaited) map[*ir.Value]Role {
	roles, isPolled := map[*ir.Value]Role{}, map[*mem.Object]bool{}
	for _, spin := range q.Spins() {
		isPolled[spin.At.Object] = true
	}
	for _, v := range writes {
		if len(awaited) == 0 && !v.Is(ir.Atomic) && !v.Volatile || roles[v] != NoSignal || !q.IsGlobal(v) || isWide(v) {
			continue
		}
		switch o := q.At(v.Arg(0)).Object; {
		case v.Is(ir.Atomic) && v.Block.Loop != nil && TakesLock(v):
			if unlock := q.Unlock(v); unlock != nil && (isPolled[o] || q.setsConstant(unlock)) {
				roles[unlock] = Lock
			}
		case q.isTicket(kernel, v):
			roles[v] = Ticket
		case q.spinsAt(v):
		case len(awaited[o.Name()]) > 0:
			roles[v] = Polled
		case (v.Volatile || v.Is(ir.Atomic)) && q.isNamedSignal(o.Name()) &&
			(v.Call == nil || v.Call.Discarded) && v.Text != "|" && v.Text != "&" && q.OneLane(v):
			roles[v] = Named
		}
	}
	return roles
}

func (q *Query) isNamedSignal(name string) bool {
	return q.File.Suggests(name, model.FlagName) != model.NoHint && q.File.Suggests(name, model.FailureName) == model.NoHint
}

func (q *Query) spinsAt(v *ir.Value) bool {
	return slices.ContainsFunc(q.Spins(), func(s *Spin) bool { return s.Poll == v })
}

func (q *Query) setsConstant(v *ir.Value) bool {
	return v.Arg(1).Unconverted() != nil && v.Arg(1).Unconverted().Known
}

// isTicket reports whether an atomic counts, and its result is tested for being the last. Either the test names the
// number of blocks, or the kernel then reads what it has written.
func (q *Query) isTicket(kernel *ir.Region, v *ir.Value) bool {
	if !v.Is(ir.Atomic) || !slices.Contains([]string{"+", "-", "inc", "dec"}, v.Text) || !q.OneLane(v) && !q.File.Python() ||
		v.Arg(0).Type.Number().Kind == model.Float || v.Text == "+" && v.Effect.Value != nil && !v.Effect.Value.Unconverted().Known &&
		!v.Effect.Value.Type.Number().IsInteger() {
		return false
	}
	carries := func(use *ir.Value) bool { return sym.IsArithmetic(use) || use.Is(ir.Call) }
	test := q.Reaches(v, carries, sym.IsComparison)
	isSlot := q.Reaches(v, carries, func(use *ir.Value) bool { return use.Is(ir.Index) }) != nil
	if test == nil || isSlot || q.spinsAt(v) {
		return false
	}
	if CountsBlocks(test) {
		return true
	}
	var written []*mem.Object
	isWritten := func(arg *ir.Value) bool { return slices.ContainsFunc(written, q.ObjectOf(arg).MayAlias) }
	for access := range kernel.All(ir.Load, ir.Store, ir.Atomic, ir.Call) {
		switch {
		case access.ID < v.ID && access.Is(ir.Store, ir.Atomic):
			if o := q.At(access.Arg(0)).Object; q.IsGlobal(access) && !slices.Contains(written, o) {
				written = append(written, o)
			}
		case access.ID <= test.ID || access.Is(ir.Store, ir.Atomic) || access.Guard.Common(v.Guard) == access.Guard:
		case slices.ContainsFunc(access.Args, isWritten):
			return true
		}
	}
	return false
}

// isData reports whether a write before a signal is something that the signal may announce.
func (q *Query) isData(data, signal *ir.Value, role Role) bool {
	if !q.IsGlobal(data) || q.At(data.Arg(0)).Object == q.At(signal.Arg(0)).Object || q.apart(data, signal) {
		return false
	}
	if role == Lock { // only what the lock guards
		return data.Is(ir.Store) && slices.ContainsFunc(q.Values[max(0, data.ID-maxScanned):data.ID], func(v *ir.Value) bool {
			return v.Is(ir.Atomic) && TakesLock(v) && q.Unlock(v) == signal
		})
	}
	return data.Is(ir.Store) || role != Named && data.Call != nil && data.Call.Discarded
}

// apart reports whether two instructions lie on the two sides of a branch.
func (q *Query) apart(a, b *ir.Value) bool {
	common := a.Guard.Common(b.Guard)
	for g := range a.Guard.Since(common) {
		for other := range b.Guard.Since(common) {
			if g.Cond == other.Cond && g.Holds != other.Holds {
				return true
			}
		}
	}
	return false
}

// fenced reports whether something between two instructions gives an order across the grid, or may do so.
func (q *Query) fenced(first, second *ir.Value, order model.Order) (fenced bool, narrow *ir.Value) {
	if second.ID-first.ID > maxScanned {
		return true, nil
	}
	for _, v := range q.Values[first.ID+1 : second.ID] {
		isFence := v.Is(ir.Fence) && v.Effect.How == "" || v.Is(ir.Atomic) && v.Effect.Order != ""
		switch {
		case v.Op < ir.Call || q.apart(v, first) || q.apart(v, second):
		case q.MayWait(v), v.Is(ir.Barrier) && (v.Effect.Scope == model.Grid || q.File.Shader() || v.Guess != ""):
			return true, nil
		case !isFence || !v.Effect.Order.May(order):
		case v.Effect.Scope == "" || v.Effect.Scope == model.Grid || q.File.Shader():
			return true, nil
		default:
			narrow = v
		}
	}
	return false, narrow
}

// Unacquired returns the spins after which an ordinary load may still find what was there before. It counts the loads
// of what some function of the text writes, by the names in written, and the function's own loads of elements where the
// writer is out of sight.
func (q *Query) Unacquired(written func() map[string]bool) (all []Handover) {
	for _, spin := range q.Spins() {
		poll, kernel := spin.Poll, spin.Poll.Region().Outermost()
		if !q.IsGlobal(poll) || isWide(poll) || poll.Is(ir.Atomic) && poll.Effect.Order.May(model.Acquire) {
			continue
		}
		for _, load := range q.after(spin) {
			if !load.Is(ir.Load) || !kernel.Contains(load.Region()) || !q.IsGlobal(load) || q.apart(poll, load) ||
				load.Arg(0).Is(ir.Field) && q.isAddress(load) {
				continue
			}
			at, isOwn := q.At(load.Arg(0)), load.Arg(0).Is(ir.Index) && load.SiteInKernel() == load.Node
			if at.Object == spin.At.Object || q.feeds(poll, load) || q.isKept(spin) && !sameSubscripts(at, spin.At) ||
				!written()[at.Object.Name()] && (written()[spin.At.Object.Name()] || !isOwn) {
				continue
			}
			if fenced, narrow := q.fenced(poll, load, model.Acquire); !fenced && !load.Volatile {
				all = append(all, Handover{poll, load, Polled, narrow})
			}
			break
		}
	}
	return all
}

// isAddress reports whether a load only finds where something else lies.
func (q *Query) isAddress(load *ir.Value) bool {
	converts := func(use *ir.Value) bool { return use.Is(ir.Convert) }
	return load.Type.IsPointer() || q.Reaches(load, converts, func(use *ir.Value) bool { return use.Type.IsPointer() && converts(use) }) != nil
}

// AllBlocksReach reports whether all blocks of a kernel make an access at the same elements of global memory.
func (q *Query) AllBlocksReach(access *ir.Value) bool {
	at, kernel := q.At(access.Arg(0)), access.Region().Outermost()
	variable := at.Object.Variable()
	if !q.IsGlobal(access) || variable == nil || kernel.Kind != ir.Kernel && variable.Space != model.Device ||
		at.Object.Parent != nil && kernel.Kind != ir.Kernel || q.ByBlock(at) {
		return false
	}
	if kernel.Launch != nil {
		if blocks, known := kernel.Launch.Effect.Grid[0].Constant(); known && blocks == 1 {
			return false
		}
	}
	return !slices.ContainsFunc(sym.Conditions(access.Guard), func(c sym.Condition) bool {
		_, operator := q.Comparison(c)
		return operator == "==" && q.Dependence(c.Test).Variation == sym.PerBlock
	})
}

func sameSubscripts(a, b mem.Location) bool {
	return slices.EqualFunc(a.Subscripts, b.Subscripts, sym.Poly.Equal)
}

// feeds reports whether a load's address is made of what a poll finds, which the hardware keeps in order.
func (q *Query) feeds(poll, load *ir.Value) bool {
	return load.Arg(0).Find(func(v *ir.Value) bool { return v == poll }) != nil
}

// isKept reports whether what a spin finds is used after it, and so may be the data itself.
func (q *Query) isKept(spin *Spin) bool {
	return q.Reaches(spin.Poll, spin.Loop.Contains, func(use *ir.Value) bool {
		return use.ID > spin.Loop.Last && !sym.IsComparison(use)
	}) != nil
}

// BareLocks returns the relaxed atomics by which a function without any fence takes a lock for its caller, or releases
// one.
func (q *Query) BareLocks() (all []*ir.Value) {
	if len(q.Regions) == 0 || q.Regions[0].Kind != ir.DeviceFunction || slices.ContainsFunc(q.Values, func(v *ir.Value) bool {
		return v.Is(ir.Fence) || v.IsUnseen() && v.Call.Discarded && len(v.Call.Args) < 2 || v.Is(ir.Store) && q.IsGlobal(v)
	}) {
		return nil
	}
	for v := range q.All(ir.Atomic) {
		mark, isFixed := v.Effect.Value.Unconverted().Constant()
		releases := isFixed && mark == 0 && v.Call != nil && v.Call.Discarded && (v.Text == "exchange" || v.Text == "cas") &&
			q.File.Suggests(q.At(v.Arg(0)).Object.Name(), model.LockName) != model.NoHint
		if v.Effect.Order == model.Relaxed && q.IsGlobal(v) && (releases || (q.spinsAt(v) || claimsSlot(v)) && TakesLock(v) && q.Unlock(v) == nil) {
			all = append(all, v)
		}
	}
	return all
}

// claimsSlot reports whether a loop tries one word after another until it can mark one as held.
func claimsSlot(v *ir.Value) bool {
	loop := v.Block.Loop
	return loop != nil && v.Effect.Value.Unconverted() != nil && v.Effect.Value.Unconverted().Known &&
		loop.Node.Cond().Contains(v.Node)
}
