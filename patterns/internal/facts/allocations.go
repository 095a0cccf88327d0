package facts

import (
	"slices"

	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

// Residence is a set of kinds of memory. The empty set means unknown.
type Residence uint8

// The kinds of memory.
const (
	DeviceResident Residence = 1 << iota
	ManagedResident
	PinnedResident
	HostResident
)

// In reports whether the set holds one of the kinds.
func (r Residence) In(kinds Residence) bool { return r&kinds != 0 }

func residenceOf(roles vocab.Roles) Residence {
	var r Residence
	for i, role := range []vocab.Role{vocab.InDevice, vocab.InManaged, vocab.InPinned, vocab.InHost} {
		if roles.Has(role) {
			r |= 1 << i
		}
	}
	return r
}

// Allocation is an explicit allocation or release of memory by host code.
type Allocation struct {
	// Node is the call, new or delete, and Pointer the variable or expression that holds the memory.
	Node, Pointer *Node
	Memory        Memory
	// Residence is the kind of memory that it gives, or the kinds that it takes back.
	Residence Residence
}

type allocationFacts struct {
	allocations []*Allocation
	allocated   map[Place][]*Allocation
}

// Allocations returns the explicit allocations whose result is kept in a variable.
func (f *File) Allocations() []*Allocation {
	if f.allocated != nil {
		return f.allocations
	}
	f.allocated = map[Place][]*Allocation{}
	for _, n := range slices.Concat(f.Nodes(syntax.Call), f.Nodes(syntax.New)) {
		if n.Is(syntax.Call) && !f.HasRole(n, vocab.Acquires) || f.KernelAt(n) != nil || !f.InGPUBuild(n) {
			continue
		}
		a := &Allocation{Node: n, Pointer: f.allocatedPointer(n), Residence: f.callResidence(n)}
		if a.Memory = f.MemoryOf(a.Pointer); len(a.Memory) > 0 {
			a.Memory = a.Memory[:1]
			f.allocations = append(f.allocations, a)
			f.allocated[a.Memory[0]] = append(f.allocated[a.Memory[0]], a)
		}
	}
	return f.allocations
}

func (f *File) allocatedPointer(n *Node) *Node {
	if n.Is(syntax.New) && n.Kid(1) != nil {
		return nil
	}
	if pointer := Uncast(f.Argument(n, "ptr")); n.Is(syntax.Call) && pointer != nil {
		if IsAddress(pointer) {
			return pointer.Kid(0)
		}
		if f.Fortran() {
			return pointer
		}
		return nil
	}
	for n.Parent.Is(syntax.Cast) {
		n = n.Parent
	}
	switch up := n.Parent; {
	case up.Is(syntax.Var):
		return up
	case up.Is(syntax.Assign) && up.Kid(1) == n:
		return up.Kid(0)
	}
	return nil
}

func (f *File) callResidence(n *Node) Residence {
	if n.Is(syntax.New, syntax.Delete) {
		return HostResident
	}
	if receiver := Receiver(n); receiver != nil {
		return f.arenaResidence(receiver)
	}
	return residenceOf(f.Meaning(n).Roles)
}

func (f *File) arenaResidence(arena *Node) Residence {
	arena = f.ValueOf(arena)
	if !arena.Is(syntax.Call) {
		return 0
	}
	return residenceOf(f.Meaning(arena).Roles)
}

// AllocationsOf returns the allocations that may have given the memory.
func (f *File) AllocationsOf(m Memory) []*Allocation {
	f.Allocations()
	var found []*Allocation
	for _, place := range m {
		all := f.allocated[place]
		found = append(found, all[:min(len(all), maxPlaces-len(found))]...)
	}
	return found
}

// ReleaseAt returns the release that a call or delete is, or nil.
func (f *File) ReleaseAt(n *Node) *Allocation {
	pointer := n.Kid(0)
	switch {
	case n.Is(syntax.Call) && f.HasRole(n, vocab.Releases):
		if pointer = f.Argument(n, "ptr"); pointer == nil {
			pointer = n.Arg(0)
		}
	case !n.Is(syntax.Delete):
		return nil
	}
	if memory := f.MemoryOf(pointer); len(memory) > 0 {
		return &Allocation{n, pointer, memory, f.callResidence(n)}
	}
	return nil
}

// ResidenceOf returns where memory lies, by its allocation or its owner's type.
func (f *File) ResidenceOf(m Memory) Residence {
	var r Residence
	for _, a := range f.AllocationsOf(m) {
		r |= a.Residence
	}
	for _, place := range slices.Backward(m) {
		if r == 0 {
			r = f.declaredResidence(place)
		}
	}
	return r
}

func (f *File) declaredResidence(place Place) Residence {
	s := place.Symbol
	t := f.SymbolType(s)
	switch {
	case place.Fields != "":
		return 0
	case s.HasAttr("managed", "__managed__"):
		return ManagedResident
	case s.HasAttr("pinned"):
		return PinnedResident
	case s.HasAttr("device", "__device__"):
		return DeviceResident
	case t.Stars > 0:
		return 0
	}
	if r := f.typeResidence(t, 0); r != 0 {
		return r
	}
	if value := s.Value(); value.Is(syntax.Call) && !f.HasRole(value, vocab.Exposes) {
		return residenceOf(f.Meaning(value).Roles)
	}
	if !f.Fortran() && s.Storage == Local && (s.Rank > 0 || numberTypes[syntax.BaseName(t.Name)]) {
		return HostResident
	}
	return 0
}

// typeResidence lets an allocator or memory space among the template arguments overrule the container.
func (f *File) typeResidence(t Type, depth int) Residence {
	t = f.Resolve(t)
	for i, arg := range t.Args {
		if depth < 2 && (i > 0 || f.TypeHasRole(t, vocab.HostOwner)) && arg.Stars == 0 {
			if r := f.typeResidence(arg, depth+1); r != 0 {
				return r
			}
		}
	}
	if f.Lookup(t.Name).Has(vocab.HostOwner) && !f.Lookup(t.Name).Has(vocab.InPinned) {
		return HostResident
	}
	return residenceOf(f.Lookup(t.Name).Roles)
}

// NamedResidence returns where a convention such as d_x or x_host says that memory lies.
func (f *File) NamedResidence(m Memory) Residence {
	for _, place := range m {
		if r := residenceOf(f.Lookup("$" + syntax.BaseName(place.String())).Roles); r != 0 {
			return r
		}
	}
	return 0
}
