package facts

import (
	"slices"
	"strings"

	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

// premise is a simple condition that holds wherever some node runs: value compared with zero.
type premise struct {
	node *Node
	// holds is "==", "!=" or "<".
	holds string
	value Formula
}

// A node keeps maxPremises, and two nodes are compared by their maxCompared nearest.
const (
	maxPremises = 32
	maxCompared = 6
)

// premises returns what the branches and early exits before a node tell of the threads that run it.
func (t *threads) premises(n *Node) []premise {
	up := n.Parent
	if n == t.kernel.Body || up == nil {
		return nil
	}
	if known, ok := t.premisesOf[n]; ok {
		return known
	}
	all := slices.Clip(t.premises(up))
	switch {
	case up.Is(syntax.If, syntax.Ternary) && n.ID >= up.Kids[len(up.Kids)-2].ID:
		all = t.assume(all, up.Cond(), n != up.Kids[len(up.Kids)-1])
	case up.Is(syntax.For, syntax.While) && n == up.Body() && up.Text != "do" && !t.spreadsLoop(up):
		all = t.assume(all, up.Cond(), true)
	case up.Is(syntax.Binary) && n == up.Kids[1] && (up.Text == "&&" || up.Text == "||"):
		all = t.assume(all, up.Kid(0), up.Text == "&&")
	case up.Is(syntax.Case) && up.Enclosing(syntax.Switch) != nil && up.Kid(0).Kid(0) != nil:
		subject := up.Enclosing(syntax.Switch).Cond()
		all = append(all, premise{up, "==", t.formula(subject).minus(t.formula(up.Kid(0).Kid(0)))})
	case up.Is(syntax.Block, syntax.File):
		for _, exit := range t.earlyExits(up) {
			if exit.Last < n.ID {
				all = t.assume(all, exit.Cond(), false)
			}
		}
	}
	t.premisesOf[n] = all
	return all
}

// earlyExits returns a block's statements of the form: if (c) return.
func (t *threads) earlyExits(block *Node) []*Node {
	exits, known := t.exitsOf[block]
	if !known {
		for _, n := range block.Kids {
			if n.Is(syntax.If) && Leaves(n.Then()) && len(exits) < maxPremises {
				exits = append(exits, n)
			}
		}
		t.exitsOf[block] = exits
	}
	return exits
}

func (t *threads) assume(all []premise, cond *Node, holds bool) []premise {
	if cond = Uncast(cond); cond == nil || len(all) >= maxPremises {
		return all
	}
	value := t.soleValue(cond)
	switch {
	case value.Is(syntax.Binary, syntax.Unary, syntax.Call):
		return t.assume(all, value, holds)
	case cond.Is(syntax.Unary) && cond.Text == "!":
		return t.assume(all, cond.Kid(0), !holds)
	case cond.Is(syntax.Binary) && (cond.Text == "&&" && holds || cond.Text == "||" && !holds):
		return t.assume(t.assume(all, cond.Kid(0), holds), cond.Kid(1), holds)
	case cond.Is(syntax.Binary) && isComparison(cond.Text):
		return append(all, t.compared(cond, holds))
	case t.HasRole(cond, vocab.Leader) && holds:
		return append(all, premise{cond, "==", t.launchIndex(ThreadX).plus(t.launchIndex(ThreadY)).plus(t.launchIndex(ThreadZ))})
	case holds:
		return append(all, premise{cond, "!=", t.formula(cond)})
	}
	return append(all, premise{cond, "==", t.formula(cond)})
}

func (t *threads) compared(cond *Node, holds bool) premise {
	operator, value := cond.Text, t.formula(cond.Kid(0)).minus(t.formula(cond.Kid(1)))
	if !holds {
		operator = map[string]string{"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}[operator]
	}
	if strings.HasPrefix(operator, ">") {
		operator, value = "<"+operator[1:], value.scaled(-1)
	}
	if operator == "<=" {
		operator, value = "<", value.minus(wholeNumber(1))
	}
	if index := value.plus(wholeNumber(1)); operator == "<" && len(index) > 0 && isPlainIndex(index) {
		return premise{cond, "==", index} // below one
	}
	return premise{cond, operator, value}
}

func isPlainIndex(a Formula) bool {
	return !slices.ContainsFunc(a, func(m monomial) bool {
		return m.times < 0 || !m.has(func(x *factor) bool { return x.kind == launchFactor || isQuotient(x) && x.Axes != 0 })
	})
}

// pinned returns the axes along which only one thread, or one of each group, runs a node.
func (t *threads) pinned(n *Node) Axes {
	var axes Axes
	for _, p := range t.premises(n) {
		axes |= t.pins(p)
	}
	for up := n.Parent; up != nil && up != t.kernel.Node; up = up.Parent {
		switch {
		case up.HasWord("single", "master", "masked"):
			axes |= ThreadAxes
		case t.teamRangeOf(up) != nil && isOneItem(LastArg(t.teamRangeOf(up))):
			if axis := t.kernel.innermostAxis(up); axis != nil {
				axes |= axis.Bit
			}
		case !up.Is(syntax.Lambda) || !t.HasRole(up.Parent, vocab.RunsOnce):
		case t.HasRole(up.Parent.Arg(0), vocab.OncePerThread):
			axes |= ThreadX
		default:
			axes |= ThreadAxes
		}
	}
	return axes
}

func (t *threads) pins(p premise) Axes {
	if p.holds == "!=" && p.node.Is(syntax.Binary) && p.node.Text == "||" { // i == lo || i == hi
		pinsOf := func(cond *Node) (axes Axes) {
			for _, part := range t.assume(nil, cond, true) {
				axes |= t.pins(part)
			}
			return axes
		}
		return pinsOf(p.node.Kid(0)) & pinsOf(p.node.Kid(1))
	}
	if p.holds != "==" || t.isTruthValue(p.node) {
		return 0
	}
	_, computed := p.value.split(func(x *factor) bool { return x.Loaded })
	axes := computed.Dependence().Axes
	if isRemainder(computed) && axes&ThreadAxes != 0 {
		axes &^= BlockAxes // one thread of each warp, in every block
	}
	return axes
}

// isTruthValue tells a failed test, like !inside(i) or !row.empty(), from an index that is zero.
func (t *threads) isTruthValue(n *Node) bool {
	return IsOperation(n, "&&", "||") || n.Is(syntax.Call) && !t.HasRole(n, vocab.ThreadIndex, vocab.LaneIndex, vocab.WarpIndex, vocab.BlockIndex, vocab.GlobalIndex, vocab.Leader)
}

// isRemainder recognises x % n, which a formula spells x - n * (x / n).
func isRemainder(a Formula) bool {
	return a.has(func(x *factor) bool { return isQuotient(x) && x.Axes != 0 }) &&
		a.has(func(x *factor) bool { return !isQuotient(x) && x.Axes != 0 })
}

// contradict reports whether no thread of a block can run both nodes, as under "if (flag)" and "if (!flag)".
func (t *threads) contradict(a, b *Node) bool {
	ofA, ofB := t.premises(a), t.premises(b)
	for _, p := range ofA[max(0, len(ofA)-maxCompared):] {
		if p.value.has(variesInBlock) {
			continue
		}
		for _, q := range ofB[max(0, len(ofB)-maxCompared):] {
			if excludes(p, q) {
				return true
			}
		}
	}
	return false
}

func excludes(p, q premise) bool {
	if len(p.value) > len(q.value)+1 || len(q.value) > len(p.value)+1 { // they differ by more than a number
		return false
	}
	if p.holds == "<" || q.holds == "<" {
		sum, ok := p.value.plus(q.value).number()
		return p.holds == q.holds && ok && sum >= -1
	}
	gap, ok := p.value.minus(q.value).number()
	return ok && (p.holds != q.holds && gap == 0 || p.holds == "==" && q.holds == "==" && gap != 0)
}

func (t *threads) hasPremise(a *Touch, p premise) bool {
	return slices.ContainsFunc(t.premises(a.Node), func(q premise) bool {
		return q.holds == p.holds && (q.value.equals(p.value) || p.holds != "<" && q.value.equals(p.value.scaled(-1)))
	})
}
