package facts

import (
	"slices"

	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

// Unset is memory that is allocated with no values in it.
type Unset struct {
	Symbol *Symbol
	// Node is the allocating call, declaration or item of a data clause.
	Node *Node
}

// UnsetMemory returns the variables that are given uninitialised device memory.
func (f *File) UnsetMemory() []Unset {
	var all []Unset
	add := func(holder, node *Node) {
		if s := f.Symbol(holder); s != nil {
			all = append(all, Unset{s, node})
		}
	}
	for _, call := range f.Nodes(syntax.Call) {
		if f.HasRole(call, vocab.DeviceSide) && f.isUsedAfter(Receiver(call), call) { // its owner may fill it
			continue
		}
		if f.HasRole(call, vocab.FlatAlloc, vocab.LeavesUnset) && !f.HasRole(call, vocab.PooledOwner) || f.HasRole(call, vocab.LeavesUnset) && f.givesOnlySize(call.Args()) {
			add(f.AllocatedPointer(call), call)
		}
	}
	for _, v := range f.Nodes(syntax.Var) {
		if f.declaresUnset(v) {
			add(v, v)
		}
	}
	for _, clause := range f.Nodes(syntax.Clause) {
		if motion := MotionOf(clause); motion&Maps == 0 || motion&Uploads != 0 || clause.Attr("zero") != nil {
			continue
		}
		for _, item := range clause.Args() {
			if name := Root(item); Name(name) == Name(item) || item.Kid(0) == name && item.Is(syntax.Index) {
				if !clause.Enclosing(syntax.Directive).HasWord("declare") && f.ResidenceClause(name) == nil {
					add(name, clause)
				}
			}
		}
	}
	return all
}

// givesOnlySize tells the arguments (n) and (n, stream) of a container from those that fill or copy it.
func (f *File) givesOnlySize(args []*Node) bool {
	if len(args) == 0 || len(args) > 1 && !f.IsStream(args[1]) {
		return false
	}
	return f.WidthOf(args[0]) != NotInteger && !f.TypeHasRole(f.TypeOf(args[0]), vocab.LeavesUnset) && !f.HasRole(args[0], vocab.HandsOver)
}

func (f *File) declaresUnset(v *Node) bool {
	s, value := f.Symbol(v), v.Init()
	switch {
	case s == nil || s.Storage != Local || f.Tree.Language == syntax.Python:
		return false
	case f.IsShared(s):
		return f.KernelAt(v) != nil && f.KernelAt(v).Kind == Entry && v.Attr("extern") == nil
	case value.Is(syntax.InitList) && f.TypeHasRole(s.Type, vocab.LeavesUnset) && !f.TypeHasRole(s.Type, vocab.InDevice, vocab.InManaged) && f.IsPooled(s):
		isSource := func(arg *Node) bool {
			return f.IsPointer(arg) || f.FindRole(arg, vocab.Borrows) != nil || f.TypeHasRole(f.TypeOf(arg), vocab.Borrows)
		}
		return len(value.Kids) > 1 && !slices.ContainsFunc(value.Kids, isSource) // grid data, made of a shape and a number of components
	case value.Is(syntax.InitList) && f.TypeHasRole(s.Type, vocab.LeavesUnset):
		return !isBraced(value) && f.givesOnlySize(value.Kids)
	case value.Is(syntax.InitList):
		return f.FindRole(value.Kid(0), vocab.LeavesUnset) != nil
	}
	return false
}

func (f *File) isUsedAfter(object, n *Node) bool {
	return slices.ContainsFunc(f.NearbyUses(f.Symbol(Root(object)), n), func(use *Node) bool {
		return use.ID > n.Last && !f.HasRole(use.Parent, vocab.Describes)
	})
}
