package facts

import (
	"slices"

	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

// ByteRun is a call that copies, fills or allocates a run of memory. Parts that it lacks are nil.
type ByteRun struct {
	Call *Node
	// Dst is the memory written, or the pointer that receives an allocation.
	Dst, Src *Node
	// Amount counts bytes, or elements where Counted is set.
	Amount  *Node
	Counted bool
}

// ByteRuns returns the file's flat copies, fills and device allocations.
func (f *File) ByteRuns() []ByteRun {
	var runs []ByteRun
	for _, call := range f.Nodes(syntax.Call) {
		if f.HasRole(call, vocab.FlatCopy, vocab.FlatFill, vocab.FlatAlloc, vocab.CountedCall) {
			if run := f.byteRun(call); run.Amount != nil {
				runs = append(runs, run)
			}
		}
	}
	return runs
}

// HostRuns returns the host's own copies, fills and allocations of buffers that ByteRuns name or kernels use.
func (f *File) HostRuns() []ByteRun {
	var runs []ByteRun
	for _, call := range f.Nodes(syntax.Call) {
		if f.HasRole(call, vocab.HostRun) && f.KernelAt(call) == nil {
			runs = append(runs, f.byteRun(call))
		}
	}
	if len(runs) == 0 {
		return nil
	}
	transferred := map[*Symbol]bool{}
	for _, run := range f.ByteRuns() {
		transferred[f.Symbol(f.BufferOf(run.Dst))], transferred[f.Symbol(f.BufferOf(run.Src))] = true, true
	}
	return slices.DeleteFunc(runs, func(run ByteRun) bool {
		s := f.Symbol(f.BufferOf(run.Dst))
		return s == nil || run.Amount == nil || !transferred[s] && !slices.ContainsFunc(f.NearbyUses(s, run.Call), f.OnDevice)
	})
}

func (f *File) byteRun(call *Node) ByteRun {
	run := ByteRun{Call: call, Dst: f.Argument(call, "dst"), Src: f.Argument(call, "src"), Amount: f.Argument(call, "bytes")}
	if f.HasRole(call, vocab.CountedCall) {
		if run.Amount == nil {
			run.Amount = f.Argument(call, "count")
		}
		// Without its template argument a SYCL allocation counts bytes.
		run.Counted = run.Dst != nil || len(call.Callee().Kids) > 0
	}
	if run.Dst == nil {
		run.Dst = f.AllocatedPointer(call)
	}
	return run
}

// AllocatedPointer returns what receives the result of an allocation: p in alloc(&p, n) and in p = (T*)alloc(n).
func (f *File) AllocatedPointer(call *Node) *Node {
	if up := call.Parent; up.Is(syntax.Ternary) && up.Cond() != call {
		call = up
	}
	return f.allocatedPointer(call)
}

// BufferOf strips casts, offsets and accessors from a pointer: v for (void*)(v.data() + 1) and for &v[1].
func (f *File) BufferOf(n *Node) *Node {
	for {
		switch n = Uncast(n); {
		case IsOperation(n, "+", "-"):
			n = n.Kid(0)
		case IsAddress(n) && n.Kid(0).Is(syntax.Index):
			n = n.Kid(0).Kid(0)
		case n.Is(syntax.Call) && f.HasRole(n, vocab.Exposes, vocab.TensorPointer) && n.Callee().Is(syntax.Member):
			n = n.Callee().Kid(0)
		case n.Is(syntax.Call) && f.HasRole(n, vocab.Exposes) && len(n.Args()) == 1:
			n = n.Arg(0)
		default:
			return n
		}
	}
}

// PointeeType returns the type of the elements that a pointer argument refers to, casts aside.
func (f *File) PointeeType(pointer *Node) Type {
	pointer = Uncast(pointer)
	for IsOperation(pointer, "+", "-") {
		pointer = Uncast(pointer.Kid(0))
	}
	t := f.TypeOf(pointer)
	switch s, holder := f.Symbol(pointer), f.TypeOf(f.BufferOf(f.Definition(pointer))); {
	case len(holder.Args) > 0 && holder.Args[0].Stars > 0: // the stars are a View's rank, or part of a vector's element
		return Type{}
	case f.Fortran(), s != nil && s.Rank > 0:
		return t
	case pointer.Is(syntax.Unary) && f.Symbol(pointer.Kid(0)) != nil && f.Symbol(pointer.Kid(0)).Rank > 0: // &array
		return f.TypeOf(pointer.Kid(0))
	case t.Stars > 0:
		return f.Resolve(f.ElementType(t))
	}
	return Type{}
}

// BufferOrigin is where a buffer got its memory.
type BufferOrigin struct {
	// Node is the call, new expression or declaration, and Amount the size given there, in bytes or elements.
	Node, Amount *Node
	InBytes      bool
	// Pitch is the variable that receives the distance between padded rows.
	Pitch *Node
}

// OriginOf returns the last allocation of a buffer before this use of it, in the same function.
func (f *File) OriginOf(buffer *Node) BufferOrigin {
	s := f.Symbol(Root(buffer))
	var origin BufferOrigin
	if s == nil {
		return origin
	}
	if buffer.Is(syntax.Name) && s.Decl.Is(syntax.Var) && s.Storage != Parameter {
		origin = f.declaredOrigin(s)
	}
	for _, use := range f.NearbyUses(s, buffer) {
		if use.ID >= buffer.ID {
			break
		}
		for use.Parent.Is(syntax.Member, syntax.Index) && !syntax.Equal(use, buffer) {
			use = use.Parent
		}
		if !syntax.Equal(use, buffer) || !f.CompiledTogether(use, buffer) {
			continue
		}
		call := use.Enclosing(syntax.Call)
		switch {
		case use.Parent.Is(syntax.Assign) && use.Parent.Kid(0) == use:
			origin = f.originFrom(Uncast(use.Parent.Kid(1)))
		case call != nil && f.HasRole(call, vocab.SetsLength) && call.Callee() == use.Parent:
			origin = BufferOrigin{Node: call, Amount: call.Arg(0)}
		case IsAddress(use.Parent) && call != nil && f.AllocatedPointer(call) == use:
			origin = f.originFrom(call)
		}
	}
	return origin
}

func (f *File) declaredOrigin(s *Symbol) BufferOrigin {
	value := Uncast(s.Decl.Init())
	switch {
	case s.Rank == 1:
		return BufferOrigin{Node: s.Decl, Amount: s.Decl.Kid(0).Kid(0)}
	case value.Is(syntax.InitList) && f.TypeHasRole(s.Type, vocab.HostHeap, vocab.LeavesUnset) && !isBraced(value):
		return BufferOrigin{Node: s.Decl, Amount: value.Kid(0)}
	}
	return f.originFrom(value)
}

func isBraced(list *Node) bool { return list.End > list.Start && list.Source()[0] == '{' }

func (f *File) originFrom(value *Node) BufferOrigin {
	switch {
	case value.Is(syntax.New):
		return BufferOrigin{Node: value, Amount: value.Kid(2)}
	case !value.Is(syntax.Call):
	case f.HasRole(value, vocab.PitchedAlloc):
		return BufferOrigin{Node: value, Pitch: Root(f.Argument(value, "pitch"))}
	case f.HasRole(value, vocab.FlatAlloc, vocab.HostHeap, vocab.CountedCall):
		run := f.byteRun(value)
		return BufferOrigin{Node: value, Amount: run.Amount, InBytes: !run.Counted}
	}
	return BufferOrigin{}
}

// CountFactors returns the factors of a size that are neither a sizeof nor a plain number.
func (f *File) CountFactors(amount *Node) []*Node {
	var counts []*Node
	for _, factor := range f.Factors(amount) {
		if !factor.Is(syntax.Sizeof, syntax.Literal) && !f.HasRole(factor, vocab.ByteCount) {
			counts = append(counts, factor)
		}
	}
	return counts
}
