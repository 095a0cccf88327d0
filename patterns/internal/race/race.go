// Package race asks whether two threads can meet at one element, with no barrier of their scope between them.
//
// For each kernel it gathers the accesses to memory that threads share (access.go), and finds the pairs that no barrier
// orders (order.go). Algebra rules out most of them (disjoint.go). For the rest it gives numbers to all unknowns
// (world.go) and looks for two threads that meet (search.go), which become the witness. Only then is the race named
// (name.go).
package race

import (
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/mem"
	"kb/patterns/internal/model"
	"kb/patterns/internal/sym"
	"kb/patterns/internal/syntax"
)

// Pattern is what a race amounts to. Each has its hazard.
type Pattern uint8

// The patterns.
const (
	Unordered    Pattern = iota // a barrier is missing between two phases
	LockStep                    // the same, between lanes of one warp only
	Neighbour                   // an element of another thread of the grid is used in place
	Accumulation                // several threads update one element
	WorkVariable                // each thread writes one element and reads it back
)

// Race is two accesses by which two threads reach one element in no order.
type Race struct {
	// WeakBarrier stands between the accesses, but orders other memory. It is mostly nil.
	WeakBarrier *ir.Value

	Pattern Pattern
	// Kind names the way in which the pattern arises.
	Kind string
	// Variable is the name of the memory.
	Variable string
	// First and Second are in the order that the code intends. They may be the same.
	First, Second *Access
	// Scope is the smallest set that holds both threads, and Axis a loop's or built-in index in which they differ.
	// Axis may be nil.
	Scope model.Scope
	Axis  *ir.Axis
	// Loop is set where Second belongs to a later pass than First.
	Loop *ir.Loop
	// Phase is the last barrier before First, or nil. Races of two phases are two bugs.
	Phase *syntax.Node
	// Assumed are guesses that are mostly right, and Doubted those that the text cannot settle, as sentences.
	Assumed, Doubted []string
	Witness          *Witness
}

// Query holds the races of one function.
type Query struct {
	*mem.Memory
	races []*Race
	done  bool
	// spins is filled when it is first asked for.
	spins []*Spin
}

// New prepares the query.
func New(memory *mem.Memory) *Query { return &Query{Memory: memory} }

// Of returns the races of one pattern.
func (q *Query) Of(pattern Pattern) []*Race {
	if !q.done {
		q.done = true
		for region := range q.Kernels() {
			q.races = append(q.races, newKernel(q.Memory, region).races()...)
		}
		q.races = slices.DeleteFunc(q.races, q.isAwaited)
	}
	return slices.DeleteFunc(slices.Clone(q.races), func(r *Race) bool { return r.Pattern != pattern })
}

// kernel is the state of the query for one outermost region.
type kernel struct {
	*mem.Memory
	*ir.Region
	layout
	buffers  []*buffer
	accesses []*Access
	atomics  []*Access
	barriers []barrier
	fences   []*ir.Value
	views    []*ir.Value
	declared map[string]*ir.Variable
	// positioned holds the accessors that each thread has moved to its own place.
	positioned map[*ir.Variable]bool
	inputs     map[*sym.Atom]inputs
	// unionFields holds the declarations of the text's fields of unions by name, once it is asked for.
	unionFields map[string][]*syntax.Node
	// usesWarps is set where the kernel has a barrier or collective of a warp.
	usesWarps bool
	// again stands for the repeated calls of a function whose callers are out of sight.
	again *ir.Loop
	// budget counts the atoms that the search may still compute.
	budget int
	// threads are the two that the search moves, and a spare one.
	threads [3]*thread
	// spare is the room of a pair that came to nothing, as nearly all do.
	spare *pair
}

// The search may compute baseBudget atoms for a buffer, and more for each access.
const (
	baseBudget      = 40_000
	budgetPerAccess = 3_000
	budgetPerSearch = 5_000
	// maxRaces bounds the races that are kept for one buffer and scope.
	maxRaces = 8
)

func newKernel(memory *mem.Memory, region *ir.Region) *kernel {
	k := &kernel{Memory: memory, Region: region, inputs: map[*sym.Atom]inputs{}, declared: map[string]*ir.Variable{}}
	k.positioned = map[*ir.Variable]bool{}
	k.layOut()
	return k
}

func (k *kernel) races() (all []*Race) {
	k.findBarriers()
	if k.gather(); len(k.accesses) == 0 {
		return nil
	}
	before := k.order()
	for _, b := range k.buffers {
		k.File.StopIfAbandoned()
		k.budget = baseBudget + budgetPerAccess*len(b.accesses)
		var found []*Race
		for first, second := range b.conflicts {
			if r := k.race(first, second, before, found); r != nil {
				found = append(found, r)
			}
		}
		all = append(all, distinct(found)...)
	}
	k.budget = baseBudget
	return append(all, k.earlySignals()...)
}

// conflicts yields the pairs of which one writes and not both are atomic: first each access with itself, then those
// that are near each other, and two plain stores last, so that the budget goes to the likeliest.
func (b *buffer) conflicts(yield func(first, second *Access) bool) {
	count := len(b.accesses)
	for _, areStores := range []bool{false, true} {
		for distance := range min(count, maxDistance) {
			for i, first := range b.accesses {
				second := b.accesses[(i+distance)%count]
				if (first.Writes || second.Writes) && (first.onlyStores() && second.onlyStores()) == areStores &&
					(!first.Atomic || !second.Atomic || b.isReset(first, second) || b.isTotal(first, second)) &&
					first.overlaps(second) && !yield(first, second) {
					return
				}
			}
		}
	}
}

// isReset reports whether one of two atomics on a block's memory sets an element that the other updates.
func (b *buffer) isReset(first, second *Access) bool {
	return b.onChip && first.Instr.Text == "store" && accumulates(second.Instr)
}

// isTotal reports whether the later of two atomics on a block's memory fetches what the other adds up. One in a loop,
// or in a test, may only poll.
func (b *buffer) isTotal(first, second *Access) bool {
	load := second.Instr
	return b.onChip && load.Text == "load" && accumulates(first.Instr) && first.Instr.ID < load.ID &&
		load.Block.Loop == nil && !load.Node.Enclosing(syntax.If).Cond().Contains(load.Node)
}

func accumulates(atomic *ir.Value) bool {
	return atomic.Text != "store" && atomic.Text != "load" && atomic.Text != "cas" && atomic.Text != "exchange"
}

// maxDistance bounds the later accesses to its buffer that one is paired with.
const maxDistance = 64

// earlier returns the nearest accesses to the same buffer that come before one.
func (a *Access) earlier() []*Access {
	at := a.index - a.buffer.accesses[0].index
	return a.buffer.accesses[max(0, at-4*maxDistance):at]
}

// race looks for a meeting of two accesses, between threads as far apart as their order allows. It does not look where
// enough races are known.
func (k *kernel) race(first, second *Access, before []state, known []*Race) *Race {
	for _, scope := range []model.Scope{model.Grid, model.Block, model.Warp} {
		count := 0
		for _, r := range known {
			if r.Scope == scope {
				count++
			}
		}
		if count >= maxRaces || scope == model.Block && first.buffer.perWarp {
			continue
		}
		for _, crossed := range k.paths(first, second, scope, before) {
			if k.spare == nil {
				k.spare = new(pair)
			}
			p := k.spare
			if *p = (pair{kernel: k, first: first, second: second, scope: scope, crossed: crossed}); p.matters() && p.meets() {
				k.spare = nil
				return p.race()
			}
		}
	}
	return nil
}

// distinct keeps the surest of the races that share a line, since those are one bug.
func distinct(races []*Race) (kept []*Race) {
	slices.SortStableFunc(races, func(a, b *Race) int { return a.rank() - b.rank() })
	for _, r := range races {
		followsFromSharing := (r.Pattern == Unordered || r.Pattern == LockStep) && slices.ContainsFunc(kept, func(other *Race) bool {
			return other.Pattern == WorkVariable && len(other.Doubted) == 0
		})
		if !followsFromSharing && !slices.ContainsFunc(kept, r.sharesLine) {
			kept = append(kept, r)
		}
	}
	return kept
}

func (r *Race) rank() (rank int) {
	if len(r.Doubted) > 0 {
		rank += 8
	}
	if r.Pattern != Accumulation && r.Pattern != WorkVariable {
		rank += 4
	}
	if r.Pattern == LockStep {
		rank += 2
	}
	if len(r.Assumed) > 0 {
		rank++
	}
	return rank
}

func (r *Race) sharesLine(other *Race) bool {
	if r.leadsTo(other) || other.leadsTo(r) {
		return false
	}
	lines := []int{other.First.Node.Line(), other.Second.Node.Line()}
	first, second := slices.Contains(lines, r.First.Node.Line()), slices.Contains(lines, r.Second.Node.Line())
	if (r.Pattern == LockStep) != (other.Pattern == LockStep) {
		return first && second
	}
	return first || second
}

// leadsTo reports whether one race ends at the plain store at which another starts. That lacks a barrier on each side.
func (r *Race) leadsTo(next *Race) bool {
	return r.Second == next.First && r.Second.onlyStores() && r.First.Node.Line() < r.Second.Node.Line() &&
		next.First.Node.Line() < next.Second.Node.Line() && !r.First.Writes && !next.Second.Writes &&
		r.Pattern == Unordered && next.Pattern == Unordered
}
