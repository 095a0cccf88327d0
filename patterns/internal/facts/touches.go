package facts

import (
	"slices"
	"strings"

	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

// Touch is a kernel's access to memory that other threads may see.
type Touch struct {
	place
	// Node is the designator.
	Node *Node
	// Store is the assignment, increment or call that writes it, or nil.
	Store *Node
	// Reads is set for a read, and for an update such as +=.
	Reads, Atomic bool
	// Handed is set where a callee gets the address, and may do anything with it.
	Handed bool

	// inCallee is set where a function of this file makes the touch, and Node is the argument that it goes through.
	inCallee *calleeSite

	threads                  *threads
	nearby                   []*Touch
	accumulates, ownsElement *bool
}

// IsScalar reports whether the touch is of a plain variable. A fragment shows an array only by a subscript elsewhere.
func (a *Touch) IsScalar() bool {
	s := a.Symbol
	if len(a.index) > 0 || a.fields != "" || s.Rank > 0 {
		return false
	}
	return s.Storage != Undeclared || !a.threads.Fortran() || !slices.ContainsFunc(s.Uses[:min(len(s.Uses), maxBindings)], isCallee)
}

// Kernel returns the kernel that makes the touch.
func (a *Touch) Kernel() *Kernel { return a.threads.kernel }

// Name returns the variable as the touch spells it.
func (a *Touch) Name() *Node {
	n := a.Node
	for n.Is(syntax.Index, syntax.Call, syntax.Unary) && n.Kid(0) != nil {
		n = Uncast(n.Kid(0))
	}
	return n
}

// SameArray reports whether two touches go to one array, or to a structure and its member.
func (a *Touch) SameArray(b *Touch) bool {
	nested := strings.HasPrefix(a.fields+".", b.fields+".") || strings.HasPrefix(b.fields+".", a.fields+".")
	return a.Symbol == b.Symbol && a.region == b.region && nested
}

func (a *Touch) samePlace(b *Touch) bool {
	return a.SameArray(b) && a.fields == b.fields && slices.EqualFunc(a.index, b.index, Formula.equals)
}

// order is the touch's place in time: an assignment stores after its value is read.
func (a *Touch) order() int {
	if a.inCallee != nil {
		return a.inCallee.order
	}
	if a.Store != nil {
		return 2*a.Store.Last + 1
	}
	return 2 * a.Node.ID
}

func (a *Touch) indexDependence() Dependence {
	return slices.Concat(a.index...).Dependence()
}

// Touches returns a kernel's touches in the order in which a thread makes them.
func (f *File) Touches(k *Kernel) []*Touch {
	t := f.threadsIn(k)
	if t.touches != nil {
		return t.touches
	}
	t.touches = []*Touch{}
	seenInto := map[*Node]bool{}
	k.Body.Walk(func(n *Node) bool {
		touch := t.touchAt(n)
		isSuperseded := touch != nil && touch.Handed && seenInto[n.Parent] // by what the callee really does
		if touch != nil && touch.Sharing != unshared && f.InDeviceBuild(n) && !isSuperseded {
			touch.threads = t
			t.touches = append(t.touches, touch)
		}
		if n.Is(syntax.Call) {
			if inner := t.calleeTouches(n); len(inner) > 0 {
				seenInto[n], t.touches = true, append(t.touches, inner...)
			}
		}
		return !n.Is(syntax.Sizeof, syntax.Clause, syntax.Type)
	})
	slices.SortStableFunc(t.touches, func(a, b *Touch) int { return a.order() - b.order() })
	t.touchesOf = map[*Symbol][]*Touch{}
	for _, touch := range t.touches {
		t.touchesOf[touch.Symbol] = append(t.touchesOf[touch.Symbol], touch)
	}
	return t.touches
}

// A touch is compared with at most maxNearby others on either side, and with fewer where an array has very many.
const (
	minNearby = 4
	maxNearby = 100
	maxPairs  = 10_000
)

// Nearby returns the touches of the same array, itself included, in order.
func (a *Touch) Nearby() []*Touch {
	if a.nearby != nil {
		return a.nearby
	}
	all := a.threads.touchesOf[a.Symbol]
	reach := max(minNearby, min(maxNearby, maxPairs/len(all)))
	at, _ := slices.BinarySearchFunc(all, a.order(), func(b *Touch, order int) int { return b.order() - order })
	near := slices.Clone(all[max(0, at-reach):min(len(all), at+reach)])
	a.nearby = slices.DeleteFunc(near, func(b *Touch) bool { return !a.SameArray(b) })
	return a.nearby
}

func (t *threads) touchAt(n *Node) *Touch {
	up := n.Parent
	switch {
	case up.Is(syntax.Call) && up.Callee() != n:
		if touch := t.argumentTouch(n, up); touch != nil {
			return touch
		}
	case up.Is(syntax.Member, syntax.Index, syntax.Call) && up.Kids[0] == n:
		return nil
	case up.Is(syntax.Unary) && (up.Text == "&" || up.Text == "*"), up.Is(syntax.Do) && up.Kids[0] == n:
		return nil
	case up.Is(syntax.Var, syntax.InitList) && t.bindsReference(up):
		return nil
	}
	at, ok := t.locate(n, 0)
	if !ok || t.isAddress(n, at) {
		return nil
	}
	touch := &Touch{place: at, Node: n, Reads: true}
	if up.Is(syntax.Assign) && up.Kids[0] == n || isIncrement(up) {
		touch.Store, touch.Reads = up, up.Text != "=" && up.Text != "=>"
	}
	touch.Atomic = t.isAtomicType(at.Symbol) || slices.ContainsFunc(Directives(n), func(d *Node) bool {
		return d.HasWord("atomic", "critical") && t.kernel.Launch.Is(syntax.Directive) && (t.kernel.Kind != Offloaded || !isForHostThreads(d))
	})
	return touch
}

func (t *threads) bindsReference(n *Node) bool {
	if n.Is(syntax.InitList) {
		n = n.Parent
	}
	s := t.Symbol(n)
	return n.Is(syntax.Var) && s != nil && (s.Type.Reference || t.TypeHasRole(s.Type, vocab.AtomicView))
}

// isAtomicType recognises views whose every update is atomic.
func (t *threads) isAtomicType(s *Symbol) bool {
	if t.namedLike(s.Name, vocab.AtomicView) || s.Value() != nil && t.FindRole(s.Value(), vocab.AtomicView) != nil {
		return true
	}
	var isAtomic func(Type, int) bool
	isAtomic = func(kind Type, depth int) bool {
		return t.namedLike(kind.Name, vocab.AtomicView) || depth < 4 && (t.TypeHasRole(kind, vocab.AtomicView) ||
			slices.ContainsFunc(t.Resolve(kind).Args, func(arg Type) bool { return isAtomic(arg, depth+1) }))
	}
	return isAtomic(s.Type, 0)
}

// isAddress tells an array or pointer that is only named from a variable whose value is used.
func (t *threads) isAddress(n *Node, at place) bool {
	s := at.Symbol
	if t.Fortran() {
		return false
	}
	if len(at.index) < s.Rank && at.fields == "" {
		return true
	}
	if len(at.index) > 0 {
		return false
	}
	isSharedScalar := t.IsShared(s) || at.Sharing == WithinBlock && at.fields != "" || s.Storage == Global && t.kernel.Kind == Entry
	return !isSharedScalar && (t.kernel.Kind != Offloaded || s.Type.Stars > 0 && n.Is(syntax.Name))
}

// argumentTouch reads atomics, loads and stores that are spelt as calls, and addresses given to other callees.
func (t *threads) argumentTouch(arg, call *Node) *Touch {
	isFirst := call.Arg(0) == arg
	// The target of ref.fetch_add(x) is the object, not x.
	isAtomic := isFirst && t.HasRole(call, vocab.Atomic) && (!call.Callee().Is(syntax.Member) || t.Tree.Language == syntax.Python)
	at, ok := t.locate(arg, 0)
	isValue := ok && !t.isAddress(arg, at)
	if isValue && !isAtomic {
		if call.Has(syntax.CallStmt) && len(at.index) == 0 && (at.Symbol.Rank > 0 || t.isUnsetLocal(arg)) {
			return &Touch{place: at, Node: arg, Handed: true}
		}
		return nil
	}
	if !isValue {
		if at, ok = t.pointee(arg, 0); !ok {
			return nil
		}
		if isAtomic && Uncast(arg).Is(syntax.Name) && !at.pointing { // the same place as *p
			at = at.shifted(nil)
		}
	}
	switch {
	case isAtomic:
		return &Touch{place: at, Node: arg, Store: call, Reads: true, Atomic: true}
	case isFirst && t.HasRole(call, vocab.PointerStore):
		return &Touch{place: at, Node: arg, Store: call}
	case isFirst && t.HasRole(call, vocab.PointerLoad):
		return &Touch{place: at, Node: arg, Reads: true}
	case at.Sharing == WithinBlock, t.isOuterWorkArray(at), at.Sharing == UpToCaller && !t.isTeamKernel() && t.worksAsBlock():
		return &Touch{place: at, Node: arg, Handed: true}
	}
	return nil
}

// isOuterWorkArray recognises a C array that is declared beside a directive's region and given whole to a callee in it.
func (t *threads) isOuterWorkArray(at place) bool {
	return t.kernel.Kind == Offloaded && at.Symbol.Storage == Local && at.Symbol.Rank > 0 && len(at.index) == 0
}
