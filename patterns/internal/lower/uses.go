package lower

import (
	"kb/patterns/internal/ir"
	"kb/patterns/internal/syntax"
)

// Uses says what each node of a section became. It lets patterns and search ask about code as it is written.
type Uses struct {
	first int
	byID  []Use
}

func newUses(tree *syntax.Tree, section Section) Uses {
	return Uses{section.From, make([]Use, min(section.To, len(tree.Nodes))-section.From)}
}

// at returns nil for a node that is outside the section.
func (u Uses) at(n *syntax.Node) *Use {
	if n == nil || n.ID < u.first || n.ID >= u.first+len(u.byID) {
		return nil
	}
	return &u.byID[n.ID-u.first]
}

// Of returns what a node became.
func (u Uses) Of(n *syntax.Node) Use {
	if use := u.at(n); use != nil {
		return *use
	}
	return Use{}
}

// Use is what a statement or an expression became: in device code if it ever did there, and else the first time.
type Use struct {
	// Function is nil for a node that was not lowered.
	Function *ir.Function
	OnDevice bool
	// Place is what an expression names, and Value what it gives.
	Place, Value *ir.Value
}

func (l *lowerer) note(n *syntax.Node, o operand) {
	use := l.uses.at(n)
	if use == nil || n.Tree != l.Tree {
		return
	}
	if use.Function == nil || !use.OnDevice && l.onDevice() || use.Function == l.fn && use.Value == nil {
		*use = Use{l.fn, use.OnDevice || l.onDevice(), o.place, o.value}
		if o.place != nil {
			use.Value = o.place
		}
		if o.place.Is(ir.Var) {
			use.Value = l.current(o.place)
		}
	}
}

// noteSkipped marks code that the device pass leaves out.
func (l *lowerer) noteSkipped(nodes ...*syntax.Node) {
	for _, n := range nodes {
		if use := l.uses.at(n); use != nil && use.Function == nil {
			use.Function = l.fn
		}
	}
}
