package facts

import (
	"slices"
	"strings"

	"kb/patterns/internal/syntax"
)

// ReusesStorage returns the pairs of block primitives that use one temporary storage with no barrier between them.
func (f *File) ReusesStorage(k *Kernel) []*Handover {
	t := f.threadsIn(k)
	var uses []*Touch
	for _, c := range f.Collectives(k) {
		if storage := t.storageOf(c.Node); storage != nil && len(uses) < maxNearby {
			if at, ok := t.locate(storage, 0); ok && !slices.ContainsFunc(at.index, func(subscript Formula) bool { return len(subscript) > 0 }) {
				if t.isUnion(at.Symbol) {
					at.fields = ""
				}
				uses = append(uses, &Touch{place: at, Node: storage, Store: c.Node, threads: t})
			}
		}
	}
	var reuses []*Handover
	for i, first := range uses {
		for j := range uses {
			second := uses[(i+1+j)%len(uses)]
			if h := t.storageHandover(first, second); h != nil {
				reuses = append(reuses, h)
				break
			}
		}
	}
	return reuses
}

// storageOf returns the temporary storage of a block primitive's method call, or nil.
func (t *threads) storageOf(call *Node) *Node {
	if !call.Callee().Is(syntax.Member) || t.objectScope(call.Callee().Kid(0)) != PerBlock {
		return nil
	}
	object := call.Callee().Kid(0)
	if value := t.Symbol(object).Value(); value.Is(syntax.InitList) {
		return value.Kid(0)
	}
	return object.Arg(0)
}

func (t *threads) storageHandover(first, second *Touch) *Handover {
	if !first.SameArray(second) {
		return nil
	}
	a, b := first.Store, second.Store
	if a.Last < b.ID {
		if t.syncsBetween(first.order(), 2*b.ID, a, b) || inOtherBranch(a, b) || leavesBefore(a, b) || !t.CompiledTogether(a, b) || t.contradict(a, b) {
			return nil
		}
		return &Handover{First: first, Second: second}
	}
	loop := a.Enclosing(LoopKinds...)
	if !loop.Contains(b) || !t.kernel.Body.Contains(loop) || inOtherBranch(a, b) ||
		t.syncsBetween(first.order(), 2*loop.Last+2, a) || t.syncsBetween(2*loop.ID, 2*b.ID, b) {
		return nil
	}
	return &Handover{First: first, Second: second, Loop: loop}
}

// isUnion reports whether the members of a variable lie on top of each other.
func (f *File) isUnion(s *Symbol) bool {
	return slices.ContainsFunc(f.Nodes(syntax.Class), func(class *Node) bool {
		isItsType := class.Text == s.Type.Name && (class.Text != "" || s.Decl != nil && class.Last+1 == s.Decl.Parent.ID)
		return isItsType && strings.HasPrefix(class.Source(), "union")
	})
}
