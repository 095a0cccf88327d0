package facts

import (
	"slices"
	"strings"

	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

// Type is a type as far as the text shows it. The zero value is unknown.
type Type struct {
	// Name is qualified and has no template arguments: "Kokkos::View", "unsigned int", "real".
	Name string
	// Args are template arguments or a Fortran kind; a value stands as its text in Name.
	Args      []Type
	Stars     int
	Reference bool
	// Generic is set for a template parameter.
	Generic bool
}

// Known reports whether anything is known of the type.
func (t Type) Known() bool { return t.Name != "" && t.Name != "auto" }

func (t Type) String() string {
	text := t.Name
	if len(t.Args) > 0 {
		args := make([]string, len(t.Args))
		for i, arg := range t.Args {
			args[i] = arg.String()
		}
		text += "<" + strings.Join(args, ", ") + ">"
	}
	return text + strings.Repeat("*", t.Stars)
}

// TypeFrom reads a Type node.
func TypeFrom(n *Node) Type {
	if n == nil {
		return Type{}
	}
	if n.Is(syntax.Keyword) {
		return TypeFrom(n.Kid(0))
	}
	if !n.Is(syntax.Type, syntax.Name, syntax.Literal) {
		return Type{Name: strings.Clone(n.Source())}
	}
	t := Type{Name: strings.Clone(n.Text), Stars: int(n.Stars)}
	for _, arg := range n.Kids {
		t.Args = append(t.Args, TypeFrom(arg))
	}
	return t
}

// TypeHasRole reports whether a type, seen through typedefs, has one of the roles.
func (f *File) TypeHasRole(t Type, roles ...vocab.Role) bool {
	return f.Lookup(f.Resolve(t).Name).Has(roles...)
}

// SymbolType returns a variable's type, through auto and typedefs. For an array it is that of an element.
func (f *File) SymbolType(s *Symbol) Type { return f.symbolType(s, 0) }

func (f *File) symbolType(s *Symbol, depth int) Type {
	if s == nil {
		return Type{}
	}
	if s.Type.Known() || len(s.Values) == 0 || s.Storage == Undeclared {
		return f.Resolve(s.Type)
	}
	t := f.typeOf(s.Values[0], depth+1)
	if f.Tree.Language == syntax.CPP && t.Known() && t.Stars == 0 {
		if array := f.Symbol(s.Values[0]); array != nil && array.Rank > 0 { // an array decays
			t.Stars = 1
		}
	}
	t.Reference = s.Type.Reference
	return t
}

// TypeOf returns the type of an expression, through typedefs, or the zero Type.
func (f *File) TypeOf(n *Node) Type { return f.typeOf(n, 0) }

func (f *File) typeOf(n *Node, depth int) Type {
	if n == nil || depth > 2*maxDepth {
		return Type{}
	}
	switch n.Kind {
	case syntax.Name, syntax.Var:
		return f.symbolType(f.Symbol(n), depth)
	case syntax.Member:
		if s := f.Symbol(n); s != nil {
			return f.symbolType(s, depth)
		}
		return f.symbolType(f.FieldOf(f.typeOf(n.Kid(0), depth+1).Name, n.Text), depth)
	case syntax.Cast:
		return f.Resolve(f.typeIn(n.Kid(0), false, 0))
	case syntax.Ternary:
		return f.typeOf(n.Kid(1), depth+1)
	case syntax.New:
		t := f.Resolve(f.typeIn(n.Kid(0), false, 0))
		t.Stars++
		return t
	case syntax.Index:
		return f.elementOf(n.Kid(0), depth)
	case syntax.Call:
		return f.resultOf(n, depth)
	case syntax.Unary:
		t := f.typeOf(n.Kid(0), depth+1)
		if n.Text == "*" {
			return f.ElementType(t)
		}
		if n.Text == "&" && t.Known() {
			t.Stars++
		}
		return t
	case syntax.Binary:
		if t := f.typeOf(n.Kid(0), depth+1); t.Stars > 0 && (n.Text == "+" || n.Text == "-") {
			return t
		}
	}
	return Type{}
}

func (f *File) elementOf(base *Node, depth int) Type {
	t := f.typeOf(base, depth+1)
	indexed := 0
	for ; base.Is(syntax.Index); base = base.Kid(0) {
		indexed++
	}
	if s := f.Symbol(base); f.Fortran() || s != nil && s.Rank > indexed {
		return t
	}
	return f.ElementType(t)
}

// ElementType returns what a pointer points at or a container holds.
func (f *File) ElementType(t Type) Type {
	switch {
	case t.Stars > 0:
		t.Stars--
		return t
	case len(t.Args) > 0:
		element := t.Args[0]
		element.Stars = 0 // a View spells its rank as pointers
		return f.Resolve(element)
	}
	return Type{}
}

func (f *File) resultOf(call *Node, depth int) Type {
	callee := call.Callee()
	if callee.Is(syntax.Member) && f.HasRole(call, vocab.Exposes) {
		element := f.ElementType(f.typeOf(callee.Kid(0), depth+1))
		if len(callee.Kids) > 1 {
			element = f.Resolve(TypeFrom(callee.Kids[1]))
		}
		if element.Known() {
			element.Stars++
		}
		return element
	}
	if t := f.typeOf(callee, depth+1); t.Known() {
		if f.Fortran() {
			return t
		}
		return f.ElementType(t)
	}
	if _, isTypedef := f.typedef(Name(call)); callee.Is(syntax.Name) && (isTypedef || f.Class(callee.Text) != nil) {
		return f.Resolve(TypeFrom(callee))
	}
	return f.Resolve(commonResult(f.callees(call, depth)))
}

// Callees returns the functions that a call may mean. A method is looked up in its receiver's class, if that is known.
func (f *File) Callees(call *Node) []*Function { return f.callees(call, 0) }

func (f *File) callees(call *Node, depth int) []*Function {
	name := Name(call)
	functions := f.Functions(name)
	if callee := call.Callee(); len(functions) > 0 && callee.Is(syntax.Member) {
		if receiver := f.typeOf(callee.Kid(0), depth+1); receiver.Known() && !receiver.Generic {
			return f.Methods(receiver.Name, callee.Text)
		}
	}
	if strings.HasPrefix(name, "std::") {
		return nil
	}
	return functions
}

// commonResult returns the result type of overloads that agree on it.
func commonResult(functions []*Function) Type {
	var result Type
	for i, fn := range functions {
		if fn.Result.Generic || i > 0 && (fn.Result.Name != result.Name || fn.Result.Stars != result.Stars) {
			return Type{}
		}
		result = fn.Result
	}
	return result
}

// TypeIs is TypeHasRole for names as common as Vector or View: they count only in a file that uses their model.
func (f *File) TypeIs(t Type, roles ...vocab.Role) bool {
	t = f.Resolve(t)
	meaning := f.Lookup(t.Name)
	if t.Generic || !meaning.Has(roles...) {
		return false
	}
	qualifier, _, qualified := strings.Cut(t.Name, "::")
	if meaning.Model == "" || qualified && len(f.Lookup(t.Name).SignOf) > 0 {
		return true
	}
	return f.Uses(meaning.Model) && (!qualified || len(f.Lookup(qualifier+"::x").SignOf) > 0)
}

// IsHeapContainer reports whether a type keeps its elements on the host's heap. One with a size among its template
// arguments is a namesake of fixed length.
func (f *File) IsHeapContainer(t Type) bool {
	t = f.Resolve(t)
	if !f.TypeIs(t, vocab.HeapContainer) {
		return false
	}
	return strings.HasPrefix(t.Name, "std::") || len(t.Args) == 1 || len(t.Args) == 0 && strings.Contains(t.Name, "::")
}

// HoldsType reports whether a variable's type, or that of its elements, has one of the roles.
func (f *File) HoldsType(s *Symbol, roles ...vocab.Role) bool {
	t := f.SymbolType(s)
	if t.Stars > 0 || s.Type.Stars > 0 {
		return false
	}
	if f.TypeHasRole(t, roles...) || !s.Type.Known() && s.Value().Is(syntax.Call) && f.HasRole(s.Value(), roles...) {
		return true
	}
	if made := s.Value(); !s.Type.Known() && f.HasRole(made, vocab.MakesOwner) {
		return slices.Contains(roles, vocab.HostOwner) || f.TypeHasRole(TypeFrom(made.Callee().Kid(0)), roles...)
	}
	return f.TypeHasRole(t, vocab.HostOwner) && len(t.Args) > 0 && t.Args[0].Stars == 0 && f.TypeHasRole(t.Args[0], roles...)
}

// IsNumber reports whether a variable holds one number. A type out of sight counts if the variable is never
// subscripted, has no members and is not constructed from arguments.
func (f *File) IsNumber(s *Symbol) bool {
	t := f.SymbolType(s)
	switch {
	case s == nil || s.Rank > 0 || t.Stars > 0:
		return false
	case numberTypes[syntax.BaseName(t.Name)]:
		return true
	case s.Storage != Local || len(t.Args) > 0 || f.Fortran():
		return false
	}
	init := s.Decl.Init()
	return (init == nil || init.Is(syntax.Literal)) && !slices.ContainsFunc(s.Uses, HasParts) &&
		!slices.ContainsFunc(s.Values, func(value *Node) bool { return value.Is(syntax.Call) })
}

var numberTypes = map[string]bool{"int": true, "unsigned": true, "unsigned int": true, "long": true, "size_t": true, "bool": true,
	"float": true, "double": true, "int32_t": true, "int64_t": true, "uint32_t": true, "uint64_t": true, "char": true,
	"integer": true, "real": true, "logical": true, "complex": true}

// ParameterOfType returns the first named parameter of the function around a node whose type, or that of its elements,
// has the role; nil if there is none.
func (f *File) ParameterOfType(n *Node, role vocab.Role) *Node {
	for _, param := range n.Enclosing(syntax.Func).Params() {
		for _, v := range param.Vars() {
			if s := f.Symbol(v); v.Text != "" && s != nil && f.HoldsType(s, role) {
				return v
			}
		}
	}
	return nil
}
