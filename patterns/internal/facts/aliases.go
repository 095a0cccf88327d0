package facts

import (
	"slices"
	"strings"

	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

// Place names memory: a variable and the members below it. Subscripts are left out.
type Place struct {
	Symbol *Symbol
	// Fields are as in Access: ".b.c".
	Fields string
}

func (p Place) String() string { return p.Symbol.Name + p.Fields }

// Holds reports whether other is this place or a member of it.
func (p Place) Holds(other Place) bool {
	rest, below := strings.CutPrefix(other.Fields, p.Fields)
	return p.Symbol == other.Symbol && below && (rest == "" || rest[0] == '.')
}

// Memory is the places that one expression may refer to, nearest first.
type Memory []Place

// Holds reports whether some place of other lies in one of these.
func (m Memory) Holds(other Memory) bool {
	return slices.ContainsFunc(m, func(p Place) bool { return slices.ContainsFunc(other, p.Holds) })
}

// Shares reports whether both may name the very same place.
func (m Memory) Shares(other Memory) bool {
	return slices.ContainsFunc(m, func(p Place) bool { return slices.Contains(other, p) })
}

type aliasFacts struct {
	aliasValues map[*Symbol][]*Node
}

// MemoryOf returns the places that an expression may refer to, through pointers, references and views.
func (f *File) MemoryOf(n *Node) Memory { return f.appendMemory(nil, n, "") }

const maxPlaces = 12

func (f *File) appendMemory(m Memory, n *Node, fields string) Memory {
	if s := f.Symbol(n); s != nil {
		if len(m) >= maxPlaces || slices.Contains(m, Place{s, fields}) {
			return m
		}
		m = append(m, Place{s, fields})
		for _, value := range f.aliasedValues(s) {
			if f.Symbol(Root(value)) != s {
				m = f.appendMemory(m, value, fields)
			}
		}
		return m
	}
	switch {
	case n.Is(syntax.Cast):
		return f.appendMemory(m, n.Kid(1), fields)
	case n.Is(syntax.Ternary):
		return f.appendMemory(f.appendMemory(m, n.Kid(1), fields), n.Kid(2), fields)
	case n.Is(syntax.Member):
		return f.appendMemory(m, n.Kid(0), "."+n.Text+fields)
	case n.Is(syntax.Call) && f.HasRole(n, vocab.Exposes):
		return f.appendExposed(m, n, fields)
	case n.Is(syntax.InitList):
		for _, item := range n.Kids {
			if len(n.Kids) == 1 || f.takesAddress(item) {
				m = f.appendMemory(m, item, fields)
			}
		}
	case n.Is(syntax.Index, syntax.Unary, syntax.Keyword), isOffset(n), f.IsElement(n), f.mayBeFortranElement(n):
		return f.appendMemory(m, n.Kid(0), fields)
	}
	return m
}

func (f *File) mayBeFortranElement(n *Node) bool {
	return f.Fortran() && n.Is(syntax.Call) && !n.Has(syntax.CallStmt)
}

func (f *File) appendExposed(m Memory, call *Node, fields string) Memory {
	if !call.Callee().Is(syntax.Member) {
		return f.appendMemory(m, call.Arg(0), fields)
	}
	receiver := call.Callee().Kid(0)
	if receiver.Is(syntax.Call) && !f.HasRole(receiver, vocab.Exposes) {
		receiver = receiver.Callee() // a getter names a part of its object
	}
	return f.appendMemory(m, receiver, fields)
}

func isOffset(n *Node) bool { return n.Is(syntax.Binary) && (n.Text == "+" || n.Text == "-") }

// takesAddress reports whether an expression is on its face a pointer or view into something.
func (f *File) takesAddress(n *Node) bool {
	switch n = Uncast(n); {
	case isOffset(n):
		return f.takesAddress(n.Kid(0)) && !f.takesAddress(n.Kid(1))
	case n.Is(syntax.Ternary):
		return f.takesAddress(n.Kid(1)) || f.takesAddress(n.Kid(2))
	case n.Is(syntax.InitList):
		return slices.ContainsFunc(n.Kids, f.takesAddress)
	}
	return n.Is(syntax.Call) && f.HasRole(n, vocab.Exposes) || IsAddress(n)
}

// aliasedValues returns the values that make a variable a pointer, reference or view, and not a copy.
func (f *File) aliasedValues(s *Symbol) []*Node {
	if len(s.Values) == 0 {
		return nil
	}
	values, known := f.aliasValues[s]
	if known {
		return values
	}
	if f.aliasValues == nil {
		f.aliasValues = map[*Symbol][]*Node{}
	}
	handle := !f.Fortran() && f.isHandle(s)
	for _, value := range s.Values {
		if len(values) < maxPlaces && (handle || f.keepsAlias(s, value)) {
			values = append(values, value)
		}
	}
	f.aliasValues[s] = values
	return values
}

func (f *File) isHandle(s *Symbol) bool {
	t := f.SymbolType(s)
	if s.Type.Reference || t.Stars > 0 {
		return true
	}
	subscripted := func(use *Node) bool { return use.Parent.Is(syntax.Index, syntax.Call) && use.Parent.Kids[0] == use }
	return !f.ownsCopy(s) && !s.Value().Is(syntax.InitList) && slices.ContainsFunc(s.Uses, subscripted)
}

func (f *File) ownsCopy(s *Symbol) bool {
	return s.Type.Stars == 0 && f.TypeHasRole(f.SymbolType(s), vocab.HostOwner, vocab.PooledOwner)
}

func (f *File) keepsAlias(s *Symbol, value *Node) bool {
	if f.Fortran() {
		return s.Type.Reference || value.Parent.Text == "=>"
	}
	if f.takesAddress(value) {
		return !f.TypeHasRole(f.SymbolType(s), vocab.HostOwner)
	}
	for value = Uncast(value); isOffset(value) || value.Is(syntax.InitList) && len(value.Kids) == 1; {
		value = Uncast(value.Kid(0))
	}
	return value.Is(syntax.Name) && !s.Type.Known() && !f.ownsCopy(s)
}

// IsPointer reports whether an expression is surely a pointer, view or array, and not a number or other object.
func (f *File) IsPointer(n *Node) bool {
	s := f.Symbol(Uncast(n))
	isAlias := s != nil && len(f.aliasedValues(s)) > 0 && f.takesAddress(s.Values[0])
	return f.takesAddress(n) || f.TypeOf(n).Stars > 0 || isAlias || s != nil && s.Rank > 0
}

// AccessAt returns the access that starts at one of a symbol's Uses. Unlike AccessOf it is never nil.
func (f *File) AccessAt(use *Node) *Access {
	if a := f.AccessOf(use); a != nil && a.Root == use {
		return a
	}
	return f.accessFrom(use, f.Symbol(use))
}
