package facts

import (
	"slices"
	"strings"

	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

// Sharing says which threads see the memory behind a name.
type Sharing uint8

// The kinds of sharing.
const (
	unshared     Sharing = iota
	WithinBlock          // shared, local or scratch memory
	WithinLaunch         // global memory
	UpToCaller           // a device function's parameter, which may be any of these
)

// place is where a designator leads, seen through the kernel's pointers, references and views.
type place struct {
	// Symbol is the variable that the memory belongs to.
	Symbol  *Symbol
	Sharing Sharing
	fields  string
	index   []Formula
	// region tells apart the arrays that pointers carve out of one buffer.
	region string
	// hidden is set when the way to it could not be followed.
	hidden bool
	// pointing is set while the next subscript adds to the last of index.
	pointing bool
}

// locate returns the place that a designator names.
func (t *threads) locate(n *Node, depth int) (at place, ok bool) {
	s := t.Symbol(n)
	switch {
	case depth > 4*maxDepth:
	case s != nil && n.Is(syntax.Name, syntax.Member):
		if s.Type.Reference && s.DeclaredIn(t.kernel.Body) && s.Storage == Local && len(s.Values) > 0 {
			return t.referent(s, depth)
		}
		return place{Symbol: s, Sharing: t.sharingOf(s)}, true
	case n.Is(syntax.Member):
		if n.Has(syntax.Arrow) {
			at, ok = t.element(n.Kid(0), nil, depth)
		} else {
			at, ok = t.locate(Uncast(n.Kid(0)), depth+1)
		}
		at.fields += "." + n.Text
	case IsDereference(n):
		return t.element(n.Kid(0), nil, depth)
	case n.Is(syntax.Index), n.Is(syntax.Call) && !n.Has(syntax.CallStmt) && (len(n.Args()) > 0 || t.isScalarView(n)):
		return t.element(n.Kid(0), n.Args(), depth)
	}
	return at, ok
}

// isScalarView recognises total() for a view of rank zero that the kernel assigns to.
func (t *threads) isScalarView(call *Node) bool {
	up := call.Parent
	isTarget := up.Is(syntax.Assign) && up.Kids[0] == call || isIncrement(up)
	return call.Callee().Is(syntax.Name) && (isTarget || t.IsElement(call)) && t.Uses("kokkos")
}

func (t *threads) referent(s *Symbol, depth int) (place, bool) {
	value := Uncast(s.Values[0])
	if value.Is(syntax.Call) && value.Callee().Is(syntax.Member) { // the result of a method, which may hide an offset
		return t.hiddenPlace(s, value), true
	}
	return t.locate(value, depth+1)
}

func (t *threads) element(base *Node, subscripts []*Node, depth int) (place, bool) {
	at, ok := t.pointee(base, depth+1)
	if !ok {
		return at, false
	}
	if len(subscripts) == 1 && t.flattens(subscripts[0]) {
		subscripts = subscripts[0].Args()
	}
	index := t.formulasOf(subscripts)
	if len(index) == 0 {
		index = []Formula{nil}
	}
	at = at.shifted(index[0])
	at.index, at.pointing = append(at.index, index[1:]...), false
	return at, true
}

// flattens recognises IDX(i, j), which gives each combination of its arguments another element.
func (t *threads) flattens(n *Node) bool {
	return n.Callee().Is(syntax.Name) && len(n.Args()) > 1 && LooksLikeMacro(Name(n)) && t.NamedLike(n, vocab.IndexAlias)
}

func (at place) shifted(by Formula) place {
	at.index = slices.Clone(at.index)
	if last := len(at.index) - 1; at.pointing {
		at.index[last] = at.index[last].plus(by)
	} else {
		at.index, at.pointing = append(at.index, by), true
	}
	return at
}

// pointee returns the place that a pointer, array or view leads to.
func (t *threads) pointee(n *Node, depth int) (place, bool) {
	n = Uncast(n)
	switch s := t.Symbol(n); {
	case depth > 4*maxDepth:
		return place{}, false
	case n.Is(syntax.Binary) && (n.Text == "+" || n.Text == "-"):
		at, ok := t.pointee(n.Kid(0), depth+1)
		return at.shifted(t.operation(n.Text, nil, t.formula(n.Kid(1)))), ok
	case IsAddress(n):
		at, ok := t.locate(n.Kid(0), depth+1)
		at.pointing = n.Kid(0).Is(syntax.Index, syntax.Call) && len(at.index) > 0
		return at, ok
	case isIncrement(n):
		return t.pointee(n.Kid(0), depth+1)
	case n.Callee().Is(syntax.Member) && t.HasRole(n, vocab.Exposes) && len(n.Args()) == 0:
		return t.pointee(n.Callee().Kid(0), depth+1)
	case s != nil && n.Is(syntax.Name) && s.Rank == 0 && !s.Type.Reference && !t.Fortran() && len(t.bindings(s)) > 0 && !t.holdsOwnValue(s):
		return t.pointerVariable(n, depth)
	}
	return t.locate(n, depth+1)
}

// pointerVariable follows a pointer or view that the kernel sets or moves.
func (t *threads) pointerVariable(use *Node, depth int) (place, bool) {
	s := t.Symbol(use)
	sure, since := t.reaching(use)
	at, ok := place{Symbol: s, Sharing: t.sharingOf(s)}, true
	switch {
	case slices.ContainsFunc(since, func(b *binding) bool { return !b.adds() }):
		return t.hiddenPlace(s, use), true
	case sure == nil:
	case sure.adds():
		at, ok = t.pointee(sure.node.Kid(0), depth+1)
		at = at.shifted(t.operation(sure.op[:1], nil, t.amount(sure)))
	case sure.op != "=" || !isPointerArithmetic(sure.value):
		at = t.hiddenPlace(s, sure.value)
	default:
		if at, ok = t.pointee(sure.value, depth+1); ok && at.pointing {
			_, fixed := at.index[len(at.index)-1].split(func(x *factor) bool { return x.Level > Uniform })
			at.region += fixed.key()
		}
	}
	if len(since) > 0 {
		at = at.shifted(t.merged(s, use, since, t.counterKind(since)))
	}
	return at, ok
}

func isPointerArithmetic(value *Node) bool {
	value = leftmost(value)
	return value.Is(syntax.Name) || IsAddress(value)
}

// leftmost returns p for (T*)p + i.
func leftmost(n *Node) *Node {
	for n = Uncast(n); n.Is(syntax.Binary); {
		n = Uncast(n.Kid(0))
	}
	return n
}

// hiddenPlace stands for memory that a variable reaches by a way that cannot be followed.
// Its first index varies as that way does.
func (t *threads) hiddenPlace(s *Symbol, way *Node) place {
	key, x := derived("way", t.formula(way))
	x.Loaded, x.listed, x.binned = false, false, false
	x.Open = x.Open || !t.HasRole(way, vocab.SubView) && !t.comesFromSharedMemory(s, 0)
	at := place{Symbol: s, Sharing: UpToCaller, index: []Formula{t.intern(key, x)}, hidden: true}
	if t.comesFromSharedMemory(s, 0) {
		at.Sharing = WithinBlock
	} else if way.Is(syntax.Call) && t.HasRole(way, vocab.SubView) && t.Symbol(way.Arg(0)) != nil {
		at.Sharing = t.sharingOf(t.Symbol(way.Arg(0)))
	} else if slices.ContainsFunc(way.All(), func(n *Node) bool { return t.isOwnArray(t.Symbol(n)) }) || t.FindRole(way, vocab.ThreadScratch) != nil {
		at.Sharing = unshared
	}
	return at
}

func (t *threads) isOwnArray(s *Symbol) bool { return s != nil && s.Rank > 0 && t.holdsOwnValue(s) }

func (t *threads) comesFromSharedMemory(s *Symbol, depth int) bool {
	if t.IsShared(s) || t.TypeHasRole(s.Type, vocab.SharedSource) {
		return true
	}
	if len(s.Values) == 0 || depth > 2 {
		return false
	}
	source := Uncast(s.Values[0])
	if source.Is(syntax.InitList) {
		source = source.Kid(0)
	} else if source.Callee().Is(syntax.Name) && !t.HasRole(source, vocab.SharedSource) {
		source = source.Arg(0)
	}
	source = leftmost(source)
	from := t.Symbol(Root(source))
	return t.HasRole(source, vocab.SharedSource) || from != nil && from != s && t.comesFromSharedMemory(from, depth+1)
}

// isWindow reports whether a local that is not declared as a pointer still leads to other memory.
func (t *threads) isWindow(s *Symbol) bool {
	if s.Rank > 0 || len(s.Values) == 0 || t.Fortran() {
		return false
	}
	value := s.Values[0]
	if value.Is(syntax.Cast) && TypeFrom(value.Kid(0)).Stars > 0 || t.HasRole(value, vocab.SubView, vocab.SharedSource) {
		return true
	}
	if value.Is(syntax.InitList) {
		first := Uncast(value.Kid(0))
		return t.HasRole(first, vocab.Exposes, vocab.SharedSource) || first.Is(syntax.Name) && t.comesFromSharedMemory(s, 0)
	}
	if s.Type.Known() || !isPointerArithmetic(value) {
		return false
	}
	value = leftmost(value)
	from := t.Symbol(value)
	return value.Is(syntax.Unary) || from != nil && (from.Rank > 0 || t.SymbolType(from).Stars > 0 || t.Tree.Language == syntax.Python)
}

func (t *threads) sharingOf(s *Symbol) Sharing {
	k := t.kernel
	switch {
	case t.IsShared(s), t.isSharedType(s.Type) && !s.DeclaredIn(k.Body):
		return WithinBlock
	case s.Storage == Undeclared && len(s.Uses) > 0 && s.Uses[0].Parent.Text == "*" && s.Uses[0].Parent.Parent.Parent.Is(syntax.Index):
		return unshared // T (*rows)[n] = ..., a declaration that reads as a call
	case s.Storage == Undeclared && t.Fortran() && k.Kind == Entry && len(s.Values) > 0:
		return unshared // a local of implicit type
	case s.Storage == Local && t.Fortran() && k.Launch.HasWord("routine"):
		return WithinLaunch // to the lanes of the routine's own loops
	case s.Storage == Local && s.DeclaredIn(k.Body), s.HasAttr("value"):
		return unshared
	case s.Storage == Parameter && s.DeclaredIn(k.Node) && !t.Fortran() && (s.DeclaredIn(k.Body) || k.Kind == Launched || k.Kind == Functor):
		return unshared // an index, or a reduction's partial result
	case k.Kind != Offloaded && k.Kind != Entry && t.namedLike(s.Name, vocab.SharedName):
		return WithinBlock
	case k.Kind == Fragment, k.Kind == DeviceFunction && (!k.Launch.HasWord("gpu") || len(k.Axes) == 0):
		return UpToCaller
	}
	return WithinLaunch
}

// isSharedType also reads an accessor's target among its template arguments.
func (f *File) isSharedType(t Type) bool {
	return f.TypeHasRole(t, vocab.SharedSource) || slices.ContainsFunc(t.Args, func(arg Type) bool {
		return f.Lookup(arg.Name).Has(vocab.SharedSource) && strings.Contains(arg.Name, "::")
	})
}
