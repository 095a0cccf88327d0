package facts

import (
	"slices"
	"sort"

	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

// Mode says what an access does.
type Mode uint8

// The modes.
const (
	Read    Mode = iota
	Write        // =
	Update       // +=, ++ and the like
	Address      // &x
)

// Access is one use of a variable, with the subscripts and members that follow it.
type Access struct {
	Symbol *Symbol
	// Node is the whole designator, as in a.b[i].c, and Root the name that it starts with.
	Node, Root *Node
	// Fields are the members named on the way, as ".b.c".
	Fields     string
	Subscripts []*Node
	// Element is set when it goes through a subscript or a pointer. So is it for a(i) with an undeclared a,
	// which may be a call; File.IsElement is the stricter test.
	Element bool
	Mode    Mode
	// Method is the call, when a method is called on it.
	Method *Node
}

// Writes reports whether the access changes what it designates.
func (a *Access) Writes() bool { return a.Mode == Write || a.Mode == Update }

type accessFacts struct {
	accesses []*Access
	assignee map[*Symbol]bool
}

// Accesses returns the accesses at or below a node, in source order.
func (f *File) Accesses(within *Node) []*Access {
	if f.accesses == nil {
		f.accesses = []*Access{}
		for _, n := range f.Tree.Nodes {
			if s := f.Symbol(n); s != nil && n.Is(syntax.Name, syntax.Member) && (n.Text != "this" || f.Fortran()) {
				f.accesses = append(f.accesses, f.accessFrom(n, s))
			}
		}
	}
	if within == nil {
		return nil
	}
	from := func(id int) int {
		return sort.Search(len(f.accesses), func(i int) bool { return f.accesses[i].Root.ID >= id })
	}
	return f.accesses[from(within.ID):from(within.Last+1)]
}

// AccessOf returns the access that a designator starts with, or nil.
func (f *File) AccessOf(designator *Node) *Access {
	if all := f.Accesses(Root(designator)); len(all) > 0 {
		return all[0]
	}
	return nil
}

func (f *File) accessFrom(root *Node, s *Symbol) *Access {
	a := &Access{Symbol: s, Node: root, Root: root}
	for f.extend(a) {
		a.Node = a.Node.Parent
	}
	switch up := a.Node.Parent; {
	case up.Is(syntax.Assign) && up.Kids[0] == a.Node:
		if a.Mode = Update; up.Text == "=" || up.Text == "=>" {
			a.Mode = Write
		}
	case isIncrement(up):
		a.Mode = Update
	case IsAddress(up):
		a.Mode = Address
	}
	return a
}

// extend takes the parent into the designator, if it belongs there.
func (f *File) extend(a *Access) bool {
	up := a.Node.Parent
	if up.Kids[0] != a.Node {
		return false
	}
	switch up.Kind {
	case syntax.Member:
		if call := up.Parent; call.Callee() == up && f.isMethodCall(call) {
			a.Method = call
			return false
		}
		a.Fields += "." + up.Text
		a.Element = a.Element || up.Has(syntax.Arrow)
	case syntax.Index, syntax.Call:
		if up.Has(syntax.CallStmt) {
			return false
		}
		a.Subscripts, a.Element = append(a.Subscripts, up.Args()...), true
	case syntax.Unary:
		a.Element = a.Element || up.Text == "*"
		return up.Text == "*"
	default:
		return false
	}
	return true
}

// isMethodCall tells obj.f(x) from an element of a member, like obj.view(i) = 0.
func (f *File) isMethodCall(call *Node) bool {
	if f.Fortran() {
		return call.Has(syntax.CallStmt)
	}
	up := call.Parent
	isTarget := up.Is(syntax.Assign) && up.Kids[0] == call || isIncrement(up)
	return !isTarget && !f.TypeOf(call.Callee()).Known()
}

// IsElement reports whether a Call is surely a subscript: of a declared variable, or of a name that is assigned so.
func (f *File) IsElement(call *Node) bool {
	if !call.Is(syntax.Call) || call.Has(syntax.CallStmt) {
		return false
	}
	if callee := call.Callee(); callee.Is(syntax.Member) && f.Symbol(callee) == nil {
		return !f.isMethodCall(call)
	}
	s := f.Symbol(call.Callee())
	if s == nil {
		return call.Callee().Is(syntax.Index)
	}
	if s.Storage != Undeclared {
		return !s.Value().Is(syntax.Lambda) && (!f.Fortran() || s.Rank > 0)
	}
	if f.assignee == nil {
		f.assignee = map[*Symbol]bool{}
		for _, assign := range f.Nodes(syntax.Assign) {
			f.assignee[f.Symbol(Root(assign.Kid(0)))] = true
		}
	}
	return f.assignee[s]
}

// Root returns the name that a designator starts with: a for a.b[i], *a, &a(i) and (T*)a; this->a stays whole.
func Root(n *Node) *Node {
	for n != nil {
		switch {
		case n.Is(syntax.Name), n.Is(syntax.Member) && n.Kids[0].Text == "this" && n.Tree.Language != syntax.Fortran:
			return n
		case n.Is(syntax.Cast):
			n = n.Kid(1)
		case n.Is(syntax.Member, syntax.Index, syntax.Call), n.Is(syntax.Unary) && (n.Text == "*" || n.Text == "&"):
			n = n.Kid(0)
		default:
			return nil
		}
	}
	return nil
}

// IsAtomic reports whether an access is the target of an atomic call, or stands under an atomic directive.
func (f *File) IsAtomic(a *Access) bool {
	for up := a.Node.Parent; up != nil && !up.Is(syntax.Block); up = up.Parent {
		if up.HasWord("atomic", "critical") || up.Is(syntax.Call) && f.HasRole(up, vocab.Atomic) && Root(up.Arg(0)) == a.Root {
			return true
		}
	}
	return slices.ContainsFunc(Directives(a.Node), func(d *Node) bool { return d.HasWord("atomic", "critical") })
}
