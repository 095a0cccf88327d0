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
		add(f.leftUnsetBy(call), call)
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
			name := Root(item)
			isWhole := Name(name) == Name(item) || item.Kid(0) == name && item.Is(syntax.Index)
			if isWhole && !clause.Enclosing(syntax.Directive).HasWord("declare") && f.ResidenceClause(name) == nil {
				add(name, clause)
			}
		}
	}
	return all
}

// leftUnsetBy returns the variable that a call gives memory with no values in it, or nil.
func (f *File) leftUnsetBy(call *Node) *Node {
	switch roles := f.Meaning(call).Roles; {
	case roles.Has(vocab.DeviceSide) && roles.Has(vocab.LeavesUnset):
		if f.isUsedAfter(Receiver(call), call) { // its owner may fill it
			return nil
		}
		for f.HasRole(call.Parent, vocab.Exposes) && call.Parent.Arg(0) == call {
			call = call.Parent
		}
	case roles.Has(vocab.SetsLength, vocab.GivesShape):
		return f.firstSized(call)
	case roles.Has(vocab.LeavesUnset) && roles.Has(vocab.PooledOwner):
		if !f.givesOnlySize(call.Args()) {
			return nil
		}
	case roles.Has(vocab.DeviceArray) && f.FindRole(call.Arg(0), vocab.LeavesUnset) != nil:
	case !roles.Has(vocab.FlatAlloc, vocab.LeavesUnset):
		return nil
	}
	return f.AllocatedPointer(call)
}

// firstSized returns the empty local container that a call is the first to give a size, and no values; or nil.
func (f *File) firstSized(call *Node) *Node {
	container := Receiver(call)
	s := f.Symbol(container)
	isEmpty := s.IsAutomaticLocal() && len(s.Values) == 0 && s.Uses[0] == container
	if !isEmpty || !f.TypeHasRole(s.Type, vocab.LeavesUnset) {
		return nil
	}
	if f.isGridData(s) && f.givesOnlyShape(call.Args()) || f.givesOnlySize(call.Args()) {
		return container
	}
	return nil
}

func (f *File) isGridData(s *Symbol) bool {
	return f.IsPooled(s) && !f.TypeHasRole(s.Type, vocab.InDevice, vocab.InManaged)
}

// givesOnlyShape tells a region and a number of components from the arguments that lend grid data another's memory.
func (f *File) givesOnlyShape(args []*Node) bool {
	return len(args) > 1 && !slices.ContainsFunc(args, func(arg *Node) bool {
		return f.IsPointer(arg) || f.FindRole(arg, vocab.Borrows) != nil || f.TypeHasRole(f.TypeOf(arg), vocab.Borrows)
	})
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
	case value.Is(syntax.InitList) && f.TypeHasRole(s.Type, vocab.LeavesUnset) && f.isGridData(s):
		return f.givesOnlyShape(value.Kids)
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
