package lower

import (
	"kb/patterns/internal/ir"
	"kb/patterns/internal/syntax"
)

// atomicDirective makes the accesses to the one target of its statements atomic.
func (l *lowerer) atomicDirective(n *syntax.Node) {
	body := n.Body()
	for body.HasWord("atomic") { // the same for the other programming model
		body = body.Body()
	}
	statements := []*syntax.Node{body}
	if body.Is(syntax.Block) {
		statements = body.Kids
	}
	l.atomicTarget = atomicTargetOf(statements, n.Clause("read") != nil)
	for _, statement := range statements {
		l.lowerStatement(statement)
	}
	l.atomicTarget = nil
}

func atomicTargetOf(statements []*syntax.Node, reads bool) (target *syntax.Node) {
	for _, statement := range statements {
		for _, n := range statement.All() {
			updates := n.Is(syntax.Unary) && (n.Text == "++" || n.Text == "--") || n.Is(syntax.Assign) && n.Text != "="
			for _, inner := range n.Kid(1).All() {
				updates = updates || n.Is(syntax.Assign) && syntax.Equal(inner, n.Kid(0))
			}
			if updates {
				return n.Kid(0)
			}
		}
		if statement.Is(syntax.If) { // atomic compare
			return firstAssigned(statement)
		}
		if target = statement.Kid(0); reads {
			target = statement.Kid(1)
		}
	}
	return target
}

func firstAssigned(statement *syntax.Node) *syntax.Node {
	for _, n := range statement.All() {
		if n.Is(syntax.Assign) {
			return n.Kid(0)
		}
	}
	return nil
}

func (l *lowerer) atomicRead(n *syntax.Node) *ir.Value { return l.atomicWrite(n, "load", nil, n) }

func (l *lowerer) atomicWrite(target *syntax.Node, operator string, value *ir.Value, n *syntax.Node) *ir.Value {
	outer := l.atomicTarget
	l.atomicTarget = nil
	defer func() { l.atomicTarget = outer }()
	place := l.eval(target).place
	if place == nil {
		return l.unknown(n, "an atomic without a place")
	}
	if operator == "" && n.Enclosing(syntax.Directive).Clause("compare") != nil {
		operator = "cas"
	}
	l.expose(place)
	v := l.effect(ir.Atomic, n, &ir.Effect{To: place, Value: value, How: operator}, place, value)
	v.Text, v.Type = operator, place.Type
	return v
}
