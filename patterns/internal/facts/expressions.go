package facts

import (
	"strings"

	"kb/patterns/internal/syntax"
)

// Routine returns the function or lambda around a node, or the root for code outside any.
func Routine(n *Node) *Node {
	if n == nil {
		return nil
	}
	if routine := n.Enclosing(syntax.Func, syntax.Lambda); routine != nil {
		return routine
	}
	return n.Tree.Root
}

// Statement returns the statement that holds a node: its ancestor directly inside a block or under a directive.
func Statement(n *Node) *Node {
	for n.Parent != nil && !n.Parent.Is(syntax.Block, syntax.File, syntax.Error) && (!n.Parent.Is(syntax.Directive) || n.Parent.Body() != n) {
		n = n.Parent
	}
	return n
}

// Uncast strips the casts around an expression.
func Uncast(n *Node) *Node {
	for n.Is(syntax.Cast) {
		n = n.Kid(1)
	}
	return n
}

// IsStatement reports whether a node stands as a statement of its own, so that its result is dropped.
func IsStatement(n *Node) bool {
	up := n.Parent
	return up.Is(syntax.Block, syntax.File) || up.Body() == n || up.Then() == n || up.Else() == n
}

// Receiver returns the object that a method is called on, or nil.
func Receiver(call *Node) *Node {
	if callee := call.Callee(); callee.Is(syntax.Member) {
		return callee.Kid(0)
	}
	return nil
}

// LooksLikeMacro reports whether a name is spelled in capitals.
func LooksLikeMacro(name string) bool { return strings.ToUpper(name) == name }

// plainCondition takes the negations off a condition.
func plainCondition(cond *Node, holds bool) (*Node, bool) {
	for cond.Is(syntax.Unary) && cond.Text == "!" {
		cond, holds = cond.Kid(0), !holds
	}
	return cond, holds
}

// InOppositeBranches reports whether two nodes lie in the two branches of one if.
func InOppositeBranches(a, b *Node) bool {
	for choice := a.Enclosing(syntax.If); choice != nil; choice = choice.Enclosing(syntax.If) {
		if choice.Then().Contains(a) && choice.Else().Contains(b) || choice.Else().Contains(a) && choice.Then().Contains(b) {
			return true
		}
	}
	return false
}

// IsAddress reports whether an expression is &x.
func IsAddress(n *Node) bool { return n.Is(syntax.Unary) && n.Text == "&" }

// HasParts is true where a name is subscripted, called or has its members used.
func HasParts(use *Node) bool {
	return use.Parent.Is(syntax.Index, syntax.Member, syntax.Call) && use.Parent.Kids[0] == use
}

// LastArg returns a call's last argument, or nil.
func LastArg(call *Node) *Node { return call.Arg(len(call.Args()) - 1) }

// ValueOf returns the only value of a variable, or else the expression itself.
func (f *File) ValueOf(n *Node) *Node {
	if value := f.Symbol(n).Value(); value != nil {
		return value
	}
	return n
}

// IsDereference reports whether an expression is *p.
func IsDereference(n *Node) bool { return n.Is(syntax.Unary) && n.Text == "*" }

// IsAssociation is true where Fortran only gives an array another name.
func IsAssociation(n *Node) bool {
	return n.Is(syntax.Assign) && n.Text == "=>" || n.Is(syntax.Keyword) && n.Parent.Parent.Is(syntax.With)
}
