package facts

import (
	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

// Loop is a counted loop in any language. Parts that the loop does not show are nil.
type Loop struct {
	Variable       *Symbol
	From, To, Step *Node
}

// LoopKinds are the kinds of node that repeat their body.
var LoopKinds = []syntax.Kind{syntax.For, syntax.Do, syntax.ForEach, syntax.While}

// LoopOf reads the head of a loop.
func (f *File) LoopOf(n *Node) Loop {
	switch {
	case n.Is(syntax.Do):
		return Loop{f.Symbol(n.Kid(0)), n.Kid(1), n.Kid(2), n.Kid(3)}
	case n.Is(syntax.ForEach):
		variable := n.Kid(0)
		if vars := variable.Vars(); len(vars) > 0 {
			variable = vars[0]
		}
		if span := n.Kid(1); f.HasRole(span, vocab.CountedRange) && len(span.Args()) > 1 {
			return Loop{f.Symbol(variable), span.Arg(0), span.Arg(1), span.Arg(2)}
		}
		return Loop{Variable: f.Symbol(variable), To: n.Kid(1)}
	case !n.Is(syntax.For):
		return Loop{}
	}
	var loop Loop
	if init := n.Kid(0); init.Is(syntax.Assign) {
		loop.Variable, loop.From = f.Symbol(init.Kid(0)), init.Kid(1)
	} else if vars := init.Vars(); len(vars) > 0 {
		loop.Variable, loop.From = f.Symbol(vars[0]), vars[0].Init()
	}
	cond, step := n.Cond(), n.Kid(2)
	for cond.Is(syntax.Binary) && cond.Text == "&&" {
		cond = cond.Kid(0)
	}
	if cond.Is(syntax.Binary) {
		loop.To = cond.Kid(1)
	}
	for step.Is(syntax.Binary) && step.Text == "," {
		step = step.Kid(0)
	}
	if step.Is(syntax.Assign) {
		loop.Step = step.Kid(1)
	}
	return loop
}

// Guard is a condition that decides whether, or how often, a node runs.
type Guard struct {
	// Node is the If, Switch, Ternary or loop.
	Node *Node
	// Conds are its condition, or a Fortran loop's bounds.
	Conds []*Node
	// Negated is set when the node runs where the condition fails.
	Negated bool
}

// Guards returns the branches and loops around a node, innermost first, up to but without the node until.
func Guards(n, until *Node) []Guard {
	var guards []Guard
	for inner := n; inner.Parent != nil && inner.Parent != until && inner != until; inner = inner.Parent {
		switch outer := inner.Parent; {
		case outer.Is(syntax.Do, syntax.ForEach) && inner == outer.Body():
			guards = append(guards, Guard{Node: outer, Conds: outer.Kids[1 : len(outer.Kids)-1]})
		case outer.Cond() == nil || inner == outer.Cond() || outer.Is(syntax.If, syntax.For) && inner == outer.Kids[0]:
		default:
			negated := inner == outer.Else() || outer.Is(syntax.Ternary) && inner == outer.Kids[2]
			guards = append(guards, Guard{outer, []*Node{outer.Cond()}, negated})
		}
	}
	return guards
}

// JumpTarget returns the loop, switch or routine that a break, continue or return leaves.
func JumpTarget(jump *Node) *Node {
	if loop := jump.NamedLoop(); loop != nil {
		return loop
	}
	for up := jump.Parent; up != nil && !jump.Is(syntax.Return, syntax.Throw); up = up.Parent {
		leavesSwitch := up.Is(syntax.Switch) && jump.Is(syntax.Break) && jump.Tree.Language == syntax.CPP
		if leavesSwitch || up.Is(LoopKinds...) || up.Is(syntax.MacroBlock, syntax.Func, syntax.Lambda) {
			return up
		}
	}
	return Routine(jump)
}

// Leaves reports whether a branch ends in a jump.
func Leaves(branch *Node) bool {
	if branch.Is(syntax.Block) {
		branch = branch.Kid(len(branch.Kids) - 1)
	}
	return branch.Is(syntax.Return, syntax.Break, syntax.Continue, syntax.Goto)
}
