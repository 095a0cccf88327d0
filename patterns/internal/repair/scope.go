package repair

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/syntax"
)

// Declaration returns the Var that a name means at a node, or in Python the Name that was last assigned. It is nil for
// a name from outside the function.
func Declaration(name string, at *syntax.Node) *syntax.Node {
	for ; at != nil && !at.Is(syntax.Func); at = at.Parent {
		earlier := at.Parent.Items()
		earlier = slices.Concat(at.Parent.Params(), earlier[:max(0, slices.Index(earlier, at))])
		for _, n := range slices.Backward(earlier) {
			declared := n.Vars()
			if at.Tree.Language == syntax.Python && n.Is(syntax.Assign) {
				declared = append([]*syntax.Node{n.Kid(0)}, n.Kid(0).Items()...)
			} else if at.Parent.Is(syntax.ForEach) && n == at.Parent.Kid(0) && !n.Is(syntax.Decl) {
				declared = n.All()
			}
			for _, v := range declared {
				if v.Text == name && (v.Is(syntax.Var) || v.Is(syntax.Name) && !v.Parent.Is(syntax.Index, syntax.Member)) {
					return v
				}
			}
		}
	}
	return nil
}

// MeansTheSame reports whether the names of an expression stand for the same variables at another node.
func MeansTheSame(expression, at *syntax.Node) bool {
	return expression != nil && at != nil && !slices.ContainsFunc(expression.All(), func(n *syntax.Node) bool {
		return n.Is(syntax.Name) && Declaration(n.Text, n) != Declaration(n.Text, at)
	})
}

// NameAt returns what a value can be called at a node: its variable, or its expression. It is "" where neither is known.
func NameAt(v *ir.Value, at *syntax.Node) string {
	if v == nil || at == nil || v.Node == nil {
		return ""
	}
	isHere := functionOf(v.Node) == functionOf(at)
	switch {
	case v.Name != "" && !v.Is(ir.Field, ir.Load) && isHere && (Declaration(v.Name, at) != nil || v.Is(ir.Var) &&
		v.Variable.Storage != ir.Local):
		return v.Name
	case isHere && v.Name != "" && Declaration(v.Name, at).Init().Contains(v.Node):
		return v.Name
	case isHere && !v.Node.Is(syntax.Var) && MeansTheSame(v.Node, at):
		return Operand(v.Node)
	}
	return ""
}

// functionOf returns the function that holds a node, or the root of a fragment.
func functionOf(n *syntax.Node) *syntax.Node { return cmp.Or(n.Enclosing(syntax.Func), n.Tree.Root) }

var keywords = syntax.WordSet(`auto bool break case catch char class const continue default delete do double else enum
	explicit export extern false float for friend goto if inline int long mutable namespace new operator private
	protected public register return short signed sizeof static struct switch template this throw true try typedef union
	unsigned using virtual void volatile while`)

// FreshName returns the first of some names that the function around a node does not use, or the last with a number.
func FreshName(at *syntax.Node, names ...string) string {
	used := map[string]bool{"": true}
	for _, n := range functionOf(at).All() {
		if !n.Is(syntax.Member) {
			used[n.Text] = true
		}
	}
	for i := 0; ; i++ {
		name := fmt.Sprint(names[len(names)-1], i-len(names)+2)
		if i < len(names) {
			name = names[i]
		}
		if name != "" && unicode.IsDigit(rune(name[0])) { // as what is left of m_2d
			name = "local_" + name
		}
		if !used[name] && !used[strings.ToLower(name)] && !keywords[name] {
			return name
		}
	}
}

// sites returns the node of an instruction, and then those of the inlined calls that lead to it.
func sites(v *ir.Value) []*syntax.Node {
	all := []*syntax.Node{v.Node}
	for frame := v.Frame; frame != nil; frame = frame.Caller {
		all = append(all, frame.Call)
	}
	return all
}

// SiteIn returns the statement of a block in which an instruction runs, or nil.
func SiteIn(block *syntax.Node, v *ir.Value) *syntax.Node {
	for _, site := range sites(v) {
		if block.Contains(site) {
			return StatementIn(block, site)
		}
	}
	return nil
}

// InBranch returns the statement in which an instruction runs within the branches of an if, and outside their loops.
// It returns any other statement as it is.
func InBranch(statement *syntax.Node, v *ir.Value) *syntax.Node {
	for statement.Is(syntax.If) {
		inner := cmp.Or(SiteIn(statement.Then(), v), SiteIn(statement.Else(), v))
		if inner == nil {
			break
		}
		statement = inner
	}
	return statement
}

// Apart returns the two statements of one block in which two instructions run, the innermost such pair, or nils.
func Apart(a, b *ir.Value) (first, second *syntax.Node) {
	x, y := sites(a), sites(b)
	for len(x) > 1 && len(y) > 1 && x[len(x)-1] == y[len(y)-1] {
		x, y = x[:len(x)-1], y[:len(y)-1]
	}
	for first = Statement(x[len(x)-1]); first != nil; first = Statement(first.Parent) {
		if second = StatementIn(first.Parent, y[len(y)-1]); second != nil {
			return first, second
		}
	}
	return nil, nil
}
