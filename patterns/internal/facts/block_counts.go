package facts

import (
	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

// Quotient is a division that yields a number of blocks.
type Quotient struct {
	Node *Node
	// Count is what is divided, without what was added to round it up.
	Count, Divisor *Node
	RoundsUp       bool
}

// QuotientOf reads n / b, (n + b - 1) / b, n / b + 1 and ceil_div(n, b). It reports false for anything else.
func (f *File) QuotientOf(extent *Node) (Quotient, bool) {
	n := f.Definition(extent)
	switch {
	case n.Is(syntax.Call) && f.HasRole(n, vocab.RoundsUp) && len(n.Args()) == 1 && IsOperation(Uncast(n.Arg(0)), "/"):
		division := Uncast(n.Arg(0))
		whole := f.Tree.Language != syntax.Python && f.WidthOf(division.Kid(0)) != WidthUnknown && f.WidthOf(division.Kid(1)) != WidthUnknown &&
			f.WidthOf(division) != NotInteger
		return Quotient{n, division.Kid(0), division.Kid(1), !whole}, true
	case n.Is(syntax.Call) && f.HasRole(n, vocab.RoundsUp):
		return Quotient{n, n.Arg(0), n.Arg(1), true}, n.Arg(0) != nil
	case IsOperation(n, "+"):
		for _, term := range Operands(n, "+") {
			if IsOperation(term, "/", "//") {
				return Quotient{Node: n, Divisor: term.Kid(1), RoundsUp: true}, true // never zero, so no Count
			}
		}
	case IsOperation(n, "/", "//"):
		count := f.Definition(n.Kid(0))
		if !IsOperation(count, "+", "-") {
			return Quotient{n, n.Kid(0), n.Kid(1), false}, true
		}
		for IsOperation(count, "+", "-") && (f.IsFixed(count.Kid(1)) || f.MadeFrom(count.Kid(1), Uncast(n.Kid(1)))) {
			count = count.Kid(0)
		}
		return Quotient{n, count, n.Kid(1), true}, true
	}
	return Quotient{}, false
}
