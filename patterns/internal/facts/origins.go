package facts

import (
	"slices"

	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

// Origin is the proof that memory lies on one side. Unlike ResidenceOf, it needs every value of a pointer to agree.
type Origin struct {
	// Side is HostResident or DeviceResident, or 0 without a proof.
	Side Residence
	// Node is the expression or declaration that shows it; nil for a declaration in a header.
	Node *Node
	// Default is set where a library's default decides, which a build can change.
	Default bool
}

type originFacts struct {
	origins map[*Symbol]Origin
	pinned  map[*Symbol]bool
}

// PointeeOrigin returns where the memory lies that a C++ pointer or view refers to.
func (f *File) PointeeOrigin(n *Node) Origin { return f.pointee(n, 0) }

func (f *File) pointee(n *Node, depth int) Origin {
	switch n = Uncast(n); {
	case n == nil || depth > maxDepth:
	case n.Is(syntax.Name) && n.Text == "this":
		if n.Parent.Is(syntax.Var) && f.IsHostCode(n) { // under its own name it is another rule's matter
			return Origin{HostResident, n, true}
		}
	case f.Symbol(n) != nil:
		return f.variableOrigin(f.Symbol(n), depth)
	case isOffset(n), n.Is(syntax.InitList) && len(n.Kids) == 1:
		return f.pointee(n.Kid(0), depth+1)
	case n.Is(syntax.New) && n.Kid(1) == nil && f.KernelAt(n) == nil:
		if class := f.Resolve(TypeFrom(n.Kid(0))); f.isPlainType(class) {
			return Origin{Side: HostResident, Node: n}
		}
	case IsAddress(n):
		return f.addressOrigin(n, depth)
	case n.Is(syntax.Member):
		return f.sideOf(n)
	case n.Is(syntax.Call):
		return f.resultOrigin(n, depth)
	}
	return Origin{}
}

// isPlainType is false for a class that may have its own operator new.
func (f *File) isPlainType(t Type) bool {
	if class := f.Class(t.Name); class != nil {
		return len(class.Bases) == 0 && len(f.Methods(t.Name, "operatornew")) == 0
	}
	return f.TypeHasRole(t, vocab.FloatType, vocab.Word32, vocab.Signed64, vocab.NarrowType)
}

func (f *File) addressOrigin(address *Node, depth int) Origin {
	operand := address.Kid(0)
	if operand.Is(syntax.Index) || f.IsElement(operand) {
		if t := f.TypeOf(operand.Kid(0)); t.Stars == 0 && t.Known() {
			return f.exposedOrigin(address, operand.Kid(0), depth)
		}
		return f.pointee(operand.Kid(0), depth+1)
	}
	if s := f.Symbol(operand); f.isOnHostStack(s) {
		return Origin{Side: HostResident, Node: address}
	}
	return Origin{}
}

func (f *File) isOnHostStack(s *Symbol) bool { return s.IsAutomatic() && f.IsHostCode(s.Decl) }

func (f *File) sideOf(n *Node) Origin {
	switch {
	case f.HasRole(n, vocab.DeviceSide, vocab.DevicePointer) && len(n.Args()) == 0 && (f.Meaning(n).Model == "" || f.Uses(f.Meaning(n).Model)):
		return Origin{DeviceResident, n, true}
	case f.HasRole(n, vocab.HostPointer) && n.Is(syntax.Call) && len(n.Args()) == 0:
		return Origin{Side: HostResident, Node: n}
	case f.HasRole(n, vocab.HostSide) && f.Uses(f.Meaning(n).Model):
		return Origin{HostResident, n, true}
	}
	return Origin{}
}

func (f *File) resultOrigin(call *Node, depth int) Origin {
	if f.KernelAt(call) != nil {
		return Origin{}
	}
	if side := f.sideOf(call); side.Side != 0 {
		return side
	}
	switch receiver := Receiver(call); {
	case f.Mirrored(call) != nil:
		return Origin{HostResident, call, true}
	case f.HasRole(call, vocab.Acquires):
		if side := f.callResidence(call); side == HostResident || side == DeviceResident {
			return Origin{Side: side, Node: call, Default: receiver != nil}
		}
	case f.HasRole(call, vocab.Exposes) && !f.HasRole(call, vocab.DevicePointer):
		if receiver == nil {
			receiver = call.Arg(0)
		}
		return f.exposedOrigin(call, receiver, depth)
	}
	return Origin{}
}

func (f *File) exposedOrigin(call, owner *Node, depth int) Origin {
	if hasMemoryResource(f.Symbol(owner)) {
		return Origin{}
	}
	t := f.TypeOf(owner)
	if t.Stars = 0; f.IsHeapContainer(t) && len(t.Args) <= 1 {
		return Origin{Side: HostResident, Node: call}
	}
	holdsElements := len(t.Args) == 2 && f.TypeHasRole(t, vocab.HostOwner) && !f.TypeHasRole(t, vocab.HeapContainer, vocab.HostObject)
	if holdsElements && f.isOnHostStack(f.Symbol(owner)) {
		return Origin{Side: HostResident, Node: call}
	}
	if owner.Is(syntax.Member) && f.Symbol(owner) == nil || !owner.Is(syntax.Name, syntax.Member, syntax.Call) {
		return f.typeOrigin(t, call)
	}
	origin := f.pointee(owner, depth+1)
	if origin.Side != 0 && origin.Node == nil {
		origin.Node = call
	}
	return origin
}

// hasMemoryResource holds for a container that is made as `v(&pool)` or `v(n, &pool)`, whose elements lie wherever
// that resource puts them.
func hasMemoryResource(s *Symbol) bool {
	if s == nil || !s.Decl.Init().Is(syntax.InitList) || len(s.Decl.Init().Kids) == 0 {
		return false
	}
	args := s.Decl.Init().Kids
	last := args[len(args)-1]
	return len(s.Type.Args) == 1 && s.Type.Args[0].Stars == 0 && last.Is(syntax.Unary) && last.Text == "&" && last.Kid(0).Is(syntax.Name)
}

func (f *File) variableOrigin(s *Symbol, depth int) Origin {
	t := f.SymbolType(s)
	switch {
	case s.Rank > 0 && s.Storage == Local && f.isOnHostStack(s):
		return Origin{Side: HostResident, Node: s.Decl}
	case s.Rank > 0:
		return Origin{}
	case t.Stars == 0 && s.Type.Known():
		if wrapped := s.Value(); wrapped.Is(syntax.InitList) && f.TypeIs(t, vocab.DeviceArray) && f.IsPointer(wrapped.Kid(0)) {
			if origin := f.pointee(wrapped.Kid(0), depth+1); origin.Side == HostResident {
				return origin
			}
		}
		if origin := f.typeOrigin(t, s.Decl); origin.Side != 0 || f.TypeIs(t, vocab.DeviceArray, vocab.HeapContainer) {
			return origin
		}
	}
	if s.Storage == Parameter || f.isPinned(s) {
		return Origin{}
	}
	origins, known := f.origins[s]
	if !known {
		if f.origins == nil {
			f.origins = map[*Symbol]Origin{}
		}
		f.origins[s] = Origin{} // ends recursion
		origins = f.commonOrigin(s, depth)
		f.origins[s] = origins
	}
	return origins
}

// commonOrigin joins the values of a variable with the allocations that fill it through its address.
func (f *File) commonOrigin(s *Symbol, depth int) Origin {
	var all []Origin
	for _, value := range s.Values {
		isStep := value.Parent.Is(syntax.Assign) && value.Parent.Text != "="
		if !Uncast(value).Is(syntax.Literal) && !isStep && f.InGPUBuild(value) {
			all = append(all, f.pointee(value, depth+1))
		}
	}
	for _, use := range s.Uses {
		if !use.Parent.Is(syntax.Unary) || use.Parent.Text != "&" || !f.InGPUBuild(use) {
			continue
		}
		call := use.Enclosing(syntax.Call)
		if !f.HasRole(call, vocab.Acquires) {
			return Origin{}
		}
		all = append(all, Origin{Side: f.callResidence(call), Node: call})
	}
	if len(all) == 0 || all[0].Side != HostResident && all[0].Side != DeviceResident ||
		slices.ContainsFunc(all, func(o Origin) bool { return o.Side != all[0].Side }) {
		return Origin{}
	}
	return all[0]
}

func (f *File) isPinned(s *Symbol) bool {
	if f.pinned == nil {
		f.pinned = map[*Symbol]bool{}
		for _, call := range f.Nodes(syntax.Call) {
			if f.HasRole(call, vocab.PinsMemory) {
				f.pinned[f.Symbol(Root(call.Arg(0)))] = true
			}
		}
	}
	return f.pinned[s]
}

// typeOrigin reads a container's type. A view's memory space must be named, or left to the default.
func (f *File) typeOrigin(t Type, at *Node) Origin {
	if t = f.Resolve(t); t.Stars > 0 || t.Generic {
		return Origin{}
	}
	isView := f.TypeIs(t, vocab.DeviceArray)
	switch side := f.typeResidence(t, 0); {
	case side == DeviceResident && (isView || f.TypeHasRole(t, vocab.InDevice)):
		return Origin{Side: side, Node: at}
	case side == HostResident && (isView || f.Lookup(t.Name).Has(vocab.InHost)): // a mirror's type
		return Origin{side, at, !isView}
	case side == 0 && isView && len(t.Args) > 0 && !slices.ContainsFunc(t.Args[1:], f.mayNameSpace):
		return Origin{DeviceResident, at, true}
	}
	return Origin{}
}

func (f *File) mayNameSpace(arg Type) bool {
	return arg.Generic || !f.TypeHasRole(arg, vocab.DefaultSpace)
}

// IsHostCode reports whether a node surely runs on the host: outside device code, and in no function or lambda that
// something out of sight may run on the device.
func (f *File) IsHostCode(n *Node) bool {
	if f.KernelAt(n) != nil {
		return false
	}
	for up := n.Parent; up != nil; up = up.Parent {
		switch {
		case up.Is(syntax.Func):
			return !f.HasUnknownMarker(AttrNames(up))
		case up.Is(syntax.Lambda):
			return len(up.Attrs()) == 0 && up.Parent.Is(syntax.Call) && f.HasRole(up.Parent, vocab.HostSpace) && f.IsHostCode(up.Parent)
		case up.Is(syntax.MacroBlock), up.Is(syntax.Error), up.Is(syntax.Block) && up.Has(syntax.Unopened) && endsLambda(up):
			return false
		}
	}
	return true
}

// endsLambda reports whether a bracket follows a block whose start lies above the paste.
func endsLambda(block *Node) bool {
	rest := block.Tree.Source[block.End:]
	return len(rest) > 0 && (rest[0] == ')' || rest[0] == ',')
}

// Mirrored returns the array of which a call makes a twin on the host, or nil.
func (f *File) Mirrored(call *Node) *Node {
	if !call.Is(syntax.Call) || !f.HasRole(call, vocab.MakesMirror, vocab.FillsMirror) {
		return nil
	}
	if args := call.Args(); len(args) == 1 || len(args) == 2 && f.HasRole(args[0], vocab.HostSpace, vocab.LeavesUnset) {
		return LastArg(call)
	}
	return nil
}
