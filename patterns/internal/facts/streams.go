package facts

import (
	"slices"

	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

// IsStream reports whether an expression is a stream or queue, by its type or else by its name.
func (f *File) IsStream(n *Node) bool {
	switch n = Uncast(n); {
	case n.Is(syntax.Keyword, syntax.Unary):
		return f.IsStream(n.Kid(0))
	case !n.Is(syntax.Name, syntax.Var, syntax.Member, syntax.Index, syntax.Call):
		return false
	case f.TypeHasRole(f.TypeOf(n), vocab.StreamType), f.HasRole(n, vocab.CurrentStream, vocab.DefaultStream):
		return true
	case n.Is(syntax.Index):
		return f.IsStream(n.Kid(0))
	case n.Is(syntax.Call):
		unwraps := len(n.Args()) == 0 && f.IsStream(Receiver(n)) // stream.value()
		return unwraps || f.HasRole(n, vocab.StreamType) || f.Lookup(syntax.BaseName(Name(n))).Has(vocab.StreamName)
	}
	if s := f.Symbol(n); s != nil && s.Type.Known() && !f.Fortran() && !s.Type.Reference && numberTypes[s.Type.Name] {
		return false
	}
	if value := f.Symbol(n).Value(); value.Is(syntax.Call) && len(value.Args()) == 0 && f.Symbol(Root(value)) != f.Symbol(n) && f.wrapsStream(value) {
		return true
	}
	return f.Lookup(syntax.BaseName(n.Text)).Has(vocab.StreamName) && !f.TypeHasRole(f.TypeOf(n), vocab.HostOwner, vocab.HostTransfer)
}

// wrapsStream looks one step only, because variables may be defined in terms of each other.
func (f *File) wrapsStream(call *Node) bool {
	receiver := Receiver(call)
	return f.TypeHasRole(f.TypeOf(receiver), vocab.StreamType) || f.HasRole(receiver, vocab.StreamName) ||
		f.HasRole(call, vocab.CurrentStream) || f.Lookup(syntax.BaseName(Name(call))).Has(vocab.StreamName)
}

// StreamArgument returns the stream that a call is given, also inside a policy such as par.on(stream), or nil.
func (f *File) StreamArgument(call *Node) *Node {
	if named := f.Argument(call, "stream"); named != nil {
		return named
	}
	args := call.Args()
	for _, arg := range slices.Backward(args) {
		if f.IsStream(arg) {
			return arg
		}
	}
	for _, arg := range args[:min(len(args), 2)] {
		arg = f.ValueOf(arg)
		for _, part := range slices.Concat(arg.Args(), itemsOfList(arg)) {
			if f.IsStream(part) {
				return part
			}
		}
	}
	if f.HasRole(call, vocab.AsyncCall) { // an execution environment comes last
		for _, part := range f.Symbol(call.Arg(len(args) - 1)).Value().All() {
			if part.Is(syntax.Name) && f.IsStream(part) {
				return part
			}
		}
	}
	return nil
}

func itemsOfList(n *Node) []*Node {
	if n.Is(syntax.InitList) {
		return n.Kids
	}
	return nil
}

// IsDefaultStream reports whether a stream argument is absent, zero or a name of the default stream.
func (f *File) IsDefaultStream(stream *Node) bool {
	stream = f.StreamOrigin(stream)
	return stream.Source() == "" || stream.Source() == "0" || f.HasRole(stream, vocab.DefaultStream)
}

// StreamOrigin follows a stream through copies and wrappers to the expression that first names it.
func (f *File) StreamOrigin(stream *Node) *Node {
	for range maxDepth {
		stream = Uncast(stream)
		s := f.Symbol(stream)
		switch value := s.Value(); {
		case stream.Is(syntax.Keyword), stream.Is(syntax.InitList) && len(stream.Kids) == 1:
			stream = stream.Kid(0)
		case stream.Is(syntax.Call) && len(stream.Args()) == 0 && f.IsStream(Receiver(stream)):
			stream = Receiver(stream)
		case value != nil && s.Storage == Local && f.IsStream(value) && !f.makesStream(value):
			stream = value
		default:
			return stream
		}
	}
	return stream
}

// makesStream tells a call that may give a new stream each time from a getter.
func (f *File) makesStream(value *Node) bool {
	return value.Is(syntax.Call) && f.HasRole(value, vocab.StreamType, vocab.Acquires) && !f.IsStream(value.Arg(0))
}

// SameStream reports whether two expressions surely name one stream.
func (f *File) SameStream(a, b *Node) bool { return syntax.Equal(f.StreamOrigin(a), f.StreamOrigin(b)) }

// DistinctStreams reports whether two stream arguments, either of which may be absent, are probably two streams.
func (f *File) DistinctStreams(a, b *Node) bool {
	if defaultA, defaultB := f.IsDefaultStream(a), f.IsDefaultStream(b); defaultA || defaultB {
		return defaultA != defaultB
	}
	x, y := f.StreamOrigin(a), f.StreamOrigin(b)
	if x.Is(syntax.Index) && y.Is(syntax.Index) {
		return DistinctQueues(x.Arg(0), y.Arg(0))
	}
	return !syntax.Equal(x, y) && (f.IsOwnStream(x) || f.IsOwnStream(y) || x.Is(syntax.Name) && y.Is(syntax.Name))
}

// IsOwnStream is true of a stream that the function makes itself, which no other name can stand for.
func (f *File) IsOwnStream(stream *Node) bool {
	s := f.Symbol(f.StreamOrigin(stream))
	if s == nil || s.Storage != Local || s.Type.Reference || f.Uses("kokkos") {
		return false
	}
	return len(s.Values) == 0 || f.HasRole(s.Value(), vocab.Acquires)
}

// StreamParameter returns the parameter of the function around a node that is a stream, or nil.
func (f *File) StreamParameter(n *Node) *Node {
	for _, param := range n.Enclosing(syntax.Func).Params() {
		for _, v := range param.Vars() {
			if v.Text != "" && f.TypeHasRole(f.TypeOf(v), vocab.StreamType) && f.TypeOf(v).Stars == 0 {
				return v
			}
		}
	}
	return nil
}

// IsEvent reports whether a variable holds an event or several, by its type or else by its name.
func (f *File) IsEvent(s *Symbol) bool {
	return s != nil && (f.HoldsType(s, vocab.EventType) || !s.Type.Known() && f.NameSays(s.Name, vocab.EventType))
}
