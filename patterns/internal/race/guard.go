package race

import (
	"fmt"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/sym"
)

// test is a condition on a thread: "difference operator 0", or one of several lists of tests.
type test struct {
	difference sym.Poly
	operator   string
	either     [][]test
	inputs
	cond *ir.Value
	// open is set where no number of the world decides it. It is then taken to hold.
	open bool
	// elects is set where it may hold for one thread only, though the text does not show which.
	elects bool
	// exact is set where the difference must be target, however large that is.
	exact  bool
	target int64
}

// maxTests bounds the conditions that are taken from a guard.
const maxTests = 24

func (k *kernel) testsOf(guard, outer *ir.Guard) []test {
	var conditions []sym.Condition
	for g := range guard.Since(outer) {
		if len(conditions) < maxTests {
			conditions = sym.Split(conditions, g.Cond, g.Holds)
		}
	}
	slices.Reverse(conditions)
	return k.testsFrom(conditions, 0)
}

func (k *kernel) testsFrom(conditions []sym.Condition, depth int) []test {
	tests := make([]test, len(conditions))
	for i, c := range conditions {
		v := c.Test
		if depth < maxNesting && v.Is(ir.Binary) && (c.Holds && v.Text == "||" || !c.Holds && v.Text == "&&") {
			tests[i] = anyOf(k.testsFrom(sym.Split(nil, v.Arg(0), c.Holds), depth+1),
				k.testsFrom(sym.Split(nil, v.Arg(1), c.Holds), depth+1))
		} else if x := k.builtin[threadX]; c.Holds && x != nil && isBlockLeader(v) {
			tests[i] = k.newTest(k.Poly(x.Index), "==")
		} else {
			tests[i] = k.newTest(k.Comparison(c))
			t := &tests[i]
			t.elects = c.Holds && v.Entry().Is(model.Leader) || t.operator == "==" && t.opaque&inBlock != 0 && !t.table
		}
		tests[i].cond = v
	}
	return tests
}

func (k *kernel) newTest(difference sym.Poly, operator string) test {
	t := test{difference: difference, operator: operator, inputs: k.inputsOf(difference)}
	t.table = t.table || t.called
	_, isConstant := difference.Constant()
	t.open = t.table || t.on == 0 && !t.extent && !isConstant
	return t
}

// anyOf leaves out the alternatives that are the same for all threads, where another is not.
func anyOf(alternatives ...[]test) (t test) {
	for _, tests := range alternatives {
		var in inputs
		for _, part := range tests {
			in = in.join(part.inputs)
		}
		if t.inputs = t.join(in); in.varies() != 0 || in.extent {
			t.either = append(t.either, tests)
		}
	}
	t.open = len(t.either) == 0
	return t
}

func (t test) negated() test {
	switch t.operator {
	case ">=":
		t.difference = sym.Int(-1).Minus(t.difference)
	case "==", "!=":
		t.operator = ir.Negated[t.operator]
	default:
		t.open = true
	}
	return t
}

func (t test) equals(other test) bool {
	return t.operator == other.operator && t.difference.Equal(other.difference) &&
		(t.operator != "" || t.cond == other.cond)
}

// contradicts reports whether two tests cannot both hold of the same numbers.
func (t test) contradicts(other test) bool {
	if t.operator == "" || other.operator == "" {
		return false
	}
	sum, sumIsConstant := t.difference.Plus(other.difference).Constant()
	gap, gapIsConstant := t.difference.Minus(other.difference).Constant()
	switch t.operator + other.operator {
	case ">=>=":
		return sumIsConstant && sum < 0
	case "==!=", "!===":
		return gapIsConstant && gap == 0 || sumIsConstant && sum == 0
	case "==>=":
		return gapIsConstant && gap > 0 || sumIsConstant && sum < 0
	case ">===":
		return other.contradicts(t)
	case "====": // one name against two constants
		return gapIsConstant && gap != 0 || !gapIsConstant && t.on == 0 && len(t.difference) == 2 &&
			len(other.difference) == 2 && len(t.difference.Minus(other.difference)) == 2
	}
	return false
}

// excluded reports whether the guards contradict each other in what is the same for both threads.
func (p *pair) excluded() bool {
	for _, t := range p.first.tests {
		differs := t.on&p.differing() != 0 || t.opaque&p.differing() != 0 && t.table
		if !differs && slices.ContainsFunc(p.second.tests, t.contradicts) ||
			p.holdsForOne(t) && slices.ContainsFunc(p.second.tests, t.equals) {
			return true
		}
	}
	fork := p.fork()
	return fork != nil && p.crossed == nil && p.inputsOf(p.Poly(fork)).varies()&p.differing() == 0
}

// holdsForOne reports whether a test compares the one index in which the threads differ with what both have alike.
func (p *pair) holdsForOne(t test) bool {
	if t.operator != "==" || !t.table || p.apart != 1<<threadX || p.builtin[threadX] == nil {
		return false
	}
	factor, rest := t.difference.Split(p.Poly(p.builtin[threadX].Index).Atom())
	step, isConstant := factor.Constant()
	return isConstant && step != 0 && p.inputsOf(rest).varies()&p.differing() == 0
}

// passBarriers adds the conditions under which the threads pass by the barriers on their way. It fails where they
// cannot.
func (p *pair) passBarriers() bool {
	from, to := p.first.Instr.ID, p.second.Instr.ID
	var ways [2][]barrier
	if p.crossed == nil {
		ways[0] = p.barriersIn(from, to, p.scope)
	} else {
		ways[0], ways[1] = p.barriersIn(from, p.crossed.Last+1, p.scope), p.barriersIn(p.crossed.First-1, to, p.scope)
	}
	for side, barriers := range ways {
		for _, b := range barriers {
			isOwn := b.Call != nil && b.Call == p.first.Instr.Call && p.first.Whole
			if !isOwn && p.orders(b.Value, p.first) && !p.passBarrier(b, side) {
				return false
			}
		}
	}
	return true
}

func (p *pair) passBarrier(b barrier, side int) bool {
	own := p.access(side)
	holding := slices.Concat(p.first.tests, p.second.tests)
	var ways [][]test
	var decisive *ir.Guard
	for g := range b.Guard.Since(b.Guard.Common(own.Instr.Guard)) {
		for _, t := range p.testsOf(g, g.Parent) {
			switch {
			case t.on&allPasses == 0 && slices.ContainsFunc(holding, t.contradicts):
				return true // it lies on another branch
			case isLoopCondition(g, b.Block.Loop), t.on&allPasses == 0 && slices.ContainsFunc(holding, t.equals):
			default:
				ways, decisive = append(ways, []test{t.negated()}), g
			}
		}
	}
	if decisive == nil {
		return false
	}
	skip := anyOf(ways...)
	p.extra[side] = append(p.extra[side], skip)
	guess := fmt.Sprintf("The barrier at line %d is skipped in some runs.", b.Node.Line())
	switch {
	case !decisive.Node.Contains(b.Node) && decisive.Cond.Frame == b.Frame, skip.on&allPasses != 0 && !skip.table:
		p.assumed = append(p.assumed, guess)
	default:
		p.doubted = append(p.doubted, guess)
	}
	return true
}

func isLoopCondition(g *ir.Guard, loop *ir.Loop) bool {
	for loop != nil && loop.Cond != g.Cond {
		loop = loop.Parent
	}
	return loop != nil
}

func differencesOf(tests []test) (differences []sym.Poly) {
	for _, t := range tests {
		if !t.open {
			differences = append(differences, t.difference)
		}
	}
	return differences
}

// isBlockLeader reports whether a value asks a block's handle for its leader, which is its first thread.
func isBlockLeader(v *ir.Value) bool {
	if !v.Is(ir.Call) || !v.Entry().Is(model.Leader) || v.Call.Self == nil {
		return false
	}
	group := v.Call.Self.Unconverted()
	return group.Entry().Group == model.Block || group.Type.API().Group == model.Block
}
