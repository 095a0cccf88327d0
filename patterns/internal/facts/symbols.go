package facts

import (
	"slices"
	"sort"
	"strings"

	"kb/patterns/internal/syntax"
)

// Storage says where a symbol is declared.
type Storage uint8

// The kinds of storage.
const (
	Undeclared Storage = iota // the declaration lies outside what kb sees
	Local
	Parameter
	Field
	Global
)

// Symbol is a variable. Names that are not declared get one symbol each for every outermost function.
type Symbol struct {
	Name    string
	Storage Storage
	// Type is as declared; File.TypeOf resolves auto and typedefs.
	Type Type
	// Attrs are qualifiers and attributes: "const", "__shared__", "pointer", "intent(in)".
	Attrs []string
	// Rank is the number of declared array dimensions.
	Rank int

	// Decl is the Var or Capture, and Scope the node at whose end the variable dies.
	// Both are nil for a symbol that is undeclared or comes from a header.
	Decl, Scope *Node
	// Uses are its Name nodes, in source order.
	Uses []*Node
	// Values are its initial value and all that is assigned to it as a whole.
	Values []*Node
}

// HasAttr reports whether the symbol has one of the attributes.
func (s *Symbol) HasAttr(attrs ...string) bool {
	return s != nil && slices.ContainsFunc(s.Attrs, func(have string) bool { return slices.Contains(attrs, have) })
}

// DeclaredIn reports whether the declaration lies at or below a node.
func (s *Symbol) DeclaredIn(n *Node) bool { return s != nil && n.Contains(s.Decl) }

// Value returns the symbol's only value, or nil when it has none or several.
func (s *Symbol) Value() *Node {
	if s == nil || len(s.Values) != 1 {
		return nil
	}
	if up := s.Values[0].Parent; up.Is(syntax.Assign) && up.Text != "=" && up.Text != "=>" {
		return nil
	}
	return s.Values[0]
}

// Dims returns the declared dimensions, also where Fortran gives them in a dimension attribute.
func (s *Symbol) Dims() []*Node {
	if s == nil {
		return nil
	}
	return dimsOf(s.Decl)
}

func dimsOf(v *Node) []*Node {
	if dims := v.Dims(); len(dims) > 0 {
		return dims
	}
	return v.Attr("dimension").Items()
}

type symbolFacts struct {
	symbolOf []*Symbol
	symbols  []*Symbol
}

// Symbol returns the variable that a Name, Var or Capture stands for, or that of the field in this->x.
func (f *File) Symbol(n *Node) *Symbol {
	if n == nil {
		return nil
	}
	f.resolve()
	return f.symbolOf[n.ID]
}

// Symbols returns every symbol of the file, in the order of first appearance.
func (f *File) Symbols() []*Symbol {
	f.resolve()
	return f.symbols
}

func (f *File) resolve() {
	if f.stopIfAbandoned(); f.symbolOf == nil {
		f.symbolOf = make([]*Symbol, len(f.Tree.Nodes))
		r := &resolver{File: f, undeclared: map[string]*Symbol{}, imported: map[*Symbol]*Symbol{},
			wholeFile: !f.IsPaste() || isWholeFile(f.Tree.Root)}
		r.scoped(f.Tree.Root, f.Tree.Root.Kids...)
	}
}

// describe adds what a Var says of the symbol, as text that does not keep the source alive.
func (f *File) describe(s *Symbol, v *Node, exported bool) {
	if list := v.Parent.Parent; list.Is(syntax.List) && list.Parent.Is(syntax.Func, syntax.Class) && slices.Contains(templateParameters(list.Parent), v.Parent) {
		s.Attrs = append(s.Attrs, "constexpr")
	}
	if declared := v.DeclaredType(); declared != nil {
		s.Type = f.typeIn(declared, exported, 0)
		s.Type.Stars += int(v.Stars)
		s.Type.Reference = v.Has(syntax.Reference)
	}
	s.Rank = max(s.Rank, len(dimsOf(v)))
	for _, attr := range v.Attrs() {
		if attr.Text == "intent" && attr.Kid(0) != nil {
			s.Attrs = append(s.Attrs, "intent("+attr.Kid(0).Text+")")
		} else {
			s.Attrs = append(s.Attrs, strings.Clone(attr.Text))
		}
	}
}

// IsStatic reports whether a variable or field exists once for the whole program.
func (s *Symbol) IsStatic() bool { return s.Storage == Global || s.HasAttr("static") }

// IsCompileTime reports whether a variable is declared as a constant that the compiler knows.
func (s *Symbol) IsCompileTime() bool {
	return s.HasAttr("constexpr", "parameter") || s != nil && s.IsStatic() && s.HasAttr("const") && s.Type.Stars == 0
}

// IsOfRoutine reports whether a variable is a local or a parameter.
func (s *Symbol) IsOfRoutine() bool {
	return s != nil && (s.Storage == Local || s.Storage == Parameter)
}

// IsAutomatic reports whether a local or parameter is an object of its own, which dies at the end of its scope.
func (s *Symbol) IsAutomatic() bool {
	return s.IsOfRoutine() && s.Decl != nil && !s.Type.Reference && !s.HasAttr("static", "thread_local")
}

// IsAutomaticLocal is IsAutomatic without the parameters.
func (s *Symbol) IsAutomaticLocal() bool { return s.IsAutomatic() && s.Storage == Local }

// EndsInSight is false for a variable whose scope goes on below a paste.
func (s *Symbol) EndsInSight() bool {
	return s.Scope != nil && !s.Scope.Is(syntax.File) && !s.Scope.Has(syntax.Unclosed)
}

// UsesAfter returns the uses that follow a node in the source.
func (s *Symbol) UsesAfter(n *Node) []*Node {
	return s.Uses[sort.Search(len(s.Uses), func(i int) bool { return s.Uses[i].ID > n.Last }):]
}
